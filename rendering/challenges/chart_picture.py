"""How a challenge's margins were spread, on either side of beating the opponent."""

from collections import Counter
from collections.abc import Sequence

from games.core.design import MARGIN
from games.core.game import Value
from rendering.challenges import words
from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.core.words import counted
from rendering.stats.drawing import chart_page, round_steps

MOST_BARS = 8
_PLOT = Box(56, 180, theme.WIDTH - 112, 190)


class Bar(Value, frozen=True):
    above: int  # it counts the margins over this, up to and including `upto`
    upto: int
    players: int


def bars(margins: Sequence[int]) -> tuple[Bar, ...]:
    """Bars of a round width, with an edge at 0, so that none mixes winners and losers."""
    widths = round_steps()
    while True:
        width = next(widths)
        held = Counter((margin - 1) // width for margin in margins)
        span = range(min(-1, *held), max(0, *held) + 1)
        if len(span) <= MOST_BARS:
            return tuple(Bar(n * width, (n + 1) * width, held[n]) for n in span)


class MarginsScene(Scene, frozen=True):
    opponent: str
    bars: tuple[Bar, ...]

    name = "results"
    size = theme.WIDTH, 476

    def describe(self) -> str:
        told = (
            f"{words.number(MARGIN, bar.above + 1)} to {words.number(MARGIN, bar.upto)}: "
            f"{counted(bar.players, 'player')}."
            for bar in self.bars
            if bar.players
        )
        return " ".join([f"A bar chart of margins over {self.opponent}.", *told])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(chart_page, "How everybody did")
        canvas.line([(_PLOT.x, _PLOT.bottom), (_PLOT.right, _PLOT.bottom)], theme.INK, 3)
        tallest = max(bar.players for bar in self.bars)
        for bar, column in zip(self.bars, _PLOT.columns(len(self.bars)), strict=True):
            _edge(canvas, column.x, bar.above)
            if bar.players:
                height = max(6, _PLOT.height * bar.players / tallest)
                box = Box(column.x, _PLOT.bottom - height, column.width, height).inset(5, 0)
                canvas.rect(box, theme.TEAL if bar.above >= 0 else theme.CRIMSON, theme.INK, 2)
                at = (box.centre[0], box.y - 20)
                canvas.text(at, str(bar.players), theme.heavy(28), align="centre")
        _edge(canvas, _PLOT.right, self.bars[-1].upto)
        ahead = sum(bar.players for bar in self.bars if bar.above >= 0)
        behind = sum(bar.players for bar in self.bars) - ahead
        top = Box(36, 92, theme.WIDTH - 72, 40)
        fit(canvas, top, f"{behind} didn't win", theme.bold(28), theme.CRIMSON)
        fit(canvas, top, f"{ahead} won", theme.bold(28), theme.TEAL, "right")
        caption = Box(36, _PLOT.bottom + 44, theme.WIDTH - 72, 36)
        axis = f"Margin over {self.opponent}"
        fit(canvas, caption, axis, theme.regular(26), theme.FADED, "centre")


def _edge(canvas: Canvas, x: float, margin: int) -> None:
    top = _PLOT.bottom if margin else _PLOT.y - 36
    canvas.line([(x, top), (x, _PLOT.bottom + 8)], theme.INK, 3)
    font = theme.regular(24) if margin else theme.heavy(26)
    canvas.text((x, _PLOT.bottom + 26), words.number(MARGIN, margin), font, align="centre")
