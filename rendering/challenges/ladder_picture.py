"""One page of a leaderboard or of a season's standings."""

from typing import Literal

from games.core.game import Value
from rendering.challenges.names import Name
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size, outline
from rendering.core.scene import Scene
from rendering.core.table import ruling
from rendering.core.text import fit

ROW, NOTE = 56, 36
MEDALS = {1: theme.GOLD, 2: theme.GREY, 3: theme.BROWN}
STAND_INS = "A @username stands in for a name that can't be drawn."
_PLACE, _CELLS = 84, (112, 88, 76)

Source = Literal["verified", "reported"]


class Rung(Value, frozen=True):
    place: int | None  # None if it was struck
    shared: bool
    name: Name
    cells: tuple[str, str, str]  # the first decides the place
    own: bool = False


def pencil(canvas: Canvas) -> None:
    canvas.disc((50, 50), 48, theme.BROWN)
    canvas.polygon(outline("24,76 29,56 62,23 77,38 44,71"), theme.PAPER)
    canvas.line(outline("31,55 45,69"), theme.BROWN, 5)


class LadderScene(Scene, frozen=True):
    title: str
    note: str
    heads: tuple[str, str, str]
    rungs: tuple[Rung, ...]
    footer: str
    source: Source | None = None

    @property
    def name(self) -> str:
        return "leaderboard"

    @property
    def _table(self) -> Box:
        return Box(16, parts.BAND + 14, theme.WIDTH - 32, ROW * (len(self.rungs) + 1) + 16)

    @property
    def _has_stand_ins(self) -> bool:
        return any(rung.name.replaced for rung in self.rungs)

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(self._table.bottom) + 26 + NOTE * (1 + self._has_stand_ins)

    def describe(self) -> str:
        rows = (
            f"{rung.place or 'Struck'}: {rung.name.shown}, {self.heads[0].lower()} {rung.cells[0]}."
            for rung in self.rungs
        )
        return " ".join([f"{self.title}, {self.note}. {self.footer}.", *rows])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_ruled, self._table, len(self.rungs), self.heads)
        fit(canvas, Box(24, 2, 420, parts.BAND - 4), self.title, theme.serif(38), theme.PAPER)
        parts.band_note(canvas, self.note, 240)
        lines = self._table.inset(8).rows(len(self.rungs) + 1)[1:]
        for rung, line in zip(self.rungs, lines, strict=True):
            _rung(canvas, line, rung)
        note = Box(28, self._table.bottom + 12, theme.WIDTH - 56, NOTE)
        if self._has_stand_ins:
            fit(canvas, note.moved(0, NOTE), STAND_INS, theme.regular(24), theme.FADED)
        if self.source:
            art = parts.tick if self.source == "verified" else pencil
            canvas.icon((note.x + 15, note.centre[1]), 30, art)
            note = Box(note.x + 40, note.y, note.width - 40, NOTE)
        fit(canvas, note, self.footer, theme.bold(26))


def _columns(line: Box) -> list[Box]:
    """The place, the name and the three cells."""
    boxes, x = [], line.x
    for width in (_PLACE, line.width - _PLACE - sum(_CELLS), *_CELLS):
        boxes.append(Box(x, line.y, width, line.height).inset(3, 0))
        x += width
    return boxes


def _ruled(canvas: Canvas, table: Box, rows: int, heads: tuple[str, str, str]) -> None:
    parts.page(canvas, " ")
    ruling(canvas, table, ("head", *("plain",) * rows))
    head = _columns(table.inset(8).rows(rows + 1)[0])
    for box, word in zip(head, ("Place", "Player", *heads), strict=True):
        fit(canvas, box, word, theme.bold(24), theme.PAPER, "left" if box == head[1] else "centre")


def _rung(canvas: Canvas, line: Box, rung: Rung) -> None:
    place, name, *cells = _columns(line)
    ink = theme.FADED if rung.place is None else theme.INK
    if rung.own:
        canvas.rect(line, theme.GLOW, theme.INK, 2, 8)
    label = f"{'=' * rung.shared}{rung.place}"
    if rung.place is None:
        canvas.icon(place.centre, 36, parts.cross)
    elif rung.place in MEDALS:
        canvas.icon(place.centre, 52, parts.seal, label, MEDALS[rung.place])
    else:
        fit(canvas, place, label, theme.bold(28), ink, "centre")
    fit(canvas, name, rung.name.drawn, theme.bold(28), ink)
    for box, text in zip(cells, rung.cells, strict=True):
        font = theme.heavy(32) if box == cells[0] and rung.place else theme.regular(28)
        fit(canvas, box, text, font, ink, "centre")
