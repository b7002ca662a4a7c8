"""The fast canvas: each shape, word and part is supersampled once, and from then on pasted."""

import math
from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b

from PIL import Image, ImageDraw

from rendering.core import shapes
from rendering.core.cache import SPRITES, Sprite
from rendering.core.canvas import ANCHORS, ICON_GRID, Align, Args, Canvas
from rendering.core.fonts import SUPERSAMPLE, legible, typeface
from rendering.core.geometry import Box, Point, Size
from rendering.core.layers import Layer, flatten, patch_of, patched, repainted
from rendering.core.lettering import is_mixed, mixed_line
from rendering.core.photo import fitted, reduced
from rendering.core.plain_canvas import PlainCanvas
from rendering.core.theme import PARCHMENT, Colour, Font

_BLEED = 8  # room around a part for its outline and shadow


class CachedCanvas(Canvas):
    def __init__(self, size: Size, colours: tuple[Colour, ...] = ()) -> None:
        super().__init__(size)
        self._colours = colours
        self._backdrop: Sprite | None = None
        self._patches: list[Sprite] = []
        self._layers: list[Layer] = []

    def finish(self) -> Image.Image:
        """The picture, as a palette image."""
        if self._backdrop:
            return patched(self._backdrop, self._patches, self._layers, self._colours)
        return repainted(self._ground(), self._layers, self._colours)

    def _sprite(self, key: Hashable, draw: Callable[[], Sprite]) -> Sprite:
        return SPRITES.get(key, draw)

    def _ground(self) -> Image.Image:
        return self._backdrop.image if self._backdrop else Image.new("RGB", self._size, PARCHMENT)

    def backdrop(self, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        def draw() -> Sprite:
            canvas = CachedCanvas(self._size, self._colours)
            art(canvas, *args)
            return Sprite(repainted(canvas._ground(), canvas._layers, self._colours))

        self._backdrop = self._sprite(("backdrop", art, self._size, self._colours, args), draw)
        self._layers.clear()

    def patch(self, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        backdrop = self._backdrop
        assert backdrop, "a patch goes on a backdrop"

        def draw() -> Sprite:
            canvas = CachedCanvas(self._size)
            art(canvas, *args)
            return patch_of(backdrop, canvas._layers, self._colours)

        self._patches.append(self._sprite(("patch", backdrop.serial, art, args), draw))

    def stamp(self, box: Box, art: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        size = round(box.width), round(box.height)

        def draw() -> Sprite:
            image = Image.new("RGBA", (size[0] + 2 * _BLEED, size[1] + 2 * _BLEED))
            canvas = CachedCanvas(size)
            art(canvas, *args)
            flatten(image, canvas._layers, -_BLEED, -_BLEED)
            return _trimmed(image)

        self._lay(self._sprite(("stamp", art, size, args), draw), round(box.x), round(box.y))

    def icon(
        self, centre: Point, size: int, art: Callable[[Canvas, *Args], None], *args: *Args
    ) -> None:
        def draw() -> Sprite:
            side, margin = (size + 2 * _BLEED) * SUPERSAMPLE, _BLEED * SUPERSAMPLE
            image = Image.new("RGBA", (side, side))
            scale = SUPERSAMPLE * size / ICON_GRID
            art(PlainCanvas(image, (ICON_GRID, ICON_GRID), scale, (margin, margin)), *args)
            return _trimmed(image.reduce(SUPERSAMPLE))

        sprite = self._sprite(("icon", art, size, args), draw)
        self._lay(sprite, round(centre[0] - size / 2), round(centre[1] - size / 2))

    def photo(self, box: Box, photo: bytes) -> None:
        size = round(box.width), round(box.height)
        key = ("photo", blake2b(photo).digest(), size)
        sprite = self._sprite(key, lambda: Sprite(reduced(fitted(photo, size))))
        (x, y), (width, height) = box.centre, sprite.image.size
        self._lay(sprite, round(x - width / 2), round(y - height / 2))

    def _lay(self, sprite: Sprite, x: int, y: int, ink: Colour | None = None) -> None:
        left, top, (width, height) = x + sprite.left, y + sprite.top, sprite.image.size
        self._layers.append(Layer(sprite, (left, top, left + width, top + height), ink))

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

        self._lay(self._sprite((shape, pixels, width, radius), draw), left, top, ink)

    def _write(self, at: tuple[int, int], text: str, font: Font, ink: Colour, align: Align) -> None:
        key = ("text", text, font, align)
        if is_mixed(text, font):
            self._lay(self._sprite((*key, ink), lambda: _mixed(text, font, ink, align)), *at)
        else:
            self._lay(self._sprite(key, lambda: _lettering(text, font, align)), *at, ink)


class NotCached(Exception):
    """The picture needs more than its backdrop and patches that were drawn before."""


class PatchCanvas(CachedCanvas):
    """It only pastes ready patches on a ready backdrop, so it takes a short and known time."""

    def _sprite(self, key: Hashable, draw: Callable[[], Sprite]) -> Sprite:
        try:
            return SPRITES[key]
        except KeyError:
            raise NotCached from None

    def _lay(self, sprite: Sprite, x: int, y: int, ink: Colour | None = None) -> None:
        raise NotCached


def _trimmed(image: Image.Image) -> Sprite:
    bounds = image.getbbox() or (0, 0, 1, 1)
    return Sprite(image.crop(bounds), bounds[0] - _BLEED, bounds[1] - _BLEED)


def _mixed(text: str, font: Font, ink: Colour, align: Align) -> Sprite:
    image, left, top = mixed_line(text, font, ink, align, SUPERSAMPLE)
    image = image.reduce(SUPERSAMPLE)
    bounds = image.getbbox() or (0, 0, 1, 1)
    return Sprite(image.crop(bounds), left + bounds[0], top + bounds[1])


def _lettering(text: str, font: Font, align: Align) -> Sprite:
    face = typeface(font.file, font.size * SUPERSAMPLE)
    line, anchor = legible(text, font), ANCHORS[align]
    bounds = face.getbbox(line, anchor=anchor)
    left, top, right, bottom = (math.floor(edge / SUPERSAMPLE) for edge in bounds)
    mask = Image.new("L", ((right - left + 1) * SUPERSAMPLE, (bottom - top + 1) * SUPERSAMPLE))
    at = -left * SUPERSAMPLE, -top * SUPERSAMPLE
    ImageDraw.Draw(mask).text(at, line, 255, face, anchor)
    return Sprite(mask.reduce(SUPERSAMPLE), left, top)
