"""Text of any length, kept inside a box: it shrinks first, and is cut with an ellipsis last."""

from bisect import bisect_right
from functools import lru_cache

from rendering.core.canvas import Align, Canvas
from rendering.core.fonts import legible, text_width
from rendering.core.geometry import Box
from rendering.core.theme import INK, Colour, Font

SMALLEST = 22
_LEADING = 1.2
_MOST_LINES = 40


def fit(
    canvas: Canvas, box: Box, text: str, font: Font, colour: Colour = INK, align: Align = "left"
) -> None:
    """One line, centred in the box's height."""
    _set(canvas, box, *lay_out(text, font, box.width, 0), colour, align)


def wrap(
    canvas: Canvas, box: Box, text: str, font: Font, colour: Colour = INK, align: Align = "left"
) -> None:
    """As many lines as the box holds, centred in its height. A newline starts a new line."""
    _set(canvas, box, *lay_out(text, font, box.width, box.height), colour, align)


def _set(
    canvas: Canvas, box: Box, lines: tuple[str, ...], font: Font, colour: Colour, align: Align
) -> None:
    x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
    for number, line in enumerate(lines):
        y = box.centre[1] + (number - (len(lines) - 1) / 2) * font.size * _LEADING
        canvas.text((x, y), line, font, colour, align)


@lru_cache(maxsize=1024)
def lay_out(text: str, font: Font, width: float, height: float) -> tuple[tuple[str, ...], Font]:
    """The lines, and the font at the largest size that holds them."""
    paragraphs = (legible(paragraph, font) for paragraph in text.split("\n")[:_MOST_LINES])
    text = "\n".join(filter(None, paragraphs))
    while True:
        room = max(1, int(height / (font.size * _LEADING)))
        last_try = font.size <= SMALLEST
        lines: list[str] = []
        rest = text
        while rest and len(lines) < room - 1:
            line = _first_line(rest.partition("\n")[0], font, width, split_words=last_try)
            lines.append(line)
            rest = rest[len(line) :].lstrip()
        rest = rest.replace("\n", " ")
        if text_width(rest, font) <= width:
            return tuple(line for line in (*lines, rest) if line), font
        if last_try:
            kept = rest[: _fitting(rest, font, width - text_width("…", font))]
            return (*lines, kept.rstrip() + "…"), font
        font = Font(font.file, max(SMALLEST, font.size - 2))


def _fitting(text: str, font: Font, width: float) -> int:
    """How many characters fit."""
    lengths = range(1, min(len(text), int(width / font.size * 6)) + 1)
    return bisect_right(lengths, width, key=lambda length: text_width(text[:length], font))


def _first_line(text: str, font: Font, width: float, *, split_words: bool) -> str:
    if text_width(text, font) <= width:
        return text
    count = _fitting(text, font, width)
    return text[: count + 1].rpartition(" ")[0] or (text[:count] if split_words else "")
