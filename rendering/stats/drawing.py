"""What the pictures of results share."""

from collections.abc import Iterator
from itertools import count

from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Point

MEDALS = {1: theme.GOLD, 2: theme.GREY, 3: theme.BROWN}


def chart_page(canvas: Canvas, title: str) -> None:
    """A backdrop: a titled page, filled by one panel."""
    parts.page(canvas, title)
    parts.panel(canvas, Box(16, 82, theme.WIDTH - 32, canvas.box.height - 100))


def heading(canvas: Canvas, title: str, note: str) -> None:
    """Write on a page's empty title band."""
    parts.band_title(canvas, title, 420)
    parts.band_note(canvas, note, 240)


def medal(canvas: Canvas, at: Point, size: int, place: int, shared: bool) -> None:
    """One of the first three places."""
    canvas.icon(at, size, parts.seal, "=" * shared + str(place), MEDALS[place])


def round_steps() -> Iterator[int]:
    """Ever wider steps for an axis: 5, 10, 20, 25, 50, 100 and so on."""
    return (lead * 10**power for power in count() for lead in (5, 10, 20, 25))
