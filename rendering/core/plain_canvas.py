"""The canvas that draws everything afresh, at any scale."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from rendering.core import shapes
from rendering.core.canvas import ANCHORS, ICON_GRID, Align, Args, Canvas
from rendering.core.fonts import SUPERSAMPLE, legible, typeface
from rendering.core.geometry import Box, Point, Size
from rendering.core.lettering import is_mixed, mixed_line
from rendering.core.photo import fitted
from rendering.core.theme import Colour, Font


class PlainCanvas(Canvas):
    def __init__(self, image: Image.Image, size: Size, scale: float, origin: Point = (0, 0)):
        super().__init__(size)
        self._image = image
        self._scale = scale
        self._origin = origin

    def backdrop(self, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        art(self, *args)

    def patch(self, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        art(self, *args)

    def stamp(self, box: Box, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        origin = self._pixel((round(box.x), round(box.y)))
        art(
            PlainCanvas(self._image, (round(box.width), round(box.height)), self._scale, origin),
            *args,
        )

    def icon(
        self, centre: Point, size: int, art: Callable[[Canvas, *Args], None], *args: *Args
    ) -> None:
        origin = self._pixel((round(centre[0] - size / 2), round(centre[1] - size / 2)))
        scale = self._scale * size / ICON_GRID
        art(PlainCanvas(self._image, (ICON_GRID, ICON_GRID), scale, origin), *args)

    def photo(self, box: Box, photo: bytes) -> None:
        image = fitted(photo, (round(box.width * self._scale), round(box.height * self._scale)))
        x, y = self._pixel(box.centre)
        self._image.paste(image, (x - image.width // 2, y - image.height // 2))

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self._origin
        return round(x + point[0] * self._scale), round(y + point[1] * self._scale)

    def _paint(
        self, shape: shapes.Shape, points: Sequence[Point], ink: Colour, width: float, radius: float
    ) -> None:
        pixels = [self._pixel(point) for point in points]
        stroke = max(1, round(width * self._scale)) if width else 0
        shape(ImageDraw.Draw(self._image), pixels, ink, stroke, round(radius * self._scale))

    def _write(self, at: tuple[int, int], text: str, font: Font, ink: Colour, align: Align) -> None:
        if is_mixed(text, font):
            line, left, top = mixed_line(text, font, ink, align, SUPERSAMPLE)
            width, height = (round(side * self._scale / SUPERSAMPLE) for side in line.size)
            line = line.resize((width, height))
            self._image.paste(line, self._pixel((at[0] + left, at[1] + top)), line)
            return
        ImageDraw.Draw(self._image).text(
            self._pixel(at),
            legible(text, font),
            ink,
            typeface(font.file, max(1, round(font.size * self._scale))),
            ANCHORS[align],
        )
