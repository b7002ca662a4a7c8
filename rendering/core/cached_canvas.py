"""The fast canvas: each shape, word and part is supersampled once, and from then on pasted."""

import math
from collections.abc import Callable, Sequence
from hashlib import blake2b

from PIL import Image, ImageDraw

from rendering.core import shapes
from rendering.core.cache import SPRITES, Sprite
from rendering.core.canvas import ANCHORS, ICON_GRID, Align, Args, Canvas
from rendering.core.fonts import SUPERSAMPLE, legible, typeface
from rendering.core.geometry import Box, Point, Size
from rendering.core.palette import to_palette
from rendering.core.photo import fitted, reduced
from rendering.core.theme import PARCHMENT, Colour, Font

_BLEED = 8  # room around a part for its outline and shadow


class CachedCanvas(Canvas):
    def __init__(self, image: Image.Image, size: Size, bleed: int = 0) -> None:
        super().__init__(image, size, 1, (bleed, bleed))
        self._bleed = bleed
        self._colours: tuple[Colour, ...] = ()
        self._photos: list[Image.Image] = []

    @classmethod
    def blank(cls, size: Size, colours: tuple[Colour, ...]) -> "CachedCanvas":
        canvas = cls(Image.new("RGB", size, PARCHMENT), size)
        canvas._colours = colours
        return canvas

    def finish(self) -> Image.Image:
        return to_palette(self.image, self._colours, self._photos)

    def backdrop(self, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        def draw() -> Sprite:
            canvas = CachedCanvas.blank(self._size, self._colours)
            art(canvas, *args)
            return Sprite(canvas.finish())  # a quarter of the memory of RGB

        key = ("backdrop", art, self._size, self._colours, args)
        self.image = SPRITES.get(key, draw).image.convert("RGB")

    def stamp(self, box: Box, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        size = round(box.width), round(box.height)

        def draw() -> Sprite:
            image = Image.new("RGBA", (size[0] + 2 * _BLEED, size[1] + 2 * _BLEED))
            art(CachedCanvas(image, size, _BLEED), *args)
            return _trimmed(image)

        self._lay(SPRITES.get(("stamp", art, size, args), draw), round(box.x), round(box.y))

    def icon(
        self, centre: Point, size: int, art: Callable[[Canvas, *Args], None], *args: *Args
    ) -> None:
        def draw() -> Sprite:
            side, margin = (size + 2 * _BLEED) * SUPERSAMPLE, _BLEED * SUPERSAMPLE
            image = Image.new("RGBA", (side, side))
            scale = SUPERSAMPLE * size / ICON_GRID
            art(Canvas(image, (ICON_GRID, ICON_GRID), scale, (margin, margin)), *args)
            return _trimmed(image.reduce(SUPERSAMPLE))

        sprite = SPRITES.get(("icon", art, size, args), draw)
        self._lay(sprite, round(centre[0] - size / 2), round(centre[1] - size / 2))

    def photo(self, box: Box, photo: bytes) -> None:
        size = round(box.width), round(box.height)
        key = ("photo", blake2b(photo).digest(), size)
        image = SPRITES.get(key, lambda: Sprite(reduced(fitted(photo, size)))).image
        x, y = self._pixel(box.centre)
        corner = x - image.width // 2, y - image.height // 2
        self.image.paste(image, corner)
        self._photos.append(image)

    def _lay(self, sprite: Sprite, x: int, y: int) -> None:
        corner = x + sprite.left + self._bleed, y + sprite.top + self._bleed
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite.image, corner)
        else:
            self.image.paste(sprite.image, corner, sprite.image)

    def _ink(self, mask: Sprite, x: int, y: int, ink: Colour) -> None:
        corner = x + mask.left + self._bleed, y + mask.top + self._bleed
        self.image.paste(ink, corner, mask.image)

    def _paint(
        self, shape: shapes.Shape, points: Sequence[Point], ink: Colour, width: float, radius: float
    ) -> None:
        # Relative to its own corner, so that one mask serves the shape wherever it lies.
        margin = math.ceil(width / 2) + 1
        left = math.floor(min(x for x, _ in points)) - margin
        top = math.floor(min(y for _, y in points)) - margin
        pixels = tuple(
            (round((x - left) * SUPERSAMPLE), round((y - top) * SUPERSAMPLE)) for x, y in points
        )

        def draw() -> Sprite:
            across = max(x for x, _ in pixels) // SUPERSAMPLE + margin + 1
            down = max(y for _, y in pixels) // SUPERSAMPLE + margin + 1
            mask = Image.new("L", (across * SUPERSAMPLE, down * SUPERSAMPLE))
            stroke = max(1, round(width * SUPERSAMPLE)) if width else 0
            shape(ImageDraw.Draw(mask), pixels, 255, stroke, round(radius * SUPERSAMPLE))
            return Sprite(mask.reduce(SUPERSAMPLE))

        self._ink(SPRITES.get((shape, pixels, width, radius), draw), left, top, ink)

    def _write(
        self, at: tuple[int, int], text: str, font: Font, ink: Colour, align: Align, spread: int
    ) -> None:
        key = ("text", text, font, align, spread)
        self._ink(SPRITES.get(key, lambda: _lettering(text, font, align, spread)), *at, ink)


def _trimmed(image: Image.Image) -> Sprite:
    bounds = image.getbbox() or (0, 0, 1, 1)
    return Sprite(image.crop(bounds), bounds[0] - _BLEED, bounds[1] - _BLEED)


def _lettering(text: str, font: Font, align: Align, spread: int) -> Sprite:
    face = typeface(font.file, font.size * SUPERSAMPLE)
    line, anchor, stroke = legible(text, font), ANCHORS[align], spread * SUPERSAMPLE
    bounds = face.getbbox(line, anchor=anchor, stroke_width=stroke)
    left, top, right, bottom = (math.floor(edge / SUPERSAMPLE) for edge in bounds)
    mask = Image.new("L", ((right - left + 1) * SUPERSAMPLE, (bottom - top + 1) * SUPERSAMPLE))
    at = -left * SUPERSAMPLE, -top * SUPERSAMPLE
    ImageDraw.Draw(mask).text(at, line, 255, face, anchor, stroke_width=stroke)
    return Sprite(mask.reduce(SUPERSAMPLE), left, top)
