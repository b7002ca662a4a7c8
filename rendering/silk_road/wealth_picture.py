"""After the game: what each player would have scored, had it ended at each market."""

from math import ceil

from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Point, Size
from rendering.core.names import or_seat
from rendering.core.scene import Scene
from rendering.core.text import fit

_PLOT = Box(72, parts.BAND + 34, 612, 400)
_KEY_ROW = 44


class WealthScene(Scene, frozen=True):
    names: tuple[str, ...]
    wealth: tuple[tuple[int, ...], ...]  # by seat: at the start, and after each market

    name = "wealth"

    @property
    def size(self) -> Size:
        return theme.WIDTH, round(_PLOT.bottom) + 100 + _KEY_ROW * ceil(len(self.names) / 2)

    def describe(self) -> str:
        lines = (
            f"{name}: {', '.join(map(str, points))}."
            for name, points in zip(self.names, self.wealth, strict=True)
        )
        return f"Points at the start and after each market. {' '.join(lines)}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_page)
        markets = len(self.wealth[0]) - 1
        step = 10 * ceil(max(map(max, self.wealth)) / 70) or 10
        top = step * ceil(max(1, *map(max, self.wealth)) / step)

        def at(market: int, points: int) -> Point:
            return (
                _PLOT.x + _PLOT.width * market / markets,
                _PLOT.bottom - _PLOT.height * points / top,
            )

        for points in range(0, top + 1, step):
            y = at(0, points)[1] // 1
            canvas.rect(Box(_PLOT.x, y - 1, _PLOT.width, 2), theme.SAND)
            canvas.text((_PLOT.x - 14, y), str(points), theme.regular(24), theme.FADED, "right")
        for market in range(0, markets + 1, ceil(markets / 14)):
            spot = at(market, 0)[0], _PLOT.bottom + 22
            canvas.text(spot, str(market), theme.regular(24), theme.FADED, "centre")
        for ink, line in zip(theme.SEATS, self.wealth, strict=False):
            for market in range(markets):
                canvas.line([at(market, line[market]), at(market + 1, line[market + 1])], ink, 5)
        # Each line carries its number at places of its own, so that lines that meet stay distinct.
        seats = len(self.names)
        for seat, line in enumerate(self.wealth):
            for market in range(markets - seat % markets, 0, -seats):
                canvas.icon(at(market, line[market]), 34, _marker, seat)
            x, y = 40 + 344 * (seat % 2), _PLOT.bottom + 104 + _KEY_ROW * (seat // 2)
            canvas.icon((x, y), 34, _marker, seat)
            fit(
                canvas,
                Box(x + 26, y - 20, 236, 40),
                or_seat(self.names[seat], seat),
                theme.bold(26),
            )
            canvas.text((x + 304, y), str(line[-1]), theme.heavy(26), align="right")


def _marker(canvas: Canvas, seat: int) -> None:
    canvas.disc((50, 50), 48, theme.SEATS[seat], theme.PAPER, 6)
    canvas.text((50, 50), str(seat + 1), theme.heavy(70), theme.ink_on(theme.SEATS[seat]), "centre")


def _page(canvas: Canvas) -> None:
    parts.page(canvas, "Wealth along the road")
    parts.panel(canvas, Box(12, _PLOT.y - 22, theme.WIDTH - 24, _PLOT.height + 98))
    spot = _PLOT.centre[0], _PLOT.bottom + 54
    canvas.text(spot, "Points after each market", theme.bold(24), theme.FADED, "centre")
