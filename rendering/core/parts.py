"""Components that any game's pictures can use."""

from rendering.core import theme
from rendering.core.canvas import Align, Canvas
from rendering.core.fonts import text_width
from rendering.core.geometry import Box, Point, outline, polar, smooth
from rendering.core.text import fit
from rendering.core.theme import Colour, Font, ink_on, mix

BAND = 68  # the height of a page's title band

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid


def page(canvas: Canvas, title: str = "") -> None:
    """Framed parchment, under a band if it has a title. Use it as a backdrop, or begin one."""
    canvas.rect(canvas.box, theme.PARCHMENT)
    if title:
        band(canvas)
        band_title(canvas, title, canvas.box.width - 48)
    frame(canvas)


def banded_page(canvas: Canvas) -> None:
    """A page whose band is empty, so that one backdrop serves every `band_title`."""
    canvas.rect(canvas.box, theme.PARCHMENT)
    band(canvas)
    frame(canvas)


def band(canvas: Canvas) -> None:
    canvas.rect(Box(0, 0, canvas.box.width, BAND), theme.NIGHT)
    canvas.rect(Box(0, BAND - 4, canvas.box.width, 4), theme.GOLD)


def frame(canvas: Canvas) -> None:
    """An edge that shows against both of Discord's themes."""
    width, height = canvas.box.width, canvas.box.height
    for y in (0, height - 4):
        canvas.rect(Box(0, y, width, 4), theme.BROWN)
    for x in (0, width - 4):
        canvas.rect(Box(x, 0, 4, height), theme.BROWN)


def band_title(canvas: Canvas, title: str, width: float) -> None:
    """The title, at the left of the band."""
    fit(canvas, Box(24, 2, width, BAND - 4), title, theme.serif(38), theme.PAPER)


def band_note(canvas: Canvas, text: str, width: float = 280) -> None:
    """A few words at the right of the title band, such as the round."""
    box = Box(canvas.box.width - 24 - width, 2, width, BAND - 4)
    fit(canvas, box, text, theme.bold(28), theme.GLOW, "right")


def panel(
    canvas: Canvas,
    box: Box,
    fill: Colour = theme.PAPER,
    outline: Colour = theme.RULE,
    width: float = 2,
    radius: float = 14,
) -> None:
    """A card lying on the parchment."""
    canvas.rect(box.moved(0, 4), theme.SAND, radius=radius)
    canvas.rect(box, fill, outline, width, radius)


def badge(
    canvas: Canvas,
    at: Point,
    text: str,
    fill: Colour = theme.NIGHT,
    size: int = 24,
    align: Align = "centre",
) -> Box:
    """A pill as wide as its short text. Returns the space that it took."""
    font, height = theme.heavy(size), round(size * 1.5)
    width = max(height, round(text_width(text, font) + size))
    left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
    box = Box(left, at[1] - height / 2, width, height)
    canvas.stamp(box, _pill, text, font, fill)
    return box


def _pill(canvas: Canvas, text: str, font: Font, fill: Colour) -> None:
    canvas.rect(canvas.box, fill, radius=canvas.box.height / 2)
    canvas.text(canvas.box.centre, text, font, ink_on(fill), "centre")


def blob(canvas: Canvas, path: str, fill: Colour, width: float = 3) -> None:
    """A rounded, inked shape through points written as `outline` reads them."""
    canvas.polygon(smooth(outline(path), closed=True, passes=2), fill, theme.INK, width)


# The rest is art for `canvas.icon(centre, size, art, ...)`.


def die(canvas: Canvas, colour: Colour, value: int | None = None) -> None:
    """Without a value it is seen corner on, so that it isn't read as a roll."""
    if value is None:
        cube(canvas, colour)
        canvas.ellipse(Box.around((50, 27), 19, 11), ink_on(colour))
        for pip in ((21, 45), (38, 76), (61, 78), (70, 62), (80, 45)):
            canvas.ellipse(Box.around(pip, 10, 13), ink_on(colour))
        return
    canvas.rect(Box(3, 3, 94, 94), mix(colour, theme.INK, 0.5), radius=20)
    canvas.rect(Box(3, 3, 94, 86), colour, radius=20)
    canvas.rect(Box(3, 3, 94, 94), outline=theme.INK, width=4, radius=20)
    if value not in _PIPS:
        canvas.text((50, 48), str(value), theme.heavy(58), ink_on(colour), "centre")
    for cell in _PIPS.get(value, ""):
        row, column = divmod(int(cell), 3)
        canvas.disc((27 + 23 * column, 25 + 22 * row), 9, ink_on(colour))


def cube(canvas: Canvas, colour: Colour) -> None:
    middle = (50, 50)
    corners = [polar(middle, 47, degrees) for degrees in range(-90, 270, 60)]
    canvas.polygon(corners, colour)
    canvas.polygon([corners[5], corners[0], corners[1], middle], mix(colour, theme.PAPER, 0.25))
    canvas.polygon([middle, *corners[1:4]], mix(colour, theme.INK, 0.25))
    canvas.polygon(corners, outline=theme.INK, width=4)


def tick(canvas: Canvas) -> None:
    canvas.disc((50, 50), 48, theme.TEAL)
    canvas.line([(28, 52), (44, 68), (73, 35)], theme.WHITE, 12)


def cross(canvas: Canvas, fill: Colour = theme.CRIMSON) -> None:
    canvas.disc((50, 50), 48, fill)
    canvas.line([(33, 33), (67, 67)], ink_on(fill), 12)
    canvas.line([(67, 33), (33, 67)], ink_on(fill), 12)


def star(canvas: Canvas) -> None:
    points = [polar((50, 54), 23 if n % 2 else 48, 36 * n - 90) for n in range(10)]
    canvas.polygon(points, theme.GOLD, theme.INK, 5)


def seal(canvas: Canvas, text: str = "", fill: Colour = theme.GOLD) -> None:
    """A scalloped medal for points, with up to three characters on it."""
    for colour, radius in ((mix(fill, theme.INK, 0.5), 11), (fill, 8.5)):
        for step in range(16):
            canvas.disc(polar((50, 50), 39, step * 22.5), radius, colour)
    canvas.disc((50, 50), 42, fill)
    canvas.disc((50, 50), 38, theme.GLOW if fill == theme.GOLD else fill)
    size = 50 if len(text) < 3 else 38
    canvas.text((50, 50), text, theme.heavy(size), ink_on(fill), "centre")


def camel(canvas: Canvas) -> None:
    hide = mix(theme.GOLD, theme.BROWN, 0.5)
    for leg in ("30,58 33,76 31,92", "55,58 53,76 56,92"):
        canvas.line(outline(leg), theme.INK, 9)
        canvas.line(outline(leg), theme.BROWN, 4)
    canvas.line(outline("12,46 6,56 6,66"), theme.INK, 4)
    blob(
        canvas,
        "10,52 12,38 20,34 25,16 34,16 39,34 44,16 53,16 59,38 69,46 73,32 72,14 76,5 80,12 "
        "90,12 99,20 97,27 86,26 86,44 79,60 67,65 67,78 66,94 68,96 58,96 59,92 58,78 56,66 "
        "40,68 27,64 22,78 21,94 23,96 13,96 14,92 13,76 14,64",
        hide,
    )
    canvas.polygon(outline("29,36 39,32 50,36 51,56 28,56"), theme.CRIMSON, theme.INK, 3)
    canvas.line(outline("32,50 47,50"), theme.GLOW, 3)
    canvas.disc((84, 18), 2, theme.INK)
