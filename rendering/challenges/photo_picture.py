"""A host's picture or an entrant's proof, in the frame that every picture has."""

from io import BytesIO

from PIL import Image

from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Size
from rendering.core.scene import Scene


class PhotoScene(Scene, frozen=True):
    photo: bytes
    caption: str  # its alt text

    name = "photo"

    @property
    def size(self) -> Size:
        with Image.open(BytesIO(self.photo)) as image:
            return theme.WIDTH, min(720, max(120, theme.WIDTH * image.height // image.width))

    def describe(self) -> str:
        return self.caption

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page)
        canvas.photo(canvas.box.inset(4), self.photo)
