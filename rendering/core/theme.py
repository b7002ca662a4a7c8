"""Parchment and ink. Pictures are opaque and framed, so they read on light and dark themes."""

from typing import NamedTuple

Colour = tuple[int, int, int]

WIDTH = 720  # twice a phone's 360 px: text of size 24 is the smallest that reads there

PARCHMENT = (240, 226, 194)
PAPER = (253, 247, 231)
SAND = (224, 203, 160)
RULE = (192, 166, 120)
FADED = (110, 88, 64)  # secondary text, still 4.5:1 on parchment
INK = (48, 34, 26)
WHITE = (255, 255, 255)

NIGHT = (30, 56, 78)  # title bands
CRIMSON = (164, 40, 40)
GOLD = (222, 168, 52)
GLOW = (252, 228, 148)  # behind whatever is chosen or new
TEAL = (24, 110, 104)
SEA = (172, 204, 200)
BROWN = (146, 96, 52)

BLUE = (40, 98, 186)
RED = (204, 56, 44)
GREEN = (50, 130, 62)
YELLOW = (246, 204, 48)
PURPLE = (120, 68, 152)
ORANGE = (228, 126, 40)
GREY = (150, 148, 144)
BLACK = (28, 28, 34)

# Wooden pieces and dice, by the names that games give them.
PIECES = {
    "blue": BLUE,
    "red": RED,
    "green": GREEN,
    "yellow": YELLOW,
    "purple": PURPLE,
    "orange": ORANGE,
    "grey": GREY,
    "brown": BROWN,
    "black": BLACK,
    "white": WHITE,
}
COLOURS = (
    *(PARCHMENT, PAPER, SAND, RULE, FADED, INK, NIGHT, CRIMSON, GOLD, GLOW, TEAL, SEA),
    *PIECES.values(),
)
SEATS = (BLUE, RED, GREEN, PURPLE, ORANGE, BLACK)


class Font(NamedTuple):
    file: str
    size: int


def regular(size: int) -> Font:
    return Font("Lato-Regular.ttf", size)


def bold(size: int) -> Font:
    return Font("Lato-Bold.ttf", size)


def heavy(size: int) -> Font:
    return Font("Lato-Black.ttf", size)


def serif(size: int) -> Font:
    return Font("Vollkorn-Bold-Lining.ttf", size)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def ink_on(fill: Colour) -> Colour:
    """The text colour that reads on a fill."""
    red, green, blue = fill
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else WHITE
