"""The road still to travel, from the caravan down to its end, with every city's tiles."""

from graphlib import TopologicalSorter

from games.core.game import Value
from games.silk_road.goods import GOODS
from games.silk_road.pack import City, Tile
from games.silk_road.road import cities_ahead
from games.silk_road.state import Board
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Point, Size
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.silk_road import icons, words

CARD_WIDTH, CARD_HEIGHT, STEP, TILE = 292, 98, 53, 48
TOP, LEGEND = parts.BAND + 18, 108
TRADE_SHARE = 2.7  # a trade is this many tiles wide, so that its goods are as large as theirs
FORK = 38  # how far from the middle a city on one branch of a fork is drawn
KEY = (
    "One good is a Buy in the east, and a Sell in the west. Three are a Trade of the first for the "
    "others. A plus marks the leader's action."
)


class Stop(Value, frozen=True):
    city: City
    tiles: tuple[Tile, ...]
    exits: tuple[int, ...]  # places in the scene's stops
    summary: str


def map_scene(board: Board) -> "MapScene":
    roads, ahead = board.pack.roads, [board.city, *cities_ahead(board, board.city)]
    sorter = TopologicalSorter({c: [b for b in ahead if c in roads[b]] for c in ahead})
    sorter.prepare()
    order: list[int] = []
    while ready := sorted(sorter.get_ready()):
        order += ready
        sorter.done(*ready)
    stops = (
        Stop(
            board.pack.cities[city],
            board.markets[city],
            tuple(map(order.index, roads[city])),
            words.market(board, city, printed=city != board.city),
        )
        for city in order
    )
    return MapScene(tuple(stops), board.pack.house or board.pack.house_map)


class MapScene(Scene, frozen=True):
    stops: tuple[Stop, ...]
    house: bool

    name = "map"

    @property
    def size(self) -> Size:
        return theme.WIDTH, TOP + STEP * (len(self.stops) - 1) + CARD_HEIGHT + 20 + LEGEND

    def describe(self) -> str:
        cities = (f"{stop.city.name}: {stop.summary}." for stop in self.stops if stop.tiles)
        here = f"The caravan is in {self.stops[0].city.name}."
        return f"The road ahead. As text lists every road and tile. {here} {' '.join(cities)}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_page)
        parts.band_note(canvas, "House map" if self.house else "")
        nodes = [self._node(place) for place in range(len(self.stops))]
        for place, node in enumerate(nodes):
            canvas.line([node, (_card(place).centre[0], node[1])], theme.RULE, 3)
        for node, stop in zip(nodes, self.stops, strict=True):
            for there in stop.exits:
                canvas.line([node, nodes[there]], theme.BROWN, 7)
        for place, stop in enumerate(self.stops):
            _city(canvas, _card(place), stop, here=place == 0)
            fill = icons.REGIONS.get(stop.city.region or "", theme.GOLD)
            canvas.disc(nodes[place], 12, fill, theme.INK, 3)
        canvas.disc(nodes[0], 40, theme.GLOW, theme.INK, 3)
        canvas.icon(nodes[0], 58, parts.camel)

    def _node(self, place: int) -> Point:
        """In the middle if every route passes through it, and otherwise towards its card."""
        passed = any(there > place for stop in self.stops[:place] for there in stop.exits)
        side = (1 if place % 2 else -1) if passed else 0
        return theme.WIDTH / 2 + side * FORK, _card(place).centre[1]


def _card(place: int) -> Box:
    left = theme.WIDTH - 12 - CARD_WIDTH if place % 2 else 12
    return Box(left, TOP + STEP * place, CARD_WIDTH, CARD_HEIGHT)


def _city(canvas: Canvas, box: Box, stop: Stop, here: bool) -> None:
    canvas.stamp(box, _blank_card, here)
    city = stop.city
    if not stop.tiles or city.region is None:
        fit(canvas, box.inset(12), city.name, theme.serif(38), align="centre")
        return
    fit(canvas, Box(box.x + 10, box.y + 6, 160, 34), city.name, theme.serif(28))
    if city.action and not here:
        canvas.text((box.right - 80, box.y + 23), "+", theme.heavy(28), theme.FADED)
        canvas.icon((box.right - 42, box.y + 23), 34, icons.symbol, city.action)
    else:
        deal = "Buy" if city.region == "east" else "Sell"
        canvas.text((box.right - 12, box.y + 23), deal, theme.bold(24), theme.FADED, "right")
    shares = [TRADE_SHARE if tile.gives else 1 for tile in stop.tiles]
    unit, left = min(TILE + 4, (box.width - 8) / sum(shares)), box.x + 6
    for tile, share in zip(stop.tiles, shares, strict=True):
        spot = Box(left, box.bottom - TILE - 7, int(unit * share) - 4, TILE)
        canvas.stamp(spot, icons.small_tile, tile, city.region)
        left += spot.width + 4


def _blank_card(canvas: Canvas, here: bool) -> None:
    canvas.rect(canvas.box, theme.GLOW if here else theme.PAPER, radius=10)


def _page(canvas: Canvas) -> None:
    parts.page(canvas, "The road ahead")
    key = Box(12, canvas.box.height - LEGEND, theme.WIDTH - 24, LEGEND - 14)
    canvas.stamp(key, _legend)


def _legend(canvas: Canvas) -> None:
    canvas.rect(canvas.box, theme.SAND, radius=10)
    goods, kinds = canvas.box.inset(8).rows(2)
    for row, names in ((goods, GOODS), (kinds, ("swap", "thief", "vizier", "crook", "barterer"))):
        for name, cell in zip(names, row.columns(5), strict=True):
            canvas.icon((cell.x + 18, cell.centre[1]), 32, icons.symbol, name)
            canvas.text((cell.x + 40, cell.centre[1]), name.title(), theme.bold(24))
