"""Where the leaders' games parted. All met the same cards, so their choices did it."""

from collections.abc import Sequence

from games.core.goals import Series
from rendering.challenges.names import PlayerName
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import ruling
from rendering.core.text import fit
from rendering.core.words import capital

MOST_COMPARED, MOST_COLUMNS = 8, 7
_ROW, _NAME, _TOP = 54, 184, 128


class ComparisonScene(Scene, frozen=True):
    label: str
    unit: str
    names: tuple[PlayerName, ...]  # the winner first
    values: tuple[tuple[int, ...], ...]  # by entrant, and then by round

    name = "comparison"

    def parted(self, row: int) -> int | None:
        """The first round, from 0, in which a game differs from the winner's."""
        own, first = self.values[row], self.values[0]
        every = range(max(len(own), len(first)))
        return next((n for n in every if own[n : n + 1] != first[n : n + 1]), None)

    def sentences(self, spell: Sequence[str]) -> list[str]:
        """The picture in words, with the names spelled as given."""
        told = [f"{self.label}, {self.unit} by {self.unit}, beside {spell[0]}'s game:"]
        for row, name in list(enumerate(spell))[1:]:
            at = self.parted(row)
            told.append(
                f"{name} never parted." if at is None else f"{name} parted in {self.unit} {at + 1}."
            )
        return told

    @property
    def rounds(self) -> list[int]:
        """All of them, or as many as fit: the last, those where games part, and some between."""
        last = max(map(len, self.values)) - 1
        partings = (at for row in range(len(self.values)) if (at := self.parted(row)) is not None)
        shown = [*dict.fromkeys([last, *partings])][:MOST_COLUMNS]
        while len(shown) < min(MOST_COLUMNS, last + 1):
            shown.append(max(range(last), key=lambda n: min(abs(n - each) for each in shown)))
        return sorted(shown)

    @property
    def _table(self) -> Box:
        return Box(16, _TOP, theme.WIDTH - 32, _ROW * (len(self.names) + 1) + 16)

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(self._table.bottom) + 68

    def describe(self) -> str:
        names = [name.shown for name in self.names]
        rows = (f"{n}: {', '.join(map(str, v))}." for n, v in zip(names, self.values, strict=True))
        return " ".join(["A table of where the games parted.", *self.sentences(names), *rows])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_ruled, self._table, len(self.names))
        fit(canvas, Box(24, 76, 672, 46), f"{self.label} after each {self.unit}", theme.bold(28))
        head, *lines = self._table.inset(8).rows(len(self.names) + 1)
        name, *cells = _cells(head, len(self.rounds))
        fit(canvas, name, capital(self.unit), theme.bold(26), theme.PAPER)
        for cell, number in zip(cells, self.rounds, strict=True):
            fit(canvas, cell, str(number + 1), theme.bold(26), theme.PAPER, "centre")
        for row, line in enumerate(lines):
            self._draw_row(canvas, row, line)
        key = Box(28, self._table.bottom + 16, 44, 36)
        canvas.rect(key, theme.GLOW, theme.INK, 3, 8)
        fit(canvas, Box(84, key.y, 610, 36), "Where a game parts from the top one", theme.bold(26))

    def _draw_row(self, canvas: Canvas, row: int, line: Box) -> None:
        name, *cells = _cells(line, len(self.rounds))
        fit(canvas, name, self.names[row].drawn, theme.bold(28))
        values, parted = self.values[row], self.parted(row)
        apart = [n for n in self.rounds if parted is not None and n >= parted]
        for cell, number in zip(cells, self.rounds, strict=True):
            if number in apart[:1]:
                canvas.rect(cell.inset(2), theme.GLOW, theme.INK, 3, 8)
            text = str(values[number]) if number < len(values) else "–"
            bold = number in apart or not row
            font, ink = (theme.heavy(30), theme.INK) if bold else (theme.regular(28), theme.FADED)
            fit(canvas, cell.inset(4, 0), text, font, ink, "centre")


def comparison(games: Sequence[tuple[PlayerName, Series]]) -> ComparisonScene | None:
    """It takes two games, the best placed first."""
    alike = [(name, series) for name, series in games if series.label == games[0][1].label]
    if len(alike) < 2:
        return None
    names, values = tuple(name for name, _ in alike), tuple(series.values for _, series in alike)
    return ComparisonScene(alike[0][1].label, alike[0][1].unit, names, values)


def _cells(line: Box, count: int) -> list[Box]:
    numbers = Box(line.x + _NAME, line.y, line.width - _NAME, line.height)
    return [Box(line.x + 12, line.y, _NAME - 16, line.height), *numbers.columns(count)]


def _ruled(canvas: Canvas, table: Box, rows: int) -> None:
    parts.page(canvas, "Where the games parted")
    ruling(canvas, table, ("head", *("plain",) * rows))
