"""Rough values that the network starts from, in tenths of a point, as the mover sees them."""

from itertools import accumulate

import numpy as np

from games.silk_road.goods import CUBES_PER_GOOD
from games.silk_road.setup import MAX_SEATS
from games.silk_road.traders.expert.knowledge import MARKETS, SELLS, WHOLE, Knowledge
from games.silk_road.traders.position import (
    BARTERER,
    BUY,
    CROOK,
    GOOD_COUNT,
    NONE,
    PRINTED,
    SELL,
    SWAP,
    THIEF,
    TRADE,
    VIZIER,
)
from games.silk_road.traders.steps import COSTS, PROCEEDS, may_summon, swap_size
from games.silk_road.traders.valuation import sale_premiums

HERE = 0  # in `Knowledge.gains`, before the exits
QUARTERS = 32  # of a Sell tile: more than this many ahead add no worth
CUBE, SILVER, KEPT_TILE = 12, 10, 20


def _worths(seats: int, quarters: int) -> list[int]:
    premiums = sale_premiums(quarters / 4, 1 / seats)
    # Past the last cube, because a guessed hand with a purchase on top may be too large.
    each = [CUBE + round(10 * premium) for premium in premiums] + [CUBE] * CUBES_PER_GOOD
    return [0, *accumulate(each)]


# By seats, Sell tiles ahead and cubes held.
WORTHS = np.array(
    [[_worths(max(3, s), q) for q in range(QUARTERS + 1)] for s in range(MAX_SEATS + 1)]
)


