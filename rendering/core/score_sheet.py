"""The score sheet of any game, as a picture and as text."""

from msgspec.structs import replace

from games.core.score import ScoreSheet, SideScore
from rendering.core import names, parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.screen import Block
from rendering.core.table import TableRow, fill_in, ruling, table_height
from rendering.core.text import wrap
from rendering.core.words import escape, small

_TOP = parts.BAND + 18
_NOTE_LINE, _NOTE_LETTERS = 34, 52  # the height and rough length of a line under the table
_MOST_HEADINGS = 4  # sources of points that fit across the page


def _points(points: int | None) -> str:
    return "?" if points is None else str(points).replace("-", "−")


def _by_label(side: SideScore) -> dict[str, str]:
    """The side's cells. Lines with the same label are added up."""
    return {
        label: _points(SideScore("", tuple(e for e in side.lines if e.label == label)).total)
        for label in (line.label for line in side.lines)
    }


def _note_height(note: str) -> int:
    return _NOTE_LINE * (1 + len(note) // _NOTE_LETTERS)


def _rows(sheet: ScoreSheet) -> list[TableRow]:
    """A column for each side, or a row for each where many sides have few sources of points."""
    sides = sheet.sides
    points = [_by_label(side) for side in sides]
    labels = list(dict.fromkeys(label for each in points for label in each))
    if len(sides) > 2 and len(labels) <= _MOST_HEADINGS:
        rows = [TableRow("", (*labels, "Total"), "head")]
        for side, each in zip(sides, points, strict=True):
            cells = (*(each.get(label, "–") for label in labels), _points(side.total))
            rows.append(TableRow(side.name, cells, marked=(len(labels),) * side.won))
        return rows
    winners = tuple(place for place, side in enumerate(sides) if side.won)
    return [
        TableRow("", tuple(side.name for side in sides), "head"),
        *(TableRow(label, tuple(each.get(label, "–") for each in points)) for label in labels),
        TableRow("Total", tuple(_points(side.total) for side in sides), "total", winners),
    ]


def _itemised(side: SideScore) -> str:
    """Without the lines that gave nothing and have nothing to explain."""
    listed = ", ".join(
        f"{line.label} {_points(line.points)}" + f" ({line.detail})" * bool(line.detail)
        for line in side.lines
        if line.points != 0 or line.detail
    )
    return listed or "no points"


def as_drawn(sheet: ScoreSheet) -> ScoreSheet:
    """The sheet with its names as a picture shows them."""
    written = [side.name for side in sheet.by_seat]
    label = dict(zip(map(id, sheet.by_seat), names.labels(written), strict=True))
    return ScoreSheet(
        names.with_seats(sheet.title, written),
        tuple(replace(side, name=label[id(side)]) for side in sheet.sides),
        tuple(names.with_seats(note, written) for note in sheet.notes),
    )


def _blank(canvas: Canvas, box: Box, styles: tuple[str, ...]) -> None:
    parts.banded_page(canvas)
    ruling(canvas, box, styles)


class ScoreScene(Scene, frozen=True):
    """A ruled table under the sheet's title."""

    sheet: ScoreSheet

    name = "score"

    @property
    def size(self) -> Size:
        below = sum(map(_note_height, self.sheet.notes)) + 24
        return theme.WIDTH, _TOP + table_height(_rows(self.sheet)) + below

    def describe(self) -> str:
        sides = (f"{s.name} {_points(s.total)}: {_itemised(s)}." for s in self.sheet.sides)
        return " ".join([f"Score sheet. {self.sheet.title}.", *sides, *self.sheet.notes])

    def draw(self, canvas: Canvas) -> None:
        sheet = as_drawn(self.sheet)
        rows = _rows(sheet)
        box = Box(20, _TOP, theme.WIDTH - 40, table_height(rows))
        canvas.backdrop(_blank, box, tuple(row.style for row in rows))
        parts.band_title(canvas, sheet.title, box.width - 8)
        fill_in(canvas, box, rows, min(160, 440 / len(rows[0].cells)))
        top = box.bottom + 10
        for note, height in zip(sheet.notes, map(_note_height, self.sheet.notes), strict=True):
            wrap(canvas, Box(24, top, box.width - 8, height), note, theme.regular(26))
            top += height


def score_blocks(sheet: ScoreSheet) -> list[Block]:
    """The picture, and the same in words."""
    lines = [names.who_is_who([side.name for side in sheet.by_seat]), f"## {escape(sheet.title)}"]
    for side in sheet.sides:
        lines += [f"**{escape(side.name)}: {_points(side.total)}**", small(escape(_itemised(side)))]
    return [ScoreScene(sheet), "\n".join(filter(None, [*lines, *map(escape, sheet.notes)]))]
