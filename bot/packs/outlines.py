"""Finding four-sided outlines in a picture, with OpenCV. Only a reader's process imports this."""

from collections.abc import Iterator
from math import dist

import cv2
import numpy as np
from cv2.typing import MatLike
from PIL import Image

_SEARCHED_SIDE = 1000
_SMALLEST = 0.003  # of the picture's area
_ENOUGH = 2500  # outlines, which bounds the work on a picture of tiles


class Outline:
    """A rectangle seen in perspective. Its corners go clockwise from the top left."""

    def __init__(self, corners: MatLike) -> None:
        points = corners.reshape(4, 2).astype(np.float32)
        self.centre: tuple[float, float] = tuple(points.mean(axis=0).tolist())
        offsets = points - points.mean(axis=0)
        points = points[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
        # The top is the side that runs most nearly to the right.
        runs = np.roll(points, -1, axis=0) - points
        self.corners = np.roll(points, -np.argmin(abs(np.arctan2(runs[:, 1], runs[:, 0]))), axis=0)
        a, b, c, d = self.corners.tolist()
        self.width, self.height = (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2
        self.area: float = cv2.contourArea(self.corners)
        self.shape = max(self.width, self.height) / max(1, min(self.width, self.height))
        self.skew = max(dist(a, b) / (dist(d, c) + 1), dist(d, c) / (dist(a, b) + 1))
        self.skew = max(self.skew, dist(a, d) / (dist(b, c) + 1), dist(b, c) / (dist(a, d) + 1))

    @classmethod
    def around(cls, image: Image.Image) -> "Outline":
        """The whole picture."""
        return cls(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * image.size)

    def holds(self, other: "Outline") -> bool:
        """Whether the other's centre is inside this one."""
        near = dist(self.centre, other.centre) < self.width + self.height
        return near and cv2.pointPolygonTest(self.corners, other.centre, False) > 0

    def _from_square(self) -> MatLike:
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
        return cv2.getPerspectiveTransform(square, self.corners)

    def position(self, other: "Outline") -> tuple[float, float]:
        """Where the other's centre is in this one, from 0 to 1 across and down."""
        x, y, scale = np.linalg.solve(self._from_square(), [*other.centre, 1])
        return float(x / scale), float(y / scale)

    def resembles(self, other: "Outline", tolerance: float) -> bool:
        """Whether their areas differ by less than a share, and their shapes by much less."""
        areas, shapes = sorted((self.area, other.area)), sorted((self.shape, other.shape))
        return areas[1] < areas[0] * (1 + tolerance) and shapes[1] < shapes[0] * (
            1 + tolerance / 2.5
        )

    def moved(self, start: "Outline", end: "Outline") -> "Outline":
        """Where it would be if `start` were moved onto `end`."""
        matrix = cv2.estimateAffinePartial2D(start.corners, end.corners, method=cv2.LMEDS)[0]
        return Outline(cv2.transform(self.corners[None], matrix))

    def straightened(self, image: Image.Image) -> Image.Image:
        """What lies within it, as if seen from straight above."""
        size = max(1, round(self.width)), max(1, round(self.height))
        matrix = (self._from_square() / (*size, 1)).flatten()[:8].tolist()
        return image.transform(size, Image.Transform.PERSPECTIVE, matrix, Image.Resampling.BICUBIC)


def _masks(pixels: MatLike) -> Iterator[MatLike]:
    """Many ways to part things from their surroundings, since no one suits every light."""
    smooth = cv2.GaussianBlur(pixels, (3, 3), 0)
    grey = cv2.cvtColor(smooth, cv2.COLOR_RGB2GRAY)
    for low in (12, 40):
        yield cv2.dilate(cv2.Canny(smooth, low, 3 * low), np.ones((2, 2), np.uint8))
    for window in (15, 91):
        yield cv2.adaptiveThreshold(
            grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, window, 4
        )
    for band in (grey, cv2.cvtColor(smooth, cv2.COLOR_RGB2HSV)[:, :, 1]):
        for level in (*range(15, 240, 20), 248):
            yield (band > level).astype(np.uint8) * 255


def find_outlines(image: Image.Image) -> list[Outline]:
    """Everything in a picture that looks like a rectangle, largest first. Most come many times."""
    small = image.copy()
    small.thumbnail((_SEARCHED_SIDE, _SEARCHED_SIDE), Image.Resampling.BOX)
    least, found = _SMALLEST * small.width * small.height, list[Outline]()
    for mask in _masks(np.asarray(small)):
        if len(found) > _ENOUGH:
            break
        for side in (mask, cv2.bitwise_not(mask)):
            # Opening removes crop marks and a table's grain where they touch a card.
            solid = cv2.morphologyEx(side, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
            for contour in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                if len(contour) < 4 or (area := cv2.contourArea(contour)) < least:
                    continue
                if len(hull := cv2.convexHull(contour)) >= 4:
                    corners = cv2.approxPolyN(hull.astype(np.float32), 4)
                    if area > 0.92 * cv2.contourArea(corners):
                        found.append(Outline((corners + 0.5) * image.width / small.width))
    square = (o for o in found if o.skew < 1.35 and o.area > 0.9 * o.width * o.height)
    return sorted(square, key=lambda outline: -outline.area)
