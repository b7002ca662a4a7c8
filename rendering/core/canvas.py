"""What scenes draw on. `PlainCanvas` draws afresh, and `CachedCanvas` pastes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, TypeVarTuple

from rendering.core import shapes
from rendering.core.geometry import Box, Point, Size
from rendering.core.theme import INK, Colour, Font

Args = TypeVarTuple("Args")
Align = Literal["left", "centre", "right"]

ICON_GRID = 100
ANCHORS = {"left": "ls", "centre": "ms", "right": "rs"}


def baseline(at: Point, font: Font) -> tuple[int, int]:
    """Where text stands so that its capitals and digits are centred on `at`."""
    return round(at[0]), round(at[1] + font.size * 0.35)


class Canvas(ABC):
    """Art, for `backdrop`, `patch`, `stamp` and `icon`, is a plain function `art(canvas, *args)`.

    It must depend on its hashable arguments alone, because they are the key of its cached image.
    """

    def __init__(self, size: Size) -> None:
        self.box = Box(0, 0, *size)
        self._size = size

    def rect(
        self,
        box: Box,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        radius: float = 0,
    ) -> None:
        corners = ((box.x, box.y), (box.right, box.bottom))
        if fill:
            self._paint(shapes.rectangle, corners, fill, 0, radius)
        if outline:
            self._paint(shapes.rectangle, corners, outline, width, radius)

    def ellipse(
        self, box: Box, fill: Colour | None = None, outline: Colour | None = None, width: float = 2
    ) -> None:
        corners = ((box.x, box.y), (box.right, box.bottom))
        if fill:
            self._paint(shapes.ellipse, corners, fill, 0, 0)
        if outline:
            self._paint(shapes.ellipse, corners, outline, width, 0)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self.ellipse(Box.around(centre, 2 * radius), fill, outline, width)

    def line(self, points: Sequence[Point], colour: Colour = INK, width: float = 2) -> None:
        """A path with round ends and joints."""
        if points:
            self._paint(shapes.path, points, colour, width, 0)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        if fill:
            self._paint(shapes.path, points, fill, 0, 0)
        if outline:
            self.line([*points, points[0]], outline, width)

    def text(
        self,
        at: Point,
        text: str,
        font: Font,
        colour: Colour = INK,
        align: Align = "left",
    ) -> None:
        """One line, centred on `at` vertically. Text of unknown length goes through `fit`."""
        self._write(baseline(at, font), text, font, colour, align)

    @abstractmethod
    def backdrop(self, art: Callable[["Canvas", *Args], None], *args: *Args) -> None:
        """Everything static. It replaces the whole picture, so it comes first. It may nest."""

    @abstractmethod
    def patch(self, art: Callable[["Canvas", *Args], None], *args: *Args) -> None:
        """A part of the backdrop that varies. Nothing else may touch the box around it."""

    @abstractmethod
    def stamp(self, box: Box, art: Callable[["Canvas", *Args], None], *args: *Args) -> None:
        """A part that recurs. Its canvas is the box, from (0, 0), with 8 px to spare all round."""

    @abstractmethod
    def icon(
        self, centre: Point, size: int, art: Callable[["Canvas", *Args], None], *args: *Args
    ) -> None:
        """Art drawn on a grid of 100 by 100, shown `size` pixels square."""

    @abstractmethod
    def photo(self, box: Box, photo: bytes) -> None:
        """A photograph, whole and centred in the box. Not for use inside art."""

    @abstractmethod
    def _paint(
        self, shape: shapes.Shape, points: Sequence[Point], ink: Colour, width: float, radius: float
    ) -> None: ...

    @abstractmethod
    def _write(
        self, at: tuple[int, int], text: str, font: Font, ink: Colour, align: Align
    ) -> None: ...
