"""Pictures that are one photograph."""

from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Size
from rendering.core.photo import size_of
from rendering.core.scene import Scene


class PhotoScene(Scene, frozen=True):
    """A photograph at its own size."""

    photo: bytes
    caption: str  # its alt text

    @property
    def name(self) -> str:
        return "photo"

    @property
    def size(self) -> Size:
        return size_of(self.photo)

    def describe(self) -> str:
        return self.caption

    def draw(self, canvas: Canvas) -> None:
        canvas.photo(canvas.box, self.photo)


class FramedPhotoScene(PhotoScene, frozen=True):
    """A photograph with the width and the frame that drawn pictures have."""

    @property
    def size(self) -> Size:
        width, height = size_of(self.photo)
        return theme.WIDTH, min(720, max(120, theme.WIDTH * height // width))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page)
        canvas.photo(canvas.box.inset(4), self.photo)


class PassageScene(PhotoScene, frozen=True):
    """Part of a page of somebody's rulebook, no wider than a message. Its text is the caption."""

    page: int

    @property
    def name(self) -> str:
        return f"page-{self.page}"

    @property
    def size(self) -> Size:
        width, height = size_of(self.photo)
        scale = min(theme.WIDTH / width, theme.WIDTH / height, 1)
        return max(1, round(width * scale)), max(1, round(height * scale))

    def describe(self) -> str:
        return f"Part of page {self.page}: {self.caption}"
