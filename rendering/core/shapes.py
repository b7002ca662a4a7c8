"""Pillow's hard-edged drawing calls. Points and lengths are in the target image's pixels."""

from collections.abc import Callable, Sequence

from PIL.ImageDraw import ImageDraw

from rendering.core.theme import Colour

Pixels = Sequence[tuple[int, int]]
# The last two are the stroke's width (0 fills the shape) and the corners' radius.
Shape = Callable[[ImageDraw, Pixels, Colour | int, int, int], None]


def rectangle(draw: ImageDraw, corners: Pixels, ink: Colour | int, width: int, radius: int) -> None:
    (left, top), (right, bottom) = corners
    if right > left and bottom > top:
        box = (left, top, right - 1, bottom - 1)
        radius = min(radius, (right - left) // 2 - 1, (bottom - top) // 2 - 1)
        draw.rounded_rectangle(box, max(radius, 0), None if width else ink, ink, width)


def ellipse(draw: ImageDraw, corners: Pixels, ink: Colour | int, width: int, radius: int) -> None:
    (left, top), (right, bottom) = corners
    if right > left and bottom > top:
        draw.ellipse((left, top, right - 1, bottom - 1), None if width else ink, ink, width)


def path(draw: ImageDraw, points: Pixels, ink: Colour | int, width: int, radius: int) -> None:
    if not width:
        draw.polygon(points, ink)
        return
    draw.line(points, ink, width)
    for point in points:
        draw.circle(point, (width - 1) / 2, ink)
