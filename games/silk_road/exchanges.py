"""Buy, Sell, Trade and Swap: what each tile allows, and on what terms."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.silk_road.goods import GOODS, Changes, Cubes, spell, tally, unspell
from games.silk_road.moves import Buy, Exchange, Sell, Swap, Trade
from games.silk_road.pack import Tile

COSTS = {1: 1, 2: 3, 3: 6, 4: 10}
PROCEEDS = {1: 4, 2: 7, 3: 9, 4: 10}


class Terms(NamedTuple):
    move: Exchange
    silver: int  # gained, or paid if negative
    gave: Cubes
    got: Cubes
    crook: bool
    # The same cubes again without the zeros, for the traders' playouts.
    needs: Changes
    changes: Changes


def terms_of(move: Exchange, crook: bool = False) -> Terms:
    silver, gave, got = 0, tally(()), tally(())
    match move:
        case Buy(good, count):
            silver, got = -COSTS[count], tally([good] * count)
        case Sell(good, count):
            silver, gave = PROCEEDS[count], tally([good] * count)
        case Trade(good, count, first, second):
            gave, got = tally([good] * count), tally([first, second] * count)
        case Swap(give, get):
            gave, got = unspell(give), unspell(get)
    needs = tuple((good, count) for good, count in enumerate(gave) if count)
    changes = tuple((good, got[good] - n) for good, n in enumerate(gave) if got[good] != n)
    return Terms(move, silver, gave, got, crook, needs, changes)


@cache
def exchanges(tile: Tile, crook: bool) -> tuple[Terms, ...]:
    """All that a Buy, Sell or Trade tile allows a player with, or without, a Crook."""
    if tile.good is None:
        return ()
    shown = (tile.good, *tile.gives)
    faces = [shown]
    if crook:
        for place, old in enumerate(shown):
            faces += [(*shown[:place], new, *shown[place + 1 :]) for new in GOODS if new != old]
    if tile.kind == "trade":
        return tuple(
            terms_of(Trade(f[0], n, f[1], f[2]), f != shown) for f in faces for n in (1, 2)
        )
    deal = Buy if tile.kind == "buy" else Sell
    return tuple(terms_of(deal(face[0], n), face != shown) for face in faces for n in COSTS)


def affordable(terms: Terms, silver: int, cubes: Cubes, supply: Cubes) -> bool:
    # Plain loops, because the traders spend much of their time here.
    for good, count in terms.needs:
        if cubes[good] < count:
            return False
    for good, change in terms.changes:
        if supply[good] < change:
            return False
    return silver + terms.silver >= 0


def swap_sizes(tile: Tile) -> tuple[int, ...]:
    return (2,) if tile.printed else (2, 4)


@cache
def _handfuls(size: int) -> tuple[Cubes, ...]:
    return tuple(map(tally, combinations_with_replacement(GOODS, size)))


def handfuls(size: int, pile: Cubes) -> list[Cubes]:
    """Every way to pick `size` cubes from a pile."""
    return [some for some in _handfuls(size) if all(map(int.__le__, some, pile))]


def swaps(tile: Tile, cubes: Cubes, supply: Cubes) -> Iterator[Swap]:
    """Cubes go back to the supply first, so a player may take one of them again."""
    for size in swap_sizes(tile):
        for gave in handfuls(size, cubes):
            give = spell(gave)
            for got in handfuls(size, tuple(map(int.__add__, supply, gave))):
                yield Swap(give, spell(got))
