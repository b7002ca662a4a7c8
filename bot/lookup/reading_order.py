"""Puts the pieces of text on a page in reading order, and groups them into passages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

# In heights of a line of text.
GUTTER = 0.7
NARROWEST_COLUMN = 6  # anything narrower is a bullet or a table's cell, and is read across
PARAGRAPH_GAP = 0.45
HEADING_HEIGHT = 1.15

# In characters.
SHORT_PASSAGE = 300
LONG_PASSAGE = 800
LONGEST_HEADING = 60


@dataclass(frozen=True)
class TextBox:
    """Some text, and where it is on the page, measured from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        """From its top to its bottom."""
        return self.bottom - self.top


def joined(boxes: Sequence[TextBox], between: str = " ") -> TextBox:
    """One box round them all."""
    return TextBox(
        between.join(box.text for box in boxes),
        min(box.left for box in boxes),
        min(box.top for box in boxes),
        max(box.right for box in boxes),
        max(box.bottom for box in boxes),
    )


def _rows(boxes: Sequence[TextBox]) -> list[list[TextBox]]:
    """Split wherever a horizontal line would cross no text."""
    rows: list[list[TextBox]] = []
    reach = float("-inf")
    for box in sorted(boxes, key=lambda box: box.top + box.height / 4):
        # Only the middle of a box counts, since tightly set lines overlap.
        if box.top + box.height / 4 > reach:
            rows.append([])
        rows[-1].append(box)
        reach = max(reach, box.bottom - box.height / 4)
    return rows


def _gutter(boxes: Sequence[TextBox], line: float) -> float | None:
    """The first gap from top to bottom that has a column on each side."""
    ordered = sorted(boxes, key=lambda box: box.left)
    start, reach = ordered[0].left, ordered[0].right
    end = max(box.right for box in boxes)
    for box in ordered:
        wide = min(reach - start, end - box.left) >= NARROWEST_COLUMN * line
        if wide and box.left - reach >= GUTTER * line:
            return box.left
        reach = max(reach, box.right)
    return None


def _lines(boxes: Sequence[TextBox], line: float) -> Iterator[TextBox]:
    """The lines of a region, column by column, under and over whatever spans the columns."""
    bands: list[list[TextBox]] = []
    for row in _rows(boxes):
        if bands and _gutter(bands[-1] + row, line):
            bands[-1] += row
        else:
            bands.append(row)
    for band in bands:
        if gutter := _gutter(band, line):
            yield from _lines([box for box in band if box.left < gutter], line)
            yield from _lines([box for box in band if box.left >= gutter], line)
        else:
            yield joined(sorted(band, key=lambda box: box.left))


def passages(boxes: Sequence[TextBox]) -> Iterator[tuple[str, TextBox]]:
    """A page's passages in reading order, each with the heading that it opens with, if any.

    A passage is a few paragraphs of one column, so that one picture can show it.
    """
    height = median(box.height for box in boxes for _ in box.text)
    heading, lines, length = "", list[TextBox](), 0
    for line in _lines(boxes, height):
        stands_out = line.height > HEADING_HEIGHT * height or line.text.isupper()
        is_heading = stands_out and 2 < len(line.text) <= LONGEST_HEADING
        if lines:
            last = lines[-1]
            gap = (line.top - last.bottom) / height
            new_column = line.bottom <= last.top or line.left > max(box.right for box in lines)
            paragraph = gap > PARAGRAPH_GAP
            if (
                new_column
                or gap > 4
                or (is_heading and length > LONGEST_HEADING)
                or (paragraph and length > SHORT_PASSAGE)
                or length > LONG_PASSAGE * (1 if last.text.endswith(".") else 1.5)
            ):
                yield heading, joined(lines)
                heading, lines, length = "", [], 0
        if is_heading:
            heading = f"{heading} {line.text}".strip()
        lines.append(line)
        length += len(line.text)
    yield heading, joined(lines)
