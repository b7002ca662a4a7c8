"""Uniformly random moves for flat Monte Carlo's playouts."""

from collections.abc import Sequence
from typing import TypeVar

from games.silk_road.traders.beliefs import pick_cube
from games.silk_road.traders.playout import BITS, Luck, whole_swap
from games.silk_road.traders.position import (
    BID,
    NAME,
    NONE,
    PRINTED,
    SETTLE,
    SWAP,
    TAKE,
    TRADE,
    USE,
    Position,
)
from games.silk_road.traders.steps import Step, may_go_next, plain, steps, swap_size
from games.silk_road.traders.valuation import Road

T = TypeVar("T")


def _any(items: Sequence[T], luck: Luck) -> T:
    return items[int(luck.random() * len(items))]


def random_step(p: Position, road: Road, luck: Luck) -> Step:
    if p.phase == TAKE:
        return plain(_any([place for place in range(PRINTED) if not p.taken[place]], luck))
    if p.phase == USE:
        return _swap(p, luck) if p.tiles[p.city][p.place][0] == SWAP else _any(uses(p), luck)
    if p.phase == BID:
        over = int(luck.random() * (max(0, p.silver[p.turn] - p.bid) + 1))
        return plain(over and p.bid + over)
    if p.phase == SETTLE:
        return plain(int(p.bid <= p.silver[p.turn] and luck.random() < 0.5))
    if p.phase == NAME:
        seats = may_go_next(p)
        free = [seat for seat in range(p.seats) if seats >> seat & 1]
        return plain(_any(free + [NONE] * p.may_barter, luck))
    return _any(steps(p), luck)


def uses(p: Position) -> list[Step]:
    """Discarding, and then a tile's uses in the order in which the real rules list them."""
    found = steps(p)
    kind, good, first, second = p.tiles[p.city][p.place]
    if kind == TRADE and p.crooks[p.turn]:
        found[1:] = sorted(
            found[1:], key=lambda s: (s.second != second, s.first != first, s.gave != good)
        )
    return found


def _swap(p: Position, luck: Luck) -> Step:
    hand, pile, moved = list(p.cubes[p.turn]), list(p.supply), [0, 0]
    size = _any(range(0, swap_size(p, p.turn, p.place) + 1, 2), luck)
    for way, (source, target) in enumerate(((hand, pile), (pile, hand))):
        for _ in range(size):
            good = pick_cube(source, luck.random())
            source[good] -= 1
            target[good] += 1
            moved[way] += 1 << BITS * good
    return whole_swap(*moved) if size else plain(NONE)
