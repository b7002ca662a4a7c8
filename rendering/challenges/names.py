"""A player's name in text, where it is always their own, and in a picture, where it may not be."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from games.core.game import Value
from rendering.core.names import as_written, looks
from rendering.core.words import escape

_SURELY_SHOWN = 12  # letters, before a long name may be cut


class PlayerName(Value, frozen=True):
    """A name, and the username that stands in where no font has its letters."""

    shown: str  # their name in the server
    handle: str  # their account's, which Discord keeps to ASCII
    has_namesake: bool = False

    @property
    def replaced(self) -> bool:
        return self.has_namesake or as_written(self.shown)[:1] in ("", "@")

    @property
    def drawn(self) -> str:
        """Romanising would misname people: it reads the Japanese 山田 as Chinese, "ShanTian"."""
        return f"@{self.handle}" if self.replaced else as_written(self.shown)

    @property
    def written(self) -> str:
        """As Markdown, with whatever stands in for it in pictures."""
        text = escape(self.shown)
        return f"{text} ({escape(self.drawn)})" if self.replaced else text


def told_apart(names: Mapping[int, PlayerName]) -> dict[int, PlayerName]:
    """By user id. Those whose names look alike are drawn by their usernames."""
    look = {user: looks(name.shown)[:_SURELY_SHOWN] for user, name in names.items()}
    alike = Counter(look.values())
    return {user: replace(name, has_namesake=alike[look[user]] > 1) for user, name in names.items()}
