"""Telling what lies on a table, or is printed on a page, from what is behind it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from math import dist

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]  # clockwise from the top left
Run = tuple[int, int, int]  # a row of pixels: its y, its first x, and the x after its last


@dataclass
class Shape:
    runs: list[Run]

    @cached_property
    def area(self) -> int:
        return sum(end - start for _, start, end in self.runs)

    @cached_property
    def _ends(self) -> list[Point]:
        return [(x, y + down) for y, *xs in self.runs for x in xs for down in (0, 1)]

    @cached_property
    def quad(self) -> Quad:
        """Its corners, if it is a rectangle seen more or less straight."""
        ends = self._ends
        return (
            min(ends, key=lambda p: p[0] + p[1]),
            max(ends, key=lambda p: p[0] - p[1]),
            max(ends, key=lambda p: p[0] + p[1]),
            min(ends, key=lambda p: p[0] - p[1]),
        )

    def completed(self) -> Quad:
        """Its corners, if the bottom right is missing: there its right and bottom edges meet."""
        a, b, _, d = self.quad
        guess = (b[0] + d[0] - a[0], b[1] + d[1] - a[1])

        def edge_from(corner: Point) -> Point:
            reach = 0.05 * dist(a, corner) * dist(corner, guess)
            near = (p for p in self._ends if abs(_cross(corner, guess, p)) <= reach)
            return max(near, key=sum)

        right, bottom = edge_from(b), edge_from(d)
        before, after = _cross(d, bottom, b), _cross(d, bottom, right)
        if before == after:
            return a, b, guess, d
        share = before / (before - after)
        met = (b[0] + (right[0] - b[0]) * share, b[1] + (right[1] - b[1]) * share)
        return a, b, met if dist(met, guess) < 0.1 * dist(a, guess) else guess, d

    def misfit(self, quad: Quad, size: tuple[int, int]) -> float:
        """How much of it is outside a quadrilateral, or missing from it, as a share of its area."""
        outline = Image.new("L", size)
        ImageDraw.Draw(outline).polygon([(x - 0.5, y - 0.5) for x, y in quad], 255)
        return ImageChops.difference(outline, _mask([self], size)).histogram()[255] / self.area


def _cross(start: Point, end: Point, point: Point) -> float:
    """How far a point is to one side of a line, times the line's length."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def sides(quad: Quad) -> tuple[float, float]:
    a, b, c, d = quad
    return (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2


def centre(quad: Quad) -> Point:
    return sum(x for x, _ in quad) / 4, sum(y for _, y in quad) / 4


def _mask(shapes: Iterable[Shape], size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", size)
    for shape in shapes:
        for y, start, end in shape.runs:
            mask.paste(255, (start, y, end, y + 1))
    return mask


def _connected(mask: Image.Image) -> list[Shape]:
    pixels, (width, height) = mask.tobytes(), mask.size
    runs: list[Run] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = index = parents[parents[index]]
        return index

    above = 0
    for y in range(height):
        first = len(runs)
        for found in re.finditer(b"\xff+", pixels[y * width : (y + 1) * width]):
            runs.append((y, *found.span()))
            parents.append(len(parents))
            while above < first and runs[above][2] <= found.start():
                above += 1
            for other in range(above, first):
                if runs[other][1] >= found.end():
                    break
                parents[root(len(runs) - 1)] = root(other)
        above = first
    groups: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        groups.setdefault(root(index), []).append(run)
    return [Shape(group) for group in groups.values()]


def _background(image: Image.Image, rim: Image.Image) -> Image.Image:
    """The colours round the picture's rim, blended across it, since light is never even."""
    (width, height), swatches = image.size, Image.new("RGB", (3, 3))
    for x, y in ((x, y) for x in range(3) for y in range(3)):
        box = (x * width // 3, y * height // 3, (x + 1) * width // 3, (y + 1) * height // 3)
        box = (0, 0, width, height) if x == y == 1 else box
        swatches.putpixel((x, y), tuple(ImageStat.Stat(image.crop(box), rim.crop(box)).median))
    return swatches.resize(image.size, Image.Resampling.BILINEAR)


def foreground(image: Image.Image) -> list[Shape]:
    """Solid shapes, largest first. There are none if the picture has no plain margin."""
    (width, height), rim = image.size, Image.new("L", image.size, 255)
    rim.paste(0, (4, 4, width - 4, height - 4))
    bands = ImageChops.difference(image, _background(image, rim)).split()
    contrast = reduce(ImageChops.lighter, bands)
    levels = [level for level, count in enumerate(contrast.histogram(rim)) for _ in range(count)]
    grain = levels[len(levels) * 9 // 10]
    if grain > 40:
        return []
    behind = contrast.point(lambda level: 255 * (level <= 12 + 1.6 * grain))
    outside = [
        shape
        for shape in _connected(behind)
        if any(y in (0, height - 1) or start == 0 or end == width for y, start, end in shape.runs)
    ]
    solid = ImageChops.invert(_mask(outside, image.size))
    # Thin things go: crop marks, a footer's words, the grain of a table.
    solid = solid.filter(ImageFilter.MinFilter(7)).filter(ImageFilter.MaxFilter(7))
    shapes = sorted(_connected(solid), key=lambda shape: -shape.area)
    return [shape for shape in shapes if shape.area >= shapes[0].area / 12]


def straightened(image: Image.Image, quad: Quad) -> Image.Image:
    """What lies within four corners, as if seen from straight above."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
    width, height = (max(1, round(side)) for side in sides(quad))
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    spread = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) or 1
    g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / spread
    h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / spread
    across = ((x1 - x0 + g * x1) / width, (x3 - x0 + h * x3) / height, x0)
    down = ((y1 - y0 + g * y1) / width, (y3 - y0 + h * y3) / height, y0)
    matrix = (*across, *down, g / width, h / height)
    bicubic = Image.Resampling.BICUBIC
    return image.transform((width, height), Image.Transform.PERSPECTIVE, matrix, bicubic)
