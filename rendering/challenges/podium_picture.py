"""The first three places of a closed challenge."""

from collections.abc import Callable, Sequence
from itertools import groupby

from games.core.design import UNDOS, Design
from games.core.game import Value
from rendering.challenges import words
from rendering.challenges.names import PlayerName
from rendering.challenges.views import Placing
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.scene import Scene
from rendering.core.text import fit, wrap
from rendering.core.words import first_few, listed, ordinal
from rendering.stats.drawing import MEDALS, heading, medal

NAMED = 3  # on one step
_FLOOR, _LINE = 456, 34
_HEIGHTS = {1: 228, 2: 196, 3: 168}


class PodiumStep(Value, frozen=True):
    place: int
    result: str
    note: str  # about undos
    names: tuple[PlayerName, ...]

    def listing(self, spell: Callable[[PlayerName], str]) -> list[str]:
        return first_few([spell(name) for name in self.names], NAMED)


def podium(ranked: Sequence[Placing]) -> list[list[Placing]]:
    """The first three places, each with everybody who shares it."""
    return [list(tied) for place, tied in groupby(ranked, lambda p: p.place) if place in MEDALS]


def steps(top: Sequence[Sequence[Placing]], design: Design) -> tuple[PodiumStep, ...]:
    """A `podium`, as it is drawn."""

    def step(tied: Sequence[Placing]) -> PodiumStep:
        first, undos = tied[0], {each.values[UNDOS] for each in tied}
        note = "" if undos == {0} else words.undos(first) if len(undos) == 1 else "undo used"
        names = tuple(each.name for each in tied)
        return PodiumStep(first.place or 0, words.result(first, design), note, names)

    return tuple(map(step, top))


class PodiumScene(Scene, frozen=True):
    title: str
    note: str
    steps: tuple[PodiumStep, ...]

    name = "podium"
    size = theme.WIDTH, _FLOOR + 36

    def describe(self) -> str:
        told = (
            f"{ordinal(step.place)}, at {step.result}{step.note and f' with {step.note}'}: "
            f"{listed(step.listing(lambda name: name.shown))}."
            for step in self.steps
        )
        return " ".join([f"The podium of {self.title}.", *told])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_page)
        heading(canvas, self.title, self.note)
        # With two steps the pair is centred, the winner on the right.
        order = ((0,), (1, 0), (1, 0, 2))[len(self.steps) - 1]
        width = 222 if len(order) == 3 else 300
        left = (theme.WIDTH - width * len(order)) / 2
        for column, index in enumerate(order):
            height = _HEIGHTS[self.steps[index].place]
            block = Box(left + column * width, _FLOOR - height, width, height).inset(4, 0)
            _step(canvas, block, self.steps[index])


def _page(canvas: Canvas) -> None:
    parts.banded_page(canvas)
    canvas.rect(Box(4, _FLOOR - 10, theme.WIDTH - 8, 42), theme.SAND)


def _step(canvas: Canvas, block: Box, step: PodiumStep) -> None:
    parts.panel(canvas, block, theme.NIGHT, theme.INK, 3, 10)
    x, shared = block.centre[0], len(step.names) > 1
    medal(canvas, (x, block.y + 46), 68, step.place, shared)
    result = Box(block.x + 8, block.y + 84, block.width - 16, 44)
    fit(canvas, result, step.result, theme.heavy(38), theme.PAPER, "centre")
    fit(canvas, result.moved(0, 36), step.note, theme.bold(26), theme.GLOW, "centre")
    lines = step.listing(lambda name: name.drawn)
    if not shared:
        box = Box(block.x, block.y - 84, block.width, 80)
        wrap(canvas, box, lines[0], theme.bold(32), align="centre")
        return
    for up, line in enumerate(reversed(lines), 1):
        box = Box(block.x, block.y - 8 - up * _LINE, block.width, _LINE)
        fit(canvas, box, line, theme.bold(28), align="centre")
