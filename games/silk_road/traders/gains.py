"""What a tile would gain the mover, in points, if it were put to its best use.

Recorded games depend on the order of these sums, and on which of two equal uses wins.
"""

from math import inf

from games.silk_road.goods import CUBES_PER_GOOD
from games.silk_road.traders.playout import BITS
from games.silk_road.traders.position import (
    BUY,
    CROOK,
    GOOD_COUNT,
    NONE,
    SELL,
    SWAP,
    THIEF,
    TRADE,
    VIZIER,
    Position,
)
from games.silk_road.traders.steps import COSTS, may_summon, swap_size
from games.silk_road.traders.valuation import Valuation, purse


def tile_gain(p: Position, worth: Valuation, city: int, place: int) -> float:
    kind = p.tiles[city][place][0]
    if kind <= TRADE:
        return best_exchange(p, worth, city, place)[0]
    if kind == SWAP:
        return best_swap(p, worth, place)[0]
    if kind == THIEF:
        return worth.cube * (1 + 1 / (p.seats - 1))
    if kind == VIZIER:
        return best_summons(p, place)[0]
    return worth.crook if kind == CROOK else worth.barterer


def best_summons(p: Position, place: int) -> tuple[float, int]:
    """The good in which the mover stands best against the cubes that the others share."""
    best, named, rivals = 0.0, NONE, p.seats - 1
    for good in range(GOOD_COUNT):
        mine = p.cubes[p.turn][good]
        if mine:
            theirs = CUBES_PER_GOOD - p.supply[good] - mine
            pay = min(5.0, 3.5 + mine - 1.5 * theirs / rivals)
            gain = pay - min(theirs * 3, 6) / rivals / 2
            if gain > best and may_summon(p, good, place):
                best, named = gain, good
    return best, named


def best_exchange(
    p: Position, worth: Valuation, city: int, place: int
) -> tuple[float, int, tuple[int, int, int]]:
    """The gain, the count (0 if none gains), and the tile's goods once a Crook has changed one."""
    tile = p.tiles[city][place]
    kind, shown = tile[0], (tile[1], tile[2], tile[3])
    best, count = _best_count(p, worth, kind, shown, 0.0)
    chosen = shown
    if p.crooks[p.turn]:
        # Changing what a Trade gives is no use to a hand that has nothing to hand in.
        for changed in range(3 if kind == TRADE and p.cubes[p.turn][shown[0]] else 1):
            for new in range(GOOD_COUNT):
                if new != shown[changed] and (kind == BUY or changed or p.cubes[p.turn][new]):
                    goods = (
                        new if changed == 0 else shown[0],
                        new if changed == 1 else shown[1],
                        new if changed == 2 else shown[2],
                    )
                    gain, number = _best_count(p, worth, kind, goods, worth.crook)
                    if gain > best:
                        best, count, chosen = gain, number, goods
    return best, count, chosen


def _best_count(
    p: Position, worth: Valuation, kind: int, goods: tuple[int, int, int], price: float
) -> tuple[float, int]:
    good, first, second = goods
    cubes, values = p.cubes[p.turn], worth.cubes[good]
    have, silver = cubes[good], p.silver[p.turn]
    most = p.supply[good] if kind == BUY else have
    before = purse(worth, silver) if kind == BUY else 0.0
    best, chosen, count = 0.0, 0, 0
    while count < most and count < (2 if kind == TRADE else 4):
        count += 1
        if kind == BUY:
            if COSTS[count] > silver:
                break
            gain = purse(worth, silver - COSTS[count]) - before
            gain += values[have + count] - values[have]
        elif kind == SELL:
            gain = worth.sales[count] + (values[have - count] - values[have])
        else:
            gain = 0.0
            for each in range(GOOD_COUNT):
                if each in goods:
                    more = count * ((each == first) + (each == second) - (each == good))
                    if more > p.supply[each]:
                        return best, chosen
                    gain += worth.cubes[each][cubes[each] + more] - worth.cubes[each][cubes[each]]
        if gain - price > best:
            best, chosen = gain - price, count
    return best, chosen


def best_swap(p: Position, worth: Valuation, place: int) -> tuple[float, int, int]:
    """The gain, and the handfuls given and got, which are empty if no Swap gains."""
    best = (0.0, 0, 0)
    for pairs in range(swap_size(p, p.turn, place) // 2):
        found = swap_of_size(p, worth, 2 * pairs + 2)
        if found[0] > best[0]:
            best = found
    return best


def swap_of_size(p: Position, worth: Valuation, size: int) -> tuple[float, int, int]:
    """Give the least valuable cubes, and take the most valuable."""
    cubes, values, hand = p.cubes[p.turn], worth.cubes, p.trial_hand
    for good in range(GOOD_COUNT):
        hand[good] = cubes[good]
    gain, gave, got = 0.0, 0, 0
    for _ in range(size):
        chosen, least = NONE, inf
        for good in range(GOOD_COUNT):
            have = hand[good]
            loss = values[good][have] - values[good][have - 1] if have else inf
            if loss < least:
                chosen, least = good, loss
        hand[chosen] -= 1
        gave += 1 << BITS * chosen
    for _ in range(size):
        chosen, most = NONE, -inf
        for good in range(GOOD_COUNT):
            have = hand[good]
            if have < p.supply[good] + cubes[good]:
                more = values[good][have + 1] - values[good][have]
                if more >= most:
                    chosen, most = good, more
        hand[chosen] += 1
        got += 1 << BITS * chosen
    for good in range(GOOD_COUNT):
        gain += values[good][hand[good]] - values[good][cubes[good]]
    return gain, gave, got
