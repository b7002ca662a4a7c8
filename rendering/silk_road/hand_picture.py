"""One player's own silver, cubes and kept tiles."""

from games.silk_road.goods import GOODS, Cubes
from games.silk_road.state import View
from games.silk_road.wording import cube_words
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.scene import Scene
from rendering.core.words import counted
from rendering.silk_road import icons

_CELLS = Box(16, parts.BAND + 14, theme.WIDTH - 32, 164).columns(1 + len(GOODS), 7)
_KEPT_Y = 284


def hand_scene(view: View) -> "HandScene":
    assert view.hand
    assert view.seat is not None
    crooks, barterers = view.board.crooks[view.seat], view.board.barterers[view.seat]
    return HandScene(view.hand.silver, view.hand.cubes, crooks, barterers)


class HandScene(Scene, frozen=True):
    silver: int
    cubes: Cubes
    crooks: int
    barterers: int

    name = "hand"
    size = (theme.WIDTH, 324)

    def describe(self) -> str:
        kept = f"{counted(self.crooks, 'Crook')}, {counted(self.barterers, 'Barterer')}"
        return f"Your hand: {self.silver} silver. Cubes: {cube_words(self.cubes)}. Kept: {kept}."

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_page)
        for cell, count in zip(_CELLS, (self.silver, *self.cubes), strict=True):
            ink = theme.INK if count else theme.RULE
            canvas.text(
                (cell.centre[0], cell.bottom - 30), str(count), theme.heavy(46), ink, "centre"
            )
        for x, name, count in ((96, "Crook", self.crooks), (436, "Barterer", self.barterers)):
            font = theme.bold(28) if count else theme.regular(28)
            canvas.text((x, _KEPT_Y), counted(count, name) if count else f"No {name}", font)


def _page(canvas: Canvas) -> None:
    parts.page(canvas, "Your hand")
    parts.band_note(canvas, "Only you see this")
    for cell, name in zip(_CELLS, ("silver", *GOODS), strict=True):
        parts.panel(canvas, cell, theme.GLOW if name == "silver" else theme.PAPER)
        canvas.icon((cell.centre[0], cell.y + 42), 62, icons.symbol, name)
        canvas.text((cell.centre[0], cell.y + 92), name, theme.bold(24), theme.FADED, "centre")
    for x, kind in ((60, "crook"), (400, "barterer")):
        canvas.icon((x, _KEPT_Y), 44, icons.symbol, kind)
