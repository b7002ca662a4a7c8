"""The tiles on offer, where each player stands, and the supply. All of it is public."""

from games.core.game import Value
from games.silk_road.goods import GOODS, Cubes
from games.silk_road.pack import MOST_TILES, City, Region, Tile
from games.silk_road.state import Board
from games.silk_road.wording import cube_words, tile_words
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.names import labels
from rendering.core.scene import Scene
from rendering.core.text import fit
from rendering.core.words import counted, listed
from rendering.silk_road import icons, words

HEADING, CARD, ROW, SUPPLY = 46, 164, 46, 62
MARKET = HEADING + CARD + 10
LEFT, WIDE = 16, theme.WIDTH - 32


class Market(Value, frozen=True):
    city: City
    heading: str
    tiles: tuple[Tile, ...]
    in_use: bool  # the first tile has been taken
    summary: str


class SeatRow(Value, frozen=True):
    name: str
    status: str
    to_move: bool
    cubes: int
    crooks: int
    barterers: int


def market_scene(board: Board, names: words.Names) -> "MarketScene":
    """Before the caravan moves, the markets that it may go to. Afterwards, the one it is in."""
    cities = board.pack.cities
    if board.phase in ("bid", "settle", "travel", "appoint"):
        markets = [
            Market(
                cities[city],
                f"{'Or' if place else 'Next'}: {cities[city].name}",
                board.markets[city],
                False,
                words.market(board, city),
            )
            for place, city in enumerate(board.pack.roads[board.city])
        ]
    else:
        taken = (board.tile,) if board.tile and not board.tile.printed else ()
        summary = words.market(board, board.city, printed=False)
        summary = "".join(f"{tile_words(tile)} is taken. Left: " for tile in taken) + summary
        here = City(cities[board.city].name, cities[board.city].region)
        markets = [Market(here, "In the market", taken + board.market, bool(taken), summary)]
    public = zip(names, board.held, board.crooks, board.barterers, strict=True)
    seats = (
        SeatRow(name, _status(board, seat), seat == board.turn, *counts)
        for seat, (name, *counts) in enumerate(public)
    )
    here_name, note = cities[board.city].name, words.progress(board)
    return MarketScene(here_name, note, tuple(markets), tuple(seats), board.supply)


def _status(board: Board, seat: int) -> str:
    if board.phase in ("bid", "settle"):
        if seat in (board.auctioneer, board.bidder):
            return "auctioneer" if seat == board.auctioneer else f"bids {board.bid}"
        return "out" if board.has_bid(seat) else "to bid"
    if board.phase == "travel":
        return "leader" if seat == board.turn else ""
    if seat == board.turn:
        return "acting"
    return ("waiting", "acted", "acted twice")[board.acted[seat]]


class MarketScene(Scene, frozen=True):
    city: str
    note: str
    markets: tuple[Market, ...]
    seats: tuple[SeatRow, ...]
    supply: Cubes

    name = "market"

    @property
    def size(self) -> Size:
        return theme.WIDTH, _table_top(len(self.markets)) + ROW * len(self.seats) + 30 + SUPPLY

    def describe(self) -> str:
        markets = " ".join(f"{market.city.name}: {market.summary}." for market in self.markets)
        seats = "; ".join(
            f"{t.name}, {t.status or 'waiting'}, has "
            + listed([counted(t.cubes, "cube"), *words.kept(t.crooks, t.barterers)])
            for t in self.seats
        )
        supply = cube_words(self.supply)
        return f"The caravan is in {self.city}: {self.note}. {markets} {seats}. Supply: {supply}."

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_page, len(self.markets), len(self.seats))
        parts.band_title(canvas, self.city, 370)
        parts.band_note(canvas, self.note, 300)
        for place, market in enumerate(self.markets):
            _market(canvas, parts.BAND + 4 + MARKET * place, market)
        top = _table_top(len(self.markets)) + 8
        for seat, label in enumerate(labels([row.name for row in self.seats])):
            box = Box(LEFT + 8, top + ROW * seat, WIDE - 16, ROW)
            _seat_row(canvas, box, label, self.seats[seat])
        for cell, count in zip(_supply_cells(canvas), self.supply, strict=True):
            canvas.text((cell.x + 52, cell.centre[1]), str(count), theme.bold(30))


def _table_top(markets: int) -> int:
    return parts.BAND + 12 + MARKET * markets


def _supply_cells(canvas: Canvas) -> list[Box]:
    return Box(140, canvas.box.height - SUPPLY - 8, 564, SUPPLY).columns(len(GOODS))


def _page(canvas: Canvas, markets: int, seats: int) -> None:
    parts.banded_page(canvas)
    parts.panel(canvas, Box(LEFT, _table_top(markets), WIDE, ROW * seats + 16))
    cells = _supply_cells(canvas)
    canvas.text((28, cells[0].centre[1]), "Supply", theme.bold(26), theme.FADED)
    for cell, good in zip(cells, GOODS, strict=True):
        canvas.icon((cell.x + 24, cell.centre[1]), 40, icons.symbol, good)


def _market(canvas: Canvas, top: float, market: Market) -> None:
    fit(canvas, Box(LEFT + 4, top, 380, HEADING), market.heading, theme.serif(30))
    if action := market.city.action:
        middle, right = top + HEADING / 2, LEFT + WIDE
        canvas.icon((right - 22, middle), 36, icons.symbol, action)
        note = f"Leader gets {action.title()}"
        canvas.text((right - 50, middle), note, theme.bold(26), theme.FADED, "right")
    spots = Box(LEFT, top + HEADING, WIDE, CARD).columns(MOST_TILES, 7)
    for place, (spot, tile) in enumerate(zip(spots, market.tiles, strict=False)):
        canvas.stamp(spot, _card, tile, market.city.region or "east", market.in_use and place == 0)


def _card(canvas: Canvas, tile: Tile, region: Region, in_use: bool) -> None:
    box, colour = canvas.box, icons.REGIONS[region]
    parts.panel(canvas, box, theme.GLOW if in_use else theme.PAPER, colour, 4, 12)
    canvas.rect(Box(0, 0, box.width, 36), colour, radius=12)
    canvas.text(
        (box.centre[0], 18), tile.kind.title(), theme.heavy(26), theme.ink_on(colour), "centre"
    )
    caption = "" if tile.gives else "taken" if in_use else tile.good
    side = 80 if caption else 122 if tile.gives else 100
    icons.face(canvas, Box.around((box.centre[0], 84 if caption else 98), side), tile)
    if caption:
        canvas.text((box.centre[0], box.bottom - 22), caption, theme.bold(26), align="centre")


def _seat_row(canvas: Canvas, box: Box, label: str, row: SeatRow) -> None:
    middle = box.centre[1]
    if row.to_move:
        canvas.rect(box, theme.GLOW, radius=8)
        canvas.polygon(
            [(box.x + 6, middle - 10), (box.x + 22, middle), (box.x + 6, middle + 10)], theme.INK
        )
    fit(canvas, Box(box.x + 30, box.y, 236, ROW), label, theme.bold(28))
    canvas.text((box.x + 276, middle), row.status, theme.regular(26), theme.FADED)
    for x, kind, count in ((436, "crook", row.crooks), (500, "barterer", row.barterers)):
        if count:
            canvas.icon((box.x + x, middle), 32, icons.symbol, kind)
        if count > 1:
            canvas.text((box.x + x + 18, middle), str(count), theme.bold(24))
    held = counted(row.cubes, "cube")
    canvas.text((box.right - 10, middle), held, theme.bold(26), align="right")
