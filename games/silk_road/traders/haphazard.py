"""Uniformly random moves on a table, for plain Monte Carlo's playouts."""

from collections.abc import Sequence
from typing import TypeVar

from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.goods import INDEX
from games.silk_road.offers import affordable, offers, swap_sizes
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods
from games.silk_road.traders.outlook import swap_offer
from games.silk_road.traders.table import BARTER, Action, Table, pick_cube

T = TypeVar("T")


def _any(table: Table, items: Sequence[T]) -> T:
    return items[int(table.luck() * len(items))]


def haphazard(table: Table) -> Action:
    phase, seat = table.phase, table.turn
    if phase == "take":
        return int(table.luck() * len(table.market))
    if phase == "use":
        assert table.tile
        return _use(table, table.tile)
    if phase == "bid":
        over = int(table.luck() * (max(0, table.silver[seat] - table.bid) + 1))
        return over and table.bid + over
    if phase == "name":
        return _any(table, may_go_next(table.acted, seat) + [BARTER] * table.may_barter)
    if phase == "settle":
        return int(table.bid <= table.silver[seat] and table.luck() < 0.5)
    if phase == "travel":
        return _any(table, table.road.exits[table.city])
    return _any(table, acted_least(table.acted))


def _use(table: Table, tile: Tile) -> Action:
    seat = table.turn
    if tile.kind == "thief":
        return _any(table, [None, *(s for s, c in enumerate(table.cubes) if s != seat and any(c))])
    if tile.kind == "vizier":
        return _any(table, [None, *map(INDEX.get, vizier_goods(table.summoned, tile.printed))])
    if tile.kind == "swap":
        return _swap(table, tile)
    # A playout's luck repeats, so drawing again until an offer is affordable might never end.
    means = table.silver[seat], table.cubes[seat], table.supply
    every = offers(tile, table.crooks[seat] > 0)
    return _any(table, [None, *(terms for terms in every if affordable(terms, *means))])


def _swap(table: Table, tile: Tile) -> Action:
    hand, pile = list(table.cubes[table.turn]), list(table.supply)
    size = _any(table, [0, *(size for size in swap_sizes(tile) if size <= sum(hand))])
    gave, got = [0] * len(hand), [0] * len(hand)
    for source, target, moved in ((hand, pile, gave), (pile, hand, got)):
        for _ in range(size):
            good = pick_cube(source, table.luck())
            source[good] -= 1
            target[good] += 1
            moved[good] += 1
    return swap_offer(tuple(gave), tuple(got)) if size else None