def worth(p: Knowledge, city: int, good: int, cubes: int) -> int:
    """Of some hundredths of cubes, once a city's market is over."""
    quarters = min(QUARTERS, p.ahead[city][SELLS + good] * 4 // WHOLE)
    whole, part = cubes // WHOLE, cubes % WHOLE
    low = int(WORTHS[p.seats, quarters, whole])
    return low + (int(WORTHS[p.seats, quarters, whole + 1]) - low) * part // WHOLE if part else low


def added(p: Knowledge, city: int, seat: int, good: int, count: int) -> int:
    """What a seat gains with more cubes of a good, or fewer."""
    have = p.likely[seat][good]
    return worth(p, city, good, max(0, have + count * WHOLE)) - worth(p, city, good, have)


def kept_tile(p: Knowledge, city: int) -> int:
    return KEPT_TILE * min(p.ahead[city][MARKETS], 3 * WHOLE) // (3 * WHOLE)


def wealth(p: Knowledge, city: int, seat: int) -> int:
    total = SILVER * p.silver[seat] + kept_tile(p, city) * (p.crooks[seat] + p.barterers[seat])
    for good in range(GOOD_COUNT):
        total += worth(p, city, good, p.likely[seat][good])
    return total


def rivals_most(p: Knowledge, seat: int, good: int) -> int:
    most = 0
    for rival in range(p.seats):
        if rival != seat:
            most = max(most, p.likely[rival][good])
    return most


def vizier_pay(p: Knowledge, seat: int, good: int) -> int:
    mine, above, top = p.likely[seat][good], 0, rivals_most(p, seat, good)
    for rival in range(p.seats):
        if p.likely[rival][good] < top - WHOLE // 2:
            above = max(above, p.likely[rival][good])
    pay = 50 - 20 * min(WHOLE, max(0, top - mine)) // WHOLE
    pay -= 30 * min(WHOLE, max(0, above - mine)) // WHOLE
    return pay * min(mine, WHOLE) // WHOLE


def vizier_gain(p: Knowledge, seat: int, good: int) -> int:
    theirs = 0
    for rival in range(p.seats):
        if rival != seat:
            theirs += vizier_pay(p, rival, good)
    return vizier_pay(p, seat, good) - theirs // (p.seats - 1)


def estimate(p: Knowledge) -> None:
    """Fill in `likely`, `wealth` and `gains`. No hand is read but the mover's."""
    _guess_hands(p)
    for seat in range(p.seats):
        p.wealth[seat] = wealth(p, p.city, seat)
        for market in range(3):
            city = p.city if market == HERE else p.exits[p.city][market - 1]
            for place in range(PRINTED + 1):
                gone = city == NONE or (market == HERE and (place == PRINTED or p.taken[place] > 0))
                absent = gone or p.tiles[city][place][0] == NONE
                p.gains[market][seat][place] = NONE if absent else _gain(p, city, place, seat)


def _guess_hands(p: Knowledge) -> None:
    """Each rival holds what was traced, and a share of the cubes that nobody can place."""
    me, total = p.turn, 0
    for good in range(GOOD_COUNT):
        loose = (CUBES_PER_GOOD - p.supply[good] - p.cubes[me][good]) * WHOLE
        for seat in range(p.seats):
            if seat != me:
                loose -= p.traced[seat][good]
        p.likely[me][good] = max(0, loose)
        total += max(0, loose)
    for seat in range(p.seats):
        if seat != me:
            untraced = p.held[seat] * WHOLE
            for good in range(GOOD_COUNT):
                untraced -= p.traced[seat][good]
            for good in range(GOOD_COUNT):
                share = untraced * p.likely[me][good] // max(1, total)
                p.likely[seat][good] = min(CUBES_PER_GOOD * WHOLE, p.traced[seat][good] + share)
    for good in range(GOOD_COUNT):
        p.likely[me][good] = p.cubes[me][good] * WHOLE


def _gain(p: Knowledge, city: int, place: int, seat: int) -> int:
    kind, best = p.tiles[city][place][0], 0
    if kind in (CROOK, BARTERER):
        return kept_tile(p, city)
    if kind == THIEF:
        return 2 * CUBE + kept_tile(p, city) // 4
    if kind == SWAP:
        return _swap_gain(p, city, seat) * swap_size(p, seat, place) * 3 // 4
    for good in range(GOOD_COUNT):
        if kind == VIZIER:
            if may_summon(p, good, place):
                best = max(best, vizier_gain(p, seat, good))
        elif good == p.tiles[city][place][1]:
            best = max(best, _exchange_gain(p, city, place, seat, good))
        elif p.crooks[seat]:
            best = max(best, _exchange_gain(p, city, place, seat, good) - kept_tile(p, city))
    return best


def _swap_gain(p: Knowledge, city: int, seat: int) -> int:
    best, cheapest = 0, 10 * CUBE
    for good in range(GOOD_COUNT):
        if p.supply[good]:
            best = max(best, added(p, city, seat, good, 1))
        if p.likely[seat][good] >= WHOLE:
            cheapest = min(cheapest, -added(p, city, seat, good, -1))
    return max(0, best - cheapest)


def _exchange_gain(p: Knowledge, city: int, place: int, seat: int, good: int) -> int:
    tile, best, have = p.tiles[city][place], 0, p.likely[seat][good]
    for count in range(1, 3 if tile[0] == TRADE else 5):
        if tile[0] == BUY:
            if COSTS[count] > p.silver[seat] or count > p.supply[good]:
                break
            best = max(best, added(p, city, seat, good, count) - SILVER * COSTS[count])
            continue
        # The last cube counts by the chance that it is there.
        chance = min(WHOLE, have - (count - 1) * WHOLE)
        if chance <= 0:
            break
        gain = worth(p, city, good, have + WHOLE - chance - count * WHOLE)
        gain -= worth(p, city, good, have + WHOLE - chance)
        if tile[0] == SELL:
            gain += SILVER * PROCEEDS[count]
        elif count <= min(p.supply[tile[2]], p.supply[tile[3]]):
            gain += added(p, city, seat, tile[2], count) + added(p, city, seat, tile[3], count)
        best += max(0, gain - best) * chance // WHOLE
    return best
