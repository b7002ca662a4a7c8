"""The final score sheet, with the automa's objective cards turned up."""

from games.marco_polo.objectives import Objective
from games.marco_polo.scoring import Column, Sheet
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import Row, table

_TOP = 84
_LINE = 44
_OBJECTIVES_HEIGHT = 290


class ScoreScene(Scene, frozen=True):
    sheet: Sheet

    name = "score"

    @property
    def size(self) -> Size:
        return theme.WIDTH, _TOP + self._table_height + _OBJECTIVES_HEIGHT

    @property
    def _lines(self) -> int:
        return max(len(self.sheet.player.lines), len(self.sheet.automa.lines))

    @property
    def _table_height(self) -> int:
        return (self._lines + 2) * _LINE + 16

    @property
    def _verdict(self) -> str:
        if self.sheet.winner == "player" and self.sheet.player.total == self.sheet.automa.total:
            return "You win on camels"
        return {"player": "You win", "automa": "The automa wins", "draw": "A draw"}[
            self.sheet.winner
        ]

    def describe(self) -> str:
        player, automa = self.sheet.player, self.sheet.automa
        cards = (
            f"{card.city}–{card.town} {card.vp} VP{' (best pair)' * (card in automa.pair)}"
            for card in automa.objectives
        )
        return (
            f"Score sheet. {self._verdict}. You {player.total}: {_itemised(player)}. "
            f"The automa {automa.total}: {_itemised(automa)}. Its objectives: {', '.join(cards)}."
        )

    def draw(self, canvas: Canvas) -> None:
        sheet, automa = self.sheet, self.sheet.automa
        canvas.backdrop(parts.page, "Final score")
        parts.band_note(canvas, self._verdict)
        left, right = Box(16, _TOP, 688, self._table_height).columns(2, 12)
        table(canvas, left, self._rows("You", sheet.player, sheet.winner == "player"), 70)
        table(canvas, right, self._rows("Automa", automa, sheet.winner == "automa"), 70)

        canvas.text((20, left.bottom + 36), "The automa’s objectives", theme.serif(32))
        rows = Box(16, left.bottom + 66, 688, 204).rows(2, 12)
        boxes = (box for row in rows for box in row.columns(2, 12))
        best_first = sorted(automa.objectives, key=lambda card: card not in automa.pair)
        for box, card in zip(boxes, best_first, strict=True):
            _objective(canvas, box, card, automa)

    def _rows(self, side: str, column: Column, won: bool) -> list[Row]:
        return [
            Row(side, ("VP",), "head"),
            *(Row(line.label, (str(line.vp),)) for line in column.lines),
            *[Row("", ("",))] * (self._lines - len(column.lines)),
            Row("Total", (str(column.total),), "total", (0,) if won else ()),
        ]


def _itemised(column: Column) -> str:
    return ", ".join(f"{line.label} {line.vp}" for line in column.lines)


def _objective(canvas: Canvas, box: Box, card: Objective, automa: Column) -> None:
    canvas.stamp(box, _card, card in automa.pair)
    metal = theme.GOLD if card.met_by(automa.posts) else theme.SAND
    canvas.icon((box.x + 44, box.centre[1]), 66, parts.seal, str(card.vp), metal)
    for place, y in ((card.city, box.y + 29), (card.town, box.y + 67)):
        canvas.icon((box.x + 102, y), 28, parts.tick if place in automa.posts else parts.cross)
        canvas.text((box.x + 124, y), place, theme.bold(26))


def _card(canvas: Canvas, best: bool) -> None:
    if not best:
        parts.panel(canvas, canvas.box)
        return
    parts.panel(canvas, canvas.box, theme.GLOW, theme.INK, 4)
    canvas.icon((canvas.box.right - 38, 30), 40, parts.star)
    canvas.text((canvas.box.right - 14, 69), "best pair", theme.heavy(22), align="right")
