"""A position as whole numbers, and what one seat knows of it.

Training compiles `steps`, `habits`, `estimates` and `features` with Numba, over records with these
same fields, so those modules keep to loops, tuples and integers.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from graphlib import TopologicalSorter
from typing import get_args

from games.silk_road.goods import GOODS, INDEX
from games.silk_road.pack import MAX_CITIES, MOST_TILES, Kind, Tile
from games.silk_road.setup import MAX_SEATS
from games.silk_road.state import Board, Phase

PHASES: tuple[Phase, ...] = get_args(Phase)
KINDS: tuple[Kind, ...] = get_args(Kind)
BID, SETTLE, TRAVEL, TAKE, USE, NAME, APPOINT, OVER = range(len(PHASES))
BUY, SELL, TRADE, SWAP, THIEF, VIZIER, CROOK, BARTERER = range(len(KINDS))
NONE = -1
GOOD_COUNT = len(GOODS)
PRINTED = MOST_TILES  # the place of a city's own action, after its tiles
WHOLE = 100  # expected numbers of cubes and tiles are in hundredths

# The columns of `Position.ahead`. The first four have one for each good.
BUYS, SELLS, TRADES, SELLS_SOON = range(0, 4 * GOOD_COUNT, GOOD_COUNT)
THIEVES, VIZIERS, SWAPS, MARKETS, COLUMNS = range(4 * GOOD_COUNT, 4 * GOOD_COUNT + 5)
BIDDING, PRICE, KEEPING, NAMING, ROBBING, HABITS = range(6)  # the columns of `Position.habits`


@dataclass(slots=True)
class Position:
    """Lists are padded to the most seats, cities and tiles."""

    seats: int
    tiles: list[list[list[int]]]  # by city and place: the kind, its good, and a Trade's two goods
    exits: list[list[int]]
    ahead: list[list[int]]  # by city: what lies beyond it, if each fork is a coin toss

    silver: list[int]
    cubes: list[list[int]]
    held: list[int]
    traced: list[list[int]]  # the cubes that anybody could have followed into each hand
    habits: list[list[int]]
    supply: list[int]
    crooks: list[int]
    barterers: list[int]
    summoned: list[int]  # by good

    phase: int
    turn: int
    auctioneer: int
    bid: int
    bidder: int
    city: int
    acted: list[int]
    may_barter: int
    taken: list[int]  # by place in this market
    place: int  # of the tile being used
    swapped: int  # a Swap is made one cube at a time

    # Room for `features` to work in.
    likely: list[list[int]]  # each seat's cubes, as the mover sees them
    wealth: list[int]
    gains: list[list[list[int]]]  # by market (this one, then each exit's), seat and place

    def copy(self) -> "Position":
        """The map is shared, since no move changes it."""
        flat = ("silver", "held", "supply", "crooks", "barterers", "summoned", "acted", "taken")
        copy = replace(self)
        for name in ("cubes", "traced", "habits"):
            setattr(copy, name, [*map(list, getattr(self, name))])
        for name in flat:
            setattr(copy, name, list(getattr(self, name)))
        return copy


def position_of(board: Board) -> Position:
    """What is on the board. Every hand is left empty."""
    pack, roads = board.pack, board.pack.roads()
    markets = [list(market) for market in board.markets]
    place = PRINTED
    if board.tile and not board.tile.printed:
        place = len(board.market)
        markets[board.city].append(board.tile)
    tiles = [[[NONE] * 4] * (PRINTED + 1)] * MAX_CITIES
    for city, market in enumerate(markets):
        action = pack.cities[city].action
        tiles[city] = [*map(_numbers, market), *[[NONE] * 4] * (PRINTED - len(market))]
        tiles[city].append(_numbers(Tile(action)) if action else [NONE] * 4)
    exits = [[*road, NONE, NONE][:2] for road in roads] + [[NONE, NONE]] * MAX_CITIES
    return Position(
        seats=len(board.seats),
        tiles=tiles,
        exits=exits[:MAX_CITIES],
        ahead=_ahead(roads, tiles),
        silver=_by_seat(()),
        cubes=_table(MAX_SEATS, GOOD_COUNT),
        held=_by_seat(board.held),
        traced=_table(MAX_SEATS, GOOD_COUNT),
        habits=_table(MAX_SEATS, HABITS),
        supply=list(board.supply),
        crooks=_by_seat(board.crooks),
        barterers=_by_seat(board.barterers),
        summoned=[board.summoned.count(good) for good in GOODS],
        phase=PHASES.index(board.phase),
        turn=board.turn,
        auctioneer=board.auctioneer,
        bid=board.bid,
        bidder=NONE if board.bidder is None else board.bidder,
        city=board.city,
        acted=_by_seat(board.acted),
        may_barter=int(board.may_barter),
        taken=[int(each >= len(board.market)) for each in range(PRINTED)],
        place=place,
        swapped=0,
        likely=_table(MAX_SEATS, GOOD_COUNT),
        wealth=_by_seat(()),
        gains=[_table(MAX_SEATS, PRINTED + 1) for _ in range(3)],
    )


def _numbers(tile: Tile) -> list[int]:
    goods = [INDEX[good] for good in (tile.good, *tile.gives) if good]
    return [KINDS.index(tile.kind), *goods, NONE, NONE, NONE][:4]


def _by_seat(numbers: Sequence[int]) -> list[int]:
    return [*numbers, *[0] * (MAX_SEATS - len(numbers))]


def _table(rows: int, columns: int) -> list[list[int]]:
    return [[0] * columns for _ in range(rows)]


def _ahead(roads: Sequence[Sequence[int]], tiles: list[list[list[int]]]) -> list[list[int]]:
    ahead, onward = _table(MAX_CITIES, COLUMNS), dict[int, list[int]]()
    first = {BUY: BUYS, SELL: SELLS, TRADE: TRADES, THIEF: THIEVES, VIZIER: VIZIERS, SWAP: SWAPS}
    for city in TopologicalSorter(dict(enumerate(roads))).static_order():
        if road := roads[city]:
            pairs = zip(onward[road[0]], onward[road[-1]], strict=True)
            ahead[city] = [(one + other) // 2 for one, other in pairs]
        row = onward[city] = list(ahead[city])
        row[MARKETS] += WHOLE * bool(road)
        for column in range(SELLS_SOON, SELLS_SOON + GOOD_COUNT):
            row[column] //= 2
        for kind, good, _, _ in tiles[city]:
            if kind in first:
                row[first[kind] + max(good, 0)] += WHOLE
            if kind == SELL:
                row[SELLS_SOON + good] += WHOLE
    return ahead
