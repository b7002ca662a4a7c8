"""A player's name in text, where it is always their own, and in a picture, where it may not be."""

import unicodedata

from games.core.game import Value
from rendering.core import theme
from rendering.core.fonts import can_draw, legible
from rendering.core.words import escape

_FONT = theme.bold(28)


class PlayerName(Value, frozen=True):
    """A name, and the username that stands in where the font lacks its letters."""

    shown: str  # their name in the server
    handle: str  # their account's, which Discord keeps to ASCII

    @property
    def _drawable(self) -> str:
        """Without its emoji and ornaments, or nothing if the font lacks one of its letters."""
        text = unicodedata.normalize("NFKC", self.shown)
        if any(letter.isalnum() and not can_draw(letter, _FONT) for letter in text):
            return ""
        kept = "".join(letter for letter in text if can_draw(letter, _FONT))
        return legible(kept, _FONT) if any(map(str.isalnum, kept)) else ""

    @property
    def replaced(self) -> bool:
        return not self._drawable

    @property
    def drawn(self) -> str:
        """Romanising would misname people: it reads the Japanese 山田 as Chinese, "ShanTian"."""
        return self._drawable or f"@{self.handle}"

    @property
    def written(self) -> str:
        """As Markdown, with whatever stands in for it in pictures."""
        text = escape(self.shown)
        return f"{text} ({escape(self.drawn)})" if self.replaced else text
