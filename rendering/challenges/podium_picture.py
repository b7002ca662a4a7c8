"""The first three places of a closed challenge."""

from collections.abc import Callable, Sequence
from itertools import groupby

from games.core.game import Value
from rendering.challenges.names import PlayerName
from rendering.challenges.views import Placing, signed
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.scene import Scene
from rendering.core.text import fit, wrap
from rendering.core.words import listed, ordinal
from rendering.stats.drawing import MEDALS, heading, medal

NAMED = 3  # on one step
_FLOOR, _LINE = 424, 34
_HEIGHTS = {1: 200, 2: 164, 3: 132}


class PodiumStep(Value, frozen=True):
    place: int
    margin: int | None
    names: tuple[PlayerName, ...]  # the first few
    more: int

    def listing(self, spell: Callable[[PlayerName], str]) -> list[str]:
        return [*map(spell, self.names), *[f"{self.more} more"] * bool(self.more)]


def steps(ranked: Sequence[Placing]) -> tuple[PodiumStep, ...]:
    """The first three places, each with everybody who shares it."""
    groups = ((place, list(group)) for place, group in groupby(ranked, lambda each: each.place))
    return tuple(
        PodiumStep(place, tied[0].margin, tuple(p.name for p in tied[:NAMED]), len(tied[NAMED:]))
        for place, tied in groups
        if place in MEDALS and place is not None
    )


class PodiumScene(Scene, frozen=True):
    title: str
    note: str
    steps: tuple[PodiumStep, ...]

    name = "podium"
    size = theme.WIDTH, _FLOOR + 36

    def describe(self) -> str:
        told = (
            f"{ordinal(step.place)}, at {signed(step.margin)}: "
            f"{listed(step.listing(lambda name: name.shown))}."
            for step in self.steps
        )
        return " ".join([f"The podium of {self.title}.", *told])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_ground)
        heading(canvas, self.title, self.note)
        # With two steps the pair is centred, the winner on the right.
        order = ((0,), (1, 0), (1, 0, 2))[len(self.steps) - 1]
        width = 222 if len(order) == 3 else 300
        left = (theme.WIDTH - width * len(order)) / 2
        for column, index in enumerate(order):
            height = _HEIGHTS[self.steps[index].place]
            block = Box(left + column * width, _FLOOR - height, width, height).inset(4, 0)
            _step(canvas, block, self.steps[index])


def _ground(canvas: Canvas) -> None:
    parts.page(canvas, " ")
    canvas.rect(Box(4, _FLOOR - 10, theme.WIDTH - 8, 42), theme.SAND)


def _step(canvas: Canvas, block: Box, step: PodiumStep) -> None:
    parts.panel(canvas, block, theme.NIGHT, theme.INK, 3, 10)
    x, shared = block.centre[0], len(step.names) > 1
    medal(canvas, (x, block.centre[1] - 24), 68, step.place, shared)
    margin = signed(step.margin)
    canvas.text((x, block.centre[1] + 36), margin, theme.heavy(38), theme.PAPER, "centre")
    lines = step.listing(lambda name: name.drawn)
    if not shared:
        box = Box(block.x, block.y - 84, block.width, 80)
        wrap(canvas, box, lines[0], theme.bold(32), align="centre")
        return
    for up, line in enumerate(reversed(lines), 1):
        box = Box(block.x, block.y - 8 - up * _LINE, block.width, _LINE)
        fit(canvas, box, line, theme.bold(28), align="centre")
