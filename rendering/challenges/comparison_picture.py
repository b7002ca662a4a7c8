"""Where the leaders' games parted. All met the same cards, so their choices did it."""

from collections.abc import Sequence

from games.core.goals import Series
from rendering.challenges.names import PlayerName
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import row_boxes, ruling
from rendering.core.text import fit
from rendering.core.words import capital

MOST_COMPARED, MOST_COLUMNS = 8, 7
_ROW, _NAME, _TOP = 54, 184, 128


class ComparisonScene(Scene, frozen=True):
    label: str
    unit: str
    names: tuple[PlayerName, ...]  # the winner first
    values: tuple[tuple[int | None, ...], ...]  # by entrant and round; None if kept at the table
    partings: tuple[int | None, ...]  # the first round, from 0, that differs from the winner's
    partial: tuple[bool, ...]
    finals: tuple[int | None, ...]  # the opponent's

    name = "comparison"

    @property
    def _end(self) -> int:
        """The number of the column for the opponent's final score."""
        return max(map(len, self.values))

    def parted(self, row: int) -> int | None:
        """The column in which a game first differs from the winner's."""
        if self.partings[row] is None and self.finals[row] != self.finals[0]:
            return self._end
        return self.partings[row]

    def sentences(self, spell: Sequence[str]) -> list[str]:
        """The picture in words, with the names spelled as given."""
        told = [f"The play that the bot saw, {self.unit} by {self.unit}, beside {spell[0]}'s game:"]
        for row, name in list(enumerate(spell))[1:]:
            at, partial = self.parted(row), self.partial[row] or self.partial[0]
            if at is None:
                unseen = "showed no difference, but the bot saw only part of the play"
                told.append(f"{name} {unseen if partial else 'never parted'}.")
            elif at == self._end:
                told.append(f"{name} parted by the final scoring.")
            else:
                told.append(f"{name} parted {'by' if partial else 'in'} {self.unit} {at + 1}.")
        return told

    @property
    def rounds(self) -> list[int]:
        """All of them, or as many as fit: the last, those where games part, and some between."""
        last = self._end - 1
        partings = [at for row in range(len(self.values)) if (at := self.parted(row)) is not None]
        shown = [*dict.fromkeys([last, *partings, *[self._end] * any(self.partial)])][:MOST_COLUMNS]
        while len(shown) < MOST_COLUMNS and (rest := [n for n in range(last) if n not in shown]):
            shown.append(max(rest, key=lambda n: min(abs(n - each) for each in shown)))
        return sorted(shown)

    @property
    def _notes(self) -> list[str]:
        notes = {
            "End: the opponent's final score": self._end in self.rounds,
            "?: kept at the table, so the bot didn't see it": any(None in v for v in self.values),
        }
        return [note for note, applies in notes.items() if applies]

    def _text(self, row: int, column: int) -> str:
        values = self.values[row]
        if len(values) <= column < self._end:
            return "–"
        value = self.finals[row] if column == self._end else values[column]
        return "?" if value is None else str(value)

    @property
    def _table(self) -> Box:
        return Box(16, _TOP, theme.WIDTH - 32, _ROW * (len(self.names) + 1) + 16)

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(self._table.bottom) + 68 + 40 * len(self._notes)

    def describe(self) -> str:
        names = [name.shown for name in self.names]
        rows = (
            f"{name}: {', '.join(self._text(row, n) for n in range(len(self.values[row])))}."
            for row, name in enumerate(names)
        )
        told = ["A table of where the games parted.", *self.sentences(names), f"{self.label}:"]
        return " ".join([*told, *rows])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_ruled, self._table, len(self.names))
        fit(canvas, Box(24, 76, 672, 46), f"{self.label}, by {self.unit}", theme.bold(28))
        head, *lines = row_boxes(self._table, len(self.names) + 1)
        name, *cells = _cells(head, len(self.rounds))
        fit(canvas, name, capital(self.unit), theme.bold(26), theme.PAPER)
        for cell, number in zip(cells, self.rounds, strict=True):
            heading = "End" if number == self._end else str(number + 1)
            fit(canvas, cell, heading, theme.bold(26), theme.PAPER, "centre")
        for row, line in enumerate(lines):
            self._draw_row(canvas, row, line)
        key = Box(28, self._table.bottom + 16, 44, 36)
        canvas.rect(key, theme.GLOW, theme.INK, 3, 8)
        fit(
            canvas,
            Box(84, key.y, 610, 36),
            "Where the play parts from the top game's",
            theme.bold(26),
        )
        for place, note in enumerate(self._notes, 1):
            fit(canvas, Box(28, key.y + 40 * place, 666, 36), note, theme.regular(26))

    def _draw_row(self, canvas: Canvas, row: int, line: Box) -> None:
        name, *cells = _cells(line, len(self.rounds))
        fit(canvas, name, self.names[row].drawn, theme.bold(28))
        parted = self.parted(row)
        apart = [n for n in self.rounds if parted is not None and n >= parted]
        for cell, number in zip(cells, self.rounds, strict=True):
            if number in apart[:1]:
                canvas.rect(cell.inset(2), theme.GLOW, theme.INK, 3, 8)
            text = self._text(row, number)
            bold = number in apart or not row
            font, ink = (theme.heavy(30), theme.INK) if bold else (theme.regular(28), theme.FADED)
            fit(canvas, cell.inset(4, 0), text, font, ink, "centre")


def _parting(own: Series, first: Series) -> int | None:
    """Equal numbers don't make equal games, so the play itself is compared too."""
    rounds = max(len(own.values), len(first.values))
    for n in range(rounds):
        if n >= min(len(own.values), len(first.values)):
            return n
        if own.label == first.label and own.values[n] != first.values[n]:
            return n
        for ours, theirs in zip(own.play[n : n + 1], first.play[n : n + 1], strict=False):
            if any(ours[kind] != theirs[kind] for kind in ours.keys() & theirs.keys()):
                return n
    return None if own.play[rounds:] == first.play[rounds:] else rounds - 1


def comparison(games: Sequence[tuple[PlayerName, Series]]) -> ComparisonScene | None:
    """It takes two games, the best placed first. The numbers are those of the fullest record."""
    if len(games) < 2:
        return None
    every = [series for _, series in games]
    shown = min(every, key=lambda each: each.partial)
    return ComparisonScene(
        shown.label,
        shown.unit,
        names=tuple(name for name, _ in games),
        values=tuple(
            each.values if each.label == shown.label else (None,) * len(each.values)
            for each in every
        ),
        partings=tuple(_parting(each, every[0]) for each in every),
        partial=tuple(each.partial for each in every),
        finals=tuple(each.final for each in every),
    )


def _cells(line: Box, count: int) -> list[Box]:
    numbers = Box(line.x + _NAME, line.y, line.width - _NAME, line.height)
    return [Box(line.x + 12, line.y, _NAME - 16, line.height), *numbers.columns(count)]


def _ruled(canvas: Canvas, table: Box, rows: int) -> None:
    parts.page(canvas, "Where the games parted")
    ruling(canvas, table, ("head", *("plain",) * rows))
