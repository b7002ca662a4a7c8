"""The picture of a passage in somebody's rulebook."""

from io import BytesIO

from PIL import Image

from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Size
from rendering.core.scene import Scene


class PassagePicture(Scene, frozen=True):
    """Part of a page, as wide as a message."""

    page: int
    text: str
    picture: bytes

    @property
    def name(self) -> str:
        return f"page-{self.page}"

    @property
    def size(self) -> Size:
        width, height = Image.open(BytesIO(self.picture)).size
        scale = min(theme.WIDTH / width, theme.WIDTH / height, 1)
        return max(1, round(width * scale)), max(1, round(height * scale))

    def describe(self) -> str:
        return f"Part of page {self.page}: {self.text}"

    def draw(self, canvas: Canvas) -> None:
        canvas.photo(canvas.box, self.picture)
