"""A position as whole numbers, which every trader plays forward.

Numba compiles the functions that read one, over a record with these same fields, so they keep to
loops, tuples and numbers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from games.silk_road.goods import GOODS, INDEX
from games.silk_road.pack import MAX_CITIES, MOST_TILES, Kind, Tile
from games.silk_road.setup import MAX_SEATS
from games.silk_road.state import Board, Hand, Phase

PHASES: tuple[Phase, ...] = get_args(Phase)
KINDS: tuple[Kind, ...] = get_args(Kind)
BID, SETTLE, TRAVEL, TAKE, USE, NAME, APPOINT, OVER = range(len(PHASES))
BUY, SELL, TRADE, SWAP, THIEF, VIZIER, CROOK, BARTERER = range(len(KINDS))
NONE = -1
GOOD_COUNT = len(GOODS)
PRINTED = MOST_TILES  # the place of a city's own action, after its tiles


@dataclass
class Position:
    """Lists are padded to the most seats, cities and tiles."""

    seats: int
    tiles: list[list[list[int]]]  # by city and place: the kind, its good, and a Trade's two goods
    exits: list[list[int]]

    silver: list[int]
    cubes: list[list[int]]
    held: list[int]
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

    trial_hand: list[int]  # room to try a Swap in


def position_of(board: Board, hands: Sequence[Hand] = ()) -> Position:
    """What is on the board. Hands that aren't given are left empty."""
    markets, place = list(board.markets), PRINTED
    if board.tile and not board.tile.printed:
        place = len(board.market)
        markets[board.city] += (board.tile,)
    cities = zip(markets, board.pack.cities, strict=True)
    tiles = [_places(market, city.action) for market, city in cities]
    exits = [[*road, NONE, NONE][:2] for road in board.pack.roads]
    unused = MAX_CITIES - len(exits)
    return Position(
        seats=len(board.seats),
        tiles=tiles + [_places((), None)] * unused,
        exits=exits + [[NONE, NONE]] * unused,
        silver=by_seat([hand.silver for hand in hands]),
        cubes=[list(hand.cubes) for hand in hands] + table(MAX_SEATS - len(hands), GOOD_COUNT),
        held=by_seat(board.held),
        supply=list(board.supply),
        crooks=by_seat(board.crooks),
        barterers=by_seat(board.barterers),
        summoned=[board.summoned.count(good) for good in GOODS],
        phase=PHASES.index(board.phase),
        turn=board.turn,
        auctioneer=board.auctioneer,
        bid=board.bid,
        bidder=NONE if board.bidder is None else board.bidder,
        city=board.city,
        acted=by_seat(board.acted),
        may_barter=int(board.may_barter),
        taken=[int(each >= len(board.market)) for each in range(PRINTED)],
        place=place,
        swapped=0,
        trial_hand=[0] * GOOD_COUNT,
    )


@lru_cache(maxsize=2048)
def _places(market: tuple[Tile, ...], action: Kind | None) -> list[list[int]]:
    empty = [NONE] * 4
    printed = _numbers(Tile(action)) if action else empty
    return [*map(_numbers, market), *[empty] * (PRINTED - len(market)), printed]


def _numbers(tile: Tile) -> list[int]:
    goods = [INDEX[good] for good in (tile.good, *tile.gives) if good]
    return [KINDS.index(tile.kind), *goods, NONE, NONE, NONE][:4]


def by_seat(numbers: Sequence[int]) -> list[int]:
    return [*numbers, *[0] * (MAX_SEATS - len(numbers))]


def table(rows: int, columns: int) -> list[list[int]]:
    return [[0] * columns for _ in range(rows)]
