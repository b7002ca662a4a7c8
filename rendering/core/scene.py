"""A picture as a value, and the two ways to turn it into a PNG."""

from io import BytesIO
from typing import ClassVar

from PIL import Image

from games.core.game import Value
from rendering.core.cached_canvas import CachedCanvas
from rendering.core.canvas import Canvas
from rendering.core.fonts import SUPERSAMPLE
from rendering.core.geometry import Size
from rendering.core.plain_canvas import PlainCanvas
from rendering.core.theme import PARCHMENT, Colour
from rendering.core.words import clipped

ALT_LIMIT = 1024
_SMALL = 100 * 1024  # bytes; a larger picture is worth compressing harder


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
    # Level 2 takes a third of the default's time, and is a quarter larger.
    for level in (2, 6):
        file = BytesIO()
        image.save(file, "PNG", compress_level=level)
        if file.tell() < _SMALL:
            break
    return file.getvalue()


def render(scene: Scene) -> bytes:
    """A palette PNG, from cached parts. Call it from a worker thread, not the event loop."""
    return encode(compose(scene))


def render_plain(scene: Scene) -> bytes:
    """The baseline for tests and benchmarks: drawn from nothing, with Pillow's defaults."""
    width, height = scene.size
    image = Image.new("RGB", (width * SUPERSAMPLE, height * SUPERSAMPLE), PARCHMENT)
    scene.draw(PlainCanvas(image, scene.size, SUPERSAMPLE))
    file = BytesIO()
    image.reduce(SUPERSAMPLE).save(file, "PNG")
    return file.getvalue()
