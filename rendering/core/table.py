"""A ruled table, for score sheets and leaderboards."""

from collections.abc import Sequence
from typing import Literal

from games.core.game import Value
from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.parts import panel
from rendering.core.text import fit

ROW = 48


class TableRow(Value, frozen=True):
    """A label and its cells."""

    label: str
    cells: tuple[str, ...]
    style: Literal["plain", "head", "total"] = "plain"
    marked: tuple[int, ...] = ()  # cells to ring, such as the winner's total


def table_height(rows: Sequence[TableRow]) -> int:
    """In pixels."""
    return ROW * len(rows) + 16


def table(canvas: Canvas, box: Box, rows: Sequence[TableRow], cell_width: float = 130) -> None:
    """Labels on the left, then a column for each cell. The rows share the box's height."""
    ruling(canvas, box, tuple(row.style for row in rows))
    fill_in(canvas, box, rows, cell_width)


def ruling(canvas: Canvas, box: Box, styles: tuple[str, ...]) -> None:
    """The empty table. Where its shape is fixed, put this in the backdrop and `fill_in` on top."""
    canvas.stamp(box, _ruled, styles)


def fill_in(canvas: Canvas, box: Box, rows: Sequence[TableRow], cell_width: float) -> None:
    """Write the rows on a table that `ruling` has drawn."""
    for row, line in zip(rows, row_boxes(box, len(rows)), strict=True):
        colour = theme.PAPER if row.style == "head" else theme.INK
        label_font, cell_font = {
            "plain": (theme.regular(28), theme.bold(30)),
            "head": (theme.bold(26), theme.bold(26)),
            "total": (theme.serif(34), theme.heavy(34)),
        }[row.style]
        left = line.right - cell_width * len(row.cells)
        label = Box(line.x + 12, line.y, left - line.x - 16, line.height)
        fit(canvas, label, row.label, label_font, colour)
        for column, text in enumerate(row.cells):
            cell = Box(left + column * cell_width, line.y, cell_width, line.height)
            if column in row.marked:
                canvas.rect(cell, theme.GLOW, theme.INK, 3, 8)
            ink = theme.INK if column in row.marked else colour
            fit(canvas, cell.inset(4, 0), text, cell_font, ink, "centre")


def row_boxes(box: Box, count: int) -> list[Box]:
    """Where the rows of a table in that box lie."""
    return box.inset(8).rows(count) if count else []


def _ruled(canvas: Canvas, styles: tuple[str, ...]) -> None:
    panel(canvas, canvas.box)
    for number, line in enumerate(row_boxes(canvas.box, len(styles))):
        if styles[number] == "head":
            canvas.rect(line, theme.NIGHT, radius=8)
        elif styles[number] == "total":
            canvas.rect(line, theme.SAND, radius=8)
        elif number % 2 == 0:
            canvas.rect(line, theme.PARCHMENT, radius=8)
