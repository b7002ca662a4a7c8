"""A picture as a value, and the two ways to turn it into a PNG."""

import struct
from io import BytesIO
from typing import ClassVar

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

from games.core.game import Value
from rendering.core.cached_canvas import CachedCanvas, NotCached, PatchCanvas
from rendering.core.canvas import Canvas
from rendering.core.fonts import SUPERSAMPLE
from rendering.core.geometry import Size
from rendering.core.plain_canvas import PlainCanvas
from rendering.core.theme import PARCHMENT, Colour
from rendering.core.words import clipped

ALT_LIMIT = 1024
_SMALL = 99 * 1024  # bytes; a larger picture is worth compressing harder
_SIGNATURE, _PALETTE = b"\x89PNG\r\n\x1a\n", 3  # of a PNG file, and its colour type


class Scene(Value, frozen=True):
    """All that one picture shows, taken from a view and events. Subclasses add the fields."""

    # Flat colours beyond the theme's. One that is not listed is shown as its nearest neighbour.
    colours: ClassVar[tuple[Colour, ...]] = ()

    @property
    def name(self) -> str:
        """The file's stem."""
        raise NotImplementedError

    @property
    def size(self) -> Size:
        raise NotImplementedError

    @property
    def is_all_patches(self) -> bool:
        """Whether `draw` calls nothing but `backdrop` and `patch`."""
        return False

    def describe(self) -> str:
        """Words that can stand in for the picture, the most important first."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def alt(self) -> str:
        return clipped(self.describe(), ALT_LIMIT)


def compose(scene: Scene) -> Image.Image:
    """The scene as a palette image."""
    canvas = CachedCanvas(scene.size, scene.colours)
    scene.draw(canvas)
    return canvas.finish()


def encode(image: Image.Image) -> bytes:
    """A palette image as a PNG. ISA-L compresses as well as Pillow's level 2, five times faster."""
    # Each row follows a zero, for "no filter". Padding puts one after each row instead.
    rows = b"\0" + image.tobytes("raw", "P", image.width + 1)
    pixels, file = isal_zlib.compress(memoryview(rows)[:-1]), BytesIO()
    if len(pixels) > _SMALL:
        image.save(file, "PNG")
        return file.getvalue()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">2I5B", *image.size, 8, _PALETTE, 0, 0, 0))
    putchunk(file, b"PLTE", bytes(image.getpalette() or bytes(3)))
    putchunk(file, b"IDAT", pixels)
    putchunk(file, b"IEND")
    return file.getvalue()


def render(scene: Scene) -> bytes:
    """A palette PNG, from cached parts. Call it from a worker thread, not the event loop."""
    return encode(compose(scene))


def render_if_ready(scene: Scene) -> bytes | None:
    """The same PNG, if all its parts are cached. That is quick enough for the event loop."""
    if not scene.is_all_patches:
        return None
    canvas = PatchCanvas(scene.size, scene.colours)
    try:
        scene.draw(canvas)
    except NotCached:
        return None
    return encode(canvas.finish())


def render_plain(scene: Scene) -> bytes:
    """The baseline for tests and benchmarks: drawn from nothing, with Pillow's defaults."""
    width, height = scene.size
    image = Image.new("RGB", (width * SUPERSAMPLE, height * SUPERSAMPLE), PARCHMENT)
    scene.draw(PlainCanvas(image, scene.size, SUPERSAMPLE))
    file = BytesIO()
    image.reduce(SUPERSAMPLE).save(file, "PNG")
    return file.getvalue()
