"""Photographed cards in numbered rows. One alone is shown close up."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.photo import aspect_of
from rendering.core.scene import Scene
from rendering.core.text import fit

_COLUMNS, _PER_SHEET = 3, 9
_GAP, _CAPTION = 14, 52
_CELL = (theme.WIDTH - 2 * 20 - 2 * _GAP) // _COLUMNS


class CardPhoto(NamedTuple):
    """One photograph on a contact sheet."""

    number: int
    photo: bytes
    caption: str = ""


def _draw_card(canvas: Canvas, box: Box, card: CardPhoto) -> None:
    """The number goes under the photograph, where it hides nothing of the card."""
    canvas.rect(box, theme.PAPER, theme.RULE, radius=10)
    canvas.photo(Box(box.x, box.y, box.width, box.height - _CAPTION + 8).inset(8), card.photo)
    middle = box.bottom - _CAPTION / 2
    badge = parts.badge(canvas, (box.x + 8, middle), str(card.number), size=26, align="left")
    caption = Box(badge.right + 8, middle - 18, box.right - badge.right - 14, 36)
    fit(canvas, caption, card.caption, theme.bold(24))


class ContactSheet(Scene, frozen=True):
    """Up to nine photographs."""

    cards: tuple[CardPhoto, ...]
    shape: float  # of a card: its height over its width

    name = "contact-sheet"

    @property
    def _columns(self) -> int:
        return 1 if len(self.cards) == 1 else _COLUMNS

    @property
    def _rows(self) -> int:
        return ceil(len(self.cards) / self._columns)

    @property
    def _row_height(self) -> int:
        width = _CELL if self._columns > 1 else 400
        return round(width * min(1.5, max(0.6, self.shape))) + _CAPTION

    @property
    def size(self) -> Size:
        return theme.WIDTH, self._rows * (self._row_height + _GAP) - _GAP + 40

    def describe(self) -> str:
        captions = (f"{each.number} {each.caption}".strip() for each in self.cards)
        return f"Numbered photographs of cards: {'; '.join(captions)}."

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page)
        boxes = canvas.box.inset(20).grid(self._rows, self._columns, _GAP)
        for box, card in zip(boxes, self.cards, strict=False):
            _draw_card(canvas, box, card)


def sheets(cards: Sequence[CardPhoto]) -> list[ContactSheet]:
    """As many contact sheets as the photographs need."""
    shapes = sorted(aspect_of(each.photo) for each in cards)
    return [
        ContactSheet(tuple(cards[start : start + _PER_SHEET]), shapes[len(shapes) // 2])
        for start in range(0, len(cards), _PER_SHEET)
    ]
