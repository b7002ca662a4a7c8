"""A player's name in text, where it is always their own, and in a picture, where it may not be."""

from games.core.game import Value
from rendering.core.names import as_written
from rendering.core.words import escape


class PlayerName(Value, frozen=True):
    """A name, and the username that stands in where no font has its letters."""

    shown: str  # their name in the server
    handle: str  # their account's, which Discord keeps to ASCII

    @property
    def replaced(self) -> bool:
        return not as_written(self.shown)

    @property
    def drawn(self) -> str:
        """Romanising would misname people: it reads the Japanese 山田 as Chinese, "ShanTian"."""
        return as_written(self.shown) or f"@{self.handle}"

    @property
    def written(self) -> str:
        """As Markdown, with whatever stands in for it in pictures."""
        text = escape(self.shown)
        return f"{text} ({escape(self.drawn)})" if self.replaced else text
