"""The final score sheet, with the automa's objective cards turned up."""

from games.marco_polo.objectives import Objective
from games.marco_polo.scoring import Column, Sheet
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import TableRow, fill_in, ruling

_TOP = 84
_LINE = 44


class ScoreScene(Scene, frozen=True):
    sheet: Sheet

    name = "score"

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(_cards(self._lines)[-1].bottom) + 20

    @property
    def _lines(self) -> int:
        return max(len(self.sheet.player.lines), len(self.sheet.automa.lines))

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
            f"{card.title} {card.vp} VP{' (best pair)' * (card in automa.pair)}"
            for card in automa.objectives
        )
        return (
            f"Score sheet. {self._verdict}. You {player.total}: {_itemised(player)}. "
            f"The automa {automa.total}: {_itemised(automa)}. Its objectives: {', '.join(cards)}."
        )

    def draw(self, canvas: Canvas) -> None:
        sheet, automa = self.sheet, self.sheet.automa
        canvas.backdrop(_blank_sheet, self._lines)
        parts.band_note(canvas, self._verdict)
        left, right = _tables(self._lines)
        fill_in(canvas, left, self._rows("You", sheet.player, sheet.winner == "player"), 70)
        fill_in(canvas, right, self._rows("Automa", automa, sheet.winner == "automa"), 70)
        best_first = sorted(automa.objectives, key=lambda card: card not in automa.pair)
        for box, card in zip(_cards(self._lines), best_first, strict=True):
            _objective(canvas, box, card, automa)

    def _rows(self, side: str, column: Column, won: bool) -> list[TableRow]:
        return [
            TableRow(side, ("VP",), "head"),
            *(TableRow(line.label, (str(line.vp),)) for line in column.lines),
            *[TableRow("", ("",))] * (self._lines - len(column.lines)),
            TableRow("Total", (str(column.total),), "total", (0,) if won else ()),
        ]


def _itemised(column: Column) -> str:
    return ", ".join(f"{line.label} {line.vp}" for line in column.lines)


def _objective(canvas: Canvas, box: Box, card: Objective, automa: Column) -> None:
    metal = theme.GOLD if card.met_by(automa.posts) else theme.SAND
    canvas.icon((box.x + 44, box.centre[1]), 66, parts.seal, "", metal)
    canvas.text((box.x + 44, box.centre[1]), str(card.vp), theme.heavy(34), align="centre")
    for place, y in ((card.city, box.y + 29), (card.town, box.y + 67)):
        canvas.icon((box.x + 102, y), 28, parts.tick if place in automa.posts else parts.cross)
        canvas.text((box.x + 124, y), place, theme.bold(26))


def _tables(lines: int) -> list[Box]:
    return Box(16, _TOP, 688, (lines + 2) * _LINE + 16).columns(2, 12)


def _cards(lines: int) -> list[Box]:
    rows = Box(16, _tables(lines)[0].bottom + 66, 688, 204).rows(2, 12)
    return [box for row in rows for box in row.columns(2, 12)]


def _blank_sheet(canvas: Canvas, lines: int) -> None:
    parts.page(canvas, "Final score")
    for box in _tables(lines):
        ruling(canvas, box, ("head", *["plain"] * lines, "total"))
    cards = _cards(lines)
    canvas.text((20, cards[0].y - 30), "The automa’s objectives", theme.serif(32))
    for box in cards[:2]:
        parts.panel(canvas, box, theme.GLOW, theme.INK, 4)
        canvas.icon((box.right - 36, box.y + 30), 40, parts.star)
        canvas.text((box.right - 14, box.y + 69), "best pair", theme.heavy(22), align="right")
    for box in cards[2:]:
        parts.panel(canvas, box)
