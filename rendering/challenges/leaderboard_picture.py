"""One page of a leaderboard or of a season's standings."""

from games.core.game import Value
from rendering.challenges.names import PlayerName
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import row_boxes, ruling
from rendering.core.text import fit
from rendering.stats.drawing import MEDALS, heading, medal

ROW, NOTE = 56, 36
STAND_INS = "A @username stands in for a name that can't be drawn or told apart."
_PLACE, _CELLS = 84, (150, 100, 88)


class LeaderboardRow(Value, frozen=True):
    place: int | None  # None if it has no place
    shared: bool
    name: PlayerName
    cells: tuple[str, ...]  # the first decides the place
    own: bool = False


class LeaderboardScene(Scene, frozen=True):
    title: str
    note: str
    heads: tuple[str, ...]
    rows: tuple[LeaderboardRow, ...]
    footer: str

    name = "leaderboard"

    @property
    def _table(self) -> Box:
        return Box(16, parts.BAND + 14, theme.WIDTH - 32, ROW * (len(self.rows) + 1) + 16)

    @property
    def size(self) -> Size:
        notes = 1 + any(row.name.replaced for row in self.rows)
        return theme.WIDTH, round(self._table.bottom) + 26 + NOTE * notes

    def describe(self) -> str:
        rows = (
            f"{row.place or 'No place'}: {row.name.shown}, {self.heads[0].lower()} {row.cells[0]}."
            for row in self.rows
        )
        return " ".join([f"{self.title}, {self.note}. {self.footer}.", *rows])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_ruled, self._table, len(self.rows), self.heads)
        heading(canvas, self.title, self.note)
        lines = row_boxes(self._table, len(self.rows) + 1)[1:]
        for row, line in zip(self.rows, lines, strict=True):
            _row(canvas, line, row)
        note = Box(28, self._table.bottom + 12, theme.WIDTH - 56, NOTE)
        if any(row.name.replaced for row in self.rows):
            fit(canvas, note.moved(0, NOTE), STAND_INS, theme.regular(24), theme.FADED)
        fit(canvas, note, self.footer, theme.bold(26))


def _columns(line: Box, cells: int) -> list[Box]:
    """The place, the name and up to three cells."""
    boxes, x, widths = [], line.x, _CELLS[:cells]
    for width in (_PLACE, line.width - _PLACE - sum(widths), *widths):
        boxes.append(Box(x, line.y, width, line.height).inset(3, 0))
        x += width
    return boxes


def _ruled(canvas: Canvas, table: Box, rows: int, heads: tuple[str, ...]) -> None:
    parts.banded_page(canvas)
    ruling(canvas, table, ("head", *("plain",) * rows))
    head = _columns(row_boxes(table, rows + 1)[0], len(heads))
    for box, word in zip(head, ("Place", "Player", *heads), strict=True):
        fit(canvas, box, word, theme.bold(24), theme.PAPER, "left" if box == head[1] else "centre")


def _row(canvas: Canvas, line: Box, row: LeaderboardRow) -> None:
    place, name, *cells = _columns(line, len(row.cells))
    ink = theme.FADED if row.place is None else theme.INK
    if row.own:
        canvas.rect(line, theme.GLOW, theme.INK, 2, 8)
    if row.place is None:
        canvas.icon(place.centre, 36, parts.cross)
    elif row.place in MEDALS:
        medal(canvas, place.centre, 52, row.place, row.shared)
    else:
        fit(canvas, place, "=" * row.shared + str(row.place), theme.bold(28), ink, "centre")
    fit(canvas, name, row.name.drawn, theme.bold(28), ink)
    for box, text in zip(cells, row.cells, strict=True):
        font = theme.heavy(32) if box == cells[0] and row.place else theme.regular(28)
        fit(canvas, box, text, font, ink, "centre")
