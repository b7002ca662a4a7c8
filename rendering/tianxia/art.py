"""Tianxia's pieces, as icons, and its cards. None of it is the publisher's art."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from games.tianxia.cards import Card
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, smooth
from rendering.core.text import fit, wrap
from rendering.core.theme import Colour, ink_on, mix

JADE = (92, 170, 132)
Photos = Mapping[str, bytes]


def gate(canvas: Canvas, colour: Colour) -> None:
    """A gate tower with two swept roofs."""
    for left, top, width in ((22, 10, 56), (4, 44, 92)):
        right = left + width
        eaves = [(left, top + 12), (left + 16, top + 14), (left + 22, top)]
        mirrored = [(100 - x, y) for x, y in reversed(eaves)]
        canvas.polygon([*eaves, *mirrored, (right - 8, top + 22), (left + 8, top + 22)], colour)
    for x in (36, 58):
        canvas.rect(Box(x, 30, 6, 16), colour)
    for x in (20, 36, 58, 74):
        canvas.rect(Box(x, 64, 6, 24), colour)
    canvas.rect(Box(10, 86, 80, 8), colour)


def figurine(canvas: Canvas, held: bool) -> None:
    """A pierced disc of jade, or the place for one."""
    if not held:
        canvas.disc((50, 50), 44, outline=theme.RULE, width=5)
        return
    canvas.disc((50, 50), 46, JADE, theme.INK, 4)
    canvas.disc((50, 50), 31, outline=mix(JADE, theme.PAPER, 0.5), width=4)
    canvas.disc((50, 50), 14, theme.PAPER, theme.INK, 4)


def tower(canvas: Canvas, colour: Colour, letter: str) -> None:
    roof = [(14, 32), (50, 4), (86, 32)]
    canvas.polygon([*roof, (74, 32), (78, 96), (22, 96), (26, 32)], colour, theme.INK, 4)
    canvas.text((50, 62), letter, theme.heavy(48), ink_on(colour), "centre")


def wall(canvas: Canvas, colour: Colour, letter: str) -> None:
    top = [(4, 18), (24, 18), (24, 30), (40, 30), (40, 18), (60, 18), (60, 30), (76, 30), (76, 18)]
    canvas.polygon([*top, (96, 18), (96, 90), (4, 90)], colour, theme.INK, 4)
    canvas.text((50, 60), letter, theme.heavy(48), ink_on(colour), "centre")


def soldier(canvas: Canvas, colour: Colour, letter: str) -> None:
    corners = [(12, 8), (12, 8), (88, 8), (88, 8), (88, 70), (50, 97), (50, 97), (12, 70)]
    canvas.polygon(smooth(corners, closed=True), colour, theme.INK, 4)
    canvas.text((50, 46), letter, theme.heavy(48), ink_on(colour), "centre")


def governor(canvas: Canvas, colour: Colour, letter: str) -> None:
    canvas.polygon([(34, 30), (66, 30), (90, 96), (10, 96)], colour, theme.INK, 4)
    canvas.disc((50, 21), 18, colour, theme.INK, 4)
    canvas.text((50, 68), letter, theme.heavy(46), ink_on(colour), "centre")


def card_back(canvas: Canvas, words: str = "") -> None:
    box = canvas.box
    parts.panel(canvas, box, theme.CRIMSON, theme.INK, 3)
    canvas.rect(box.inset(10), outline=theme.GOLD, width=3, radius=8)
    canvas.icon((box.centre[0], box.centre[1] - (20 if words else 0)), 92, gate, theme.GOLD)
    label = Box(16, box.bottom - 62, box.width - 32, 36)
    fit(canvas, label, words, theme.bold(26), theme.PAPER, "centre")


def card_front(canvas: Canvas, name: str, text: str) -> None:
    box = canvas.box
    parts.panel(canvas, box, theme.PAPER, theme.INK, 3)
    canvas.rect(Box(8, 8, box.width - 16, 46), theme.NIGHT, radius=8)
    fit(canvas, Box(14, 8, box.width - 28, 46), name, theme.serif(30), theme.PAPER, "centre")
    body = Box(12, 60, box.width - 24, box.height - 68)
    if text:
        wrap(canvas, body, text, theme.regular(24), align="centre")
    else:
        canvas.icon(body.centre, 92, gate, theme.RULE)


def empty_place(canvas: Canvas, words: str) -> None:
    canvas.rect(canvas.box, outline=theme.RULE, width=4, radius=14)
    wrap(canvas, canvas.box.inset(12), words, theme.bold(28), theme.FADED, "centre")


def _highlight(canvas: Canvas) -> None:
    canvas.rect(canvas.box, theme.GLOW, theme.INK, 5, 20)


@contextmanager
def card_place(canvas: Canvas, column: Box, heading: str, chosen: bool) -> Iterator[Box]:
    """Gives the box for a card under its heading. A chosen one is highlighted and ticked."""
    if chosen:
        canvas.stamp(column, _highlight)
    label = Box(column.x + 8, column.y + 8, column.width - 16, 38)
    fit(canvas, label, heading, theme.heavy(26), align="centre")
    box = Box(column.x + 14, column.y + 50, column.width - 28, column.height - 68)
    yield box
    if chosen:
        canvas.icon((box.right - 8, box.bottom - 8), 52, parts.tick)


def face(canvas: Canvas, box: Box, card: Card, text: str, photos: Photos) -> None:
    """A card's photograph if there is one, or else its name and text."""
    if photo := photos.get(card.picture or ""):
        canvas.photo(box, photo)
    else:
        canvas.stamp(box, card_front, card.name, text)
