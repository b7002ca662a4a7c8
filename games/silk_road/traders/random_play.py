"""Uniformly random moves for flat Monte Carlo's playouts."""

from collections.abc import Sequence
from typing import TypeVar

from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.exchanges import affordable, exchanges, swap_sizes
from games.silk_road.goods import INDEX
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods
from games.silk_road.traders.playout import BARTER, Action, Playout, pick_cube
from games.silk_road.traders.valuation import swap_terms

T = TypeVar("T")


def _any(playout: Playout, items: Sequence[T]) -> T:
    return items[int(playout.luck() * len(items))]


def random_action(playout: Playout) -> Action:
    phase, seat = playout.phase, playout.turn
    if phase == "take":
        return int(playout.luck() * len(playout.market))
    if phase == "use":
        assert playout.tile
        return _use(playout, playout.tile)
    if phase == "bid":
        over = int(playout.luck() * (max(0, playout.silver[seat] - playout.bid) + 1))
        return over and playout.bid + over
    if phase == "name":
        return _any(playout, may_go_next(playout.acted, seat) + [BARTER] * playout.may_barter)
    if phase == "settle":
        return int(playout.bid <= playout.silver[seat] and playout.luck() < 0.5)
    if phase == "travel":
        return _any(playout, playout.road.exits[playout.city])
    return _any(playout, acted_least(playout.acted))


def _use(playout: Playout, tile: Tile) -> Action:
    seat = playout.turn
    if tile.kind == "thief":
        return _any(
            playout, [None, *(s for s, c in enumerate(playout.cubes) if s != seat and any(c))]
        )
    if tile.kind == "vizier":
        return _any(playout, [None, *map(INDEX.get, vizier_goods(playout.summoned, tile.printed))])
    if tile.kind == "swap":
        return _swap(playout, tile)
    # A playout's luck repeats, so drawing again until an exchange is affordable might never end.
    means = playout.silver[seat], playout.cubes[seat], playout.supply
    every = exchanges(tile, playout.crooks[seat] > 0)
    return _any(playout, [None, *(terms for terms in every if affordable(terms, *means))])


def _swap(playout: Playout, tile: Tile) -> Action:
    hand, pile = list(playout.cubes[playout.turn]), list(playout.supply)
    size = _any(playout, [0, *(size for size in swap_sizes(tile) if size <= sum(hand))])
    gave, got = [0] * len(hand), [0] * len(hand)
    for source, target, moved in ((hand, pile, gave), (pile, hand, got)):
        for _ in range(size):
            good = pick_cube(source, playout.luck())
            source[good] -= 1
            target[good] += 1
            moved[good] += 1
    return swap_terms(tuple(gave), tuple(got)) if size else None
