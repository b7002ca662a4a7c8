"""The dealt setup: tiles for the map, the player's cards, and rows of contracts."""

from games.marco_polo.contracts import TILES, Contract
from games.marco_polo.state import Layout
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.text import fit, wrap
from rendering.marco_polo import icons, terms

_TOP = 84
_CONTRACT = 156  # a tile's height
_GAP = 12
_COSTS = (parts.camel, icons.pepper, icons.silk, icons.gold)


class LayoutScene(Scene, frozen=True):
    layout: Layout

    name = "layout"
    size = (theme.WIDTH, 880)

    def describe(self) -> str:
        return "The dealt table. " + " ".join(terms.layout_lines(self.layout))

    def draw(self, canvas: Canvas) -> None:
        laid = self.layout
        canvas.backdrop(_layout_page)
        for (x, width), tiles, icon in zip(
            ((16, 338), (366, 338)),
            (laid.outposts, laid.towns),
            (icons.city, icons.town),
            strict=True,
        ):
            for box, (place, tile) in zip(Box(x, 128, width, 392).rows(7), tiles, strict=False):
                canvas.icon((box.x + 32, box.centre[1]), 42, icon)
                canvas.text((box.x + 62, box.y + 16), place, theme.regular(22), theme.FADED)
                canvas.text((box.x + 62, box.y + 40), tile, theme.heavy(25))
        for box, card in zip(Box(16, 576, 688, 72).columns(2, _GAP), laid.objectives, strict=True):
            canvas.icon((box.x + 40, box.centre[1]), 56, parts.seal, str(card.vp))
            name = Box(box.x + 76, box.y, box.width - 84, box.height)
            fit(canvas, name, card.title, theme.bold(26), theme.INK)
        mine, its = Box(16, 704, 688, _CONTRACT).columns(2, _GAP)
        canvas.stamp(mine, _contract, laid.player_contract)
        canvas.stamp(its, _contract, laid.automa_contract)


def _layout_page(canvas: Canvas) -> None:
    parts.page(canvas, "Lay out the table")
    for box in (*Box(16, 122, 688, 404).columns(2, _GAP), *Box(16, 576, 688, 72).columns(2, _GAP)):
        parts.panel(canvas, box)
    for at, heading in (
        ((20, 98), "Outpost tiles"),
        ((370, 98), "Town tiles"),
        ((20, 554), "Your objectives"),
        ((20, 680), "Your contract"),
        ((370, 680), "The automa’s contract"),
    ):
        canvas.text(at, heading, theme.serif(30))


class ContractsScene(Scene, frozen=True):
    title: str
    note: str
    contracts: tuple[Contract, ...]
    numbered: bool = False

    name = "contracts"

    @property
    def _rows(self) -> int:
        return (len(self.contracts) + 1) // 2

    @property
    def size(self) -> Size:
        return theme.WIDTH, _TOP + self._rows * (_CONTRACT + _GAP) + 8

    def describe(self) -> str:
        return f"{self.title}, {self.note}: {'; '.join(map(terms.contract, self.contracts))}."

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page, self.title)
        parts.band_note(canvas, self.note)
        area = Box(16, _TOP, 688, self._rows * (_CONTRACT + _GAP) - _GAP)
        boxes = area.grid(self._rows, 2, _GAP)
        for slot, (box, contract) in enumerate(zip(boxes, self.contracts, strict=False), 1):
            canvas.stamp(box, _contract, contract)
            if self.numbered:
                parts.badge(canvas, (box.right - 26, box.y + 26), str(slot))


def _contract(canvas: Canvas, contract: Contract) -> None:
    tile, box = TILES[contract.tile or 0], canvas.box
    parts.panel(canvas, box)
    costs = [(count, icon) for count, icon in zip(tile.cost, _COSTS, strict=True) if count]
    for place, (count, icon) in enumerate(costs):
        canvas.text((12 + 71 * place, 40), str(count), theme.heavy(32))
        canvas.icon((54 + 71 * place, 38), 44, icon)
    canvas.line([(14, 74), (box.right - 14, 74)], theme.RULE, 2)
    canvas.icon((46, 115), 66, parts.seal, str(contract.vp))
    wrap(canvas, Box(90, 80, box.width - 100, 70), terms.rewards(tile), theme.bold(25), theme.INK)
