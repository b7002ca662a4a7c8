"""What the network is shown: a row for the position, and a row for each step. 32 is a usual size.

The weights were learned for exactly these rows, so any change here needs a new training.
"""

from typing import Any

from games.silk_road.setup import MAX_SEATS
from games.silk_road.traders.expert.estimates import (
    HERE,
    SILVER,
    added,
    estimate,
    rivals_most,
    vizier_gain,
    vizier_pay,
    wealth,
)
from games.silk_road.traders.expert.knowledge import (
    BUYS,
    HABITS,
    MARKETS,
    NAMING,
    SELLS,
    SELLS_SOON,
    SWAPS,
    THIEVES,
    TRADES,
    VIZIERS,
    WHOLE,
    Knowledge,
)
from games.silk_road.traders.position import (
    APPOINT,
    BID,
    GOOD_COUNT,
    NAME,
    NONE,
    PRINTED,
    SELL,
    SETTLE,
    SWAP,
    TAKE,
    THIEF,
    TRAVEL,
    USE,
    VIZIER,
)
from games.silk_road.traders.steps import (
    Step,
    change,
    may_summon,
    swap_size,
    tiles_left,
    turns_left,
)

Row = Any  # a row of a NumPy array, full of zeros
Numbers = tuple[int, ...]
ON = 32
SEAT_SIZE, GOOD_SIZE = 20, 10

# Where each part of a position's row begins. The phase and the number of seats come first.
_TABLE = 11
_MARKETS = _TABLE + 13
_SEATS = _MARKETS + 3 * 5
_GOODS = _SEATS + MAX_SEATS * SEAT_SIZE
_RIVALS = _GOODS + GOOD_COUNT * GOOD_SIZE
POSITION_SIZE = _RIVALS + HABITS + 2

# And of a step's row. The phase comes first, and then whether the step declines.
_DECLINES, _KINDS, _EFFECTS, _SEAT = 7, 8, 16, 32
_GIVEN = _SEAT + SEAT_SIZE
_GOT = _GIVEN + GOOD_SIZE
_HABITS = _GOT + GOOD_SIZE
STEP_SIZE = _HABITS + HABITS + 3


def describe(p: Knowledge, steps: list[Step], row: Row, rows: Row) -> None:
    """Write the position in `row`, and each step in one of `rows`."""
    estimate(p)
    _describe_position(p, row)
    for n in range(len(steps)):
        rows[n][p.phase] = ON
        _describe_step(p, steps[n], rows[n], row)


def _put(row: Row, start: int, numbers: Numbers) -> None:
    for n in range(len(numbers)):
        row[start + n] = numbers[n]


def _describe_position(p: Knowledge, row: Row) -> None:
    ahead, me = p.ahead[p.city], p.turn
    buys = sells = total = 0
    for good in range(GOOD_COUNT):
        buys += ahead[BUYS + good]
        sells += ahead[SELLS + good]
        _put(row, _good_start(p, good), _good(p, good))
    for seat in range(p.seats):
        total += p.wealth[seat] - p.wealth[me]
        _put(row, _seat_start(p, seat), _seat(p, seat))
    row[p.phase] = row[4 + p.seats] = ON
    table = (
        ahead[MARKETS] // 20,
        max(0, 3 * WHOLE - ahead[MARKETS]) // 5,
        ON * int(ahead[MARKETS] == 0),
        buys // (8 * p.seats),
        sells // (8 * p.seats),
        ahead[VIZIERS] // 10,
        ahead[THIEVES] // 12,
        ahead[SWAPS] // 10,
        12 * p.bid * int(p.phase <= SETTLE),
        12 * tiles_left(p),
        ON * p.may_barter * int(TAKE <= p.phase <= NAME),
        12 * p.swapped,
        total // (2 * p.seats),
    )
    _put(row, _TABLE, table)
    chosen = chosen_exit(p, me)
    _put(row, _MARKETS, _market(p, HERE))
    _put(row, _MARKETS + 5, _market(p, chosen))
    _put(row, _MARKETS + 10, _market(p, 3 - chosen))
    for habit in range(HABITS):
        total = 0
        for seat in range(p.seats):
            total += p.habits[seat][habit] * int(seat != me)
        row[_RIVALS + habit] = total * 2 // (3 * (p.seats - 1))
    _put(row, _RIVALS + HABITS, _cubes_rank(p, p.held[me]))


def _cubes_rank(p: Knowledge, held: int) -> Numbers:
    """How a number of cubes stands against the rivals' smallest hand, and their largest."""
    fewest = most = p.held[(p.turn + 1) % p.seats]
    for seat in range(p.seats):
        if seat != p.turn:
            fewest, most = min(fewest, p.held[seat]), max(most, p.held[seat])
    return 16 * max(-3, min(3, held - fewest)), 16 * max(-3, min(3, held - most))


def _seat_start(p: Knowledge, seat: int) -> int:
    """The mover comes first, and then the rivals from the richest down."""
    rank = 0
    for other in range(p.seats):
        richer = (p.wealth[other], other) > (p.wealth[seat], seat)
        rank += int(seat != p.turn and (other == p.turn or richer))
    return _SEATS + rank * SEAT_SIZE


def _good_start(p: Knowledge, good: int) -> int:
    """Goods go from the one that the mover holds most of."""
    cubes, ahead, rank = p.cubes[p.turn], p.ahead[p.city], 0
    for other in range(GOOD_COUNT):
        rank += int(
            (cubes[other], ahead[SELLS + other], other) > (cubes[good], ahead[SELLS + good], good)
        )
    return _GOODS + rank * GOOD_SIZE


def best_tile(p: Knowledge, market: int, seat: int, without: int) -> tuple[int, int, int]:
    """A seat's best gain in a market, that tile's place, and its mean gain."""
    best, where, total, count = 0, NONE, 0, 0
    for place in range(PRINTED):
        gain = p.gains[market][seat][place]
        if gain != NONE and place != without:
            total += gain
            count += 1
            if where == NONE or gain > best:
                best, where = gain, place
    return best, where, total // max(1, count)


def leading(p: Knowledge, market: int, seat: int) -> int:
    return best_tile(p, market, seat, NONE)[0] + max(0, p.gains[market][seat][PRINTED])


def chosen_exit(p: Knowledge, seat: int) -> int:
    return 2 if leading(p, 2, seat) > leading(p, 1, seat) else 1


def _others(p: Knowledge, market: int, seat: int, without: int) -> tuple[int, int]:
    """The mean and the largest of the best gains of the rivals who could act after a seat."""
    total = count = most = 0
    for other in range(p.seats):
        if other != seat and other != p.turn and (market != HERE or turns_left(p, other) > 0):
            gain = best_tile(p, market, other, without)[0]
            total += gain
            count += 1
            most = max(most, gain)
    return total // max(1, count), most


def _market(p: Knowledge, market: int) -> Numbers:
    best, place, mean = best_tile(p, market, p.turn, NONE)
    theirs, most = _others(p, market, p.turn, place)
    return best, best_tile(p, market, p.turn, place)[0], mean, theirs, most


def _seat(p: Knowledge, seat: int) -> Numbers:
    me, auction, market = p.turn, p.phase <= SETTLE, chosen_exit(p, seat)
    now, taken_now, mean_now = best_tile(p, HERE, seat, NONE)
    _, taken_next, mean_next = best_tile(p, market, seat, NONE)
    mine_next, _, my_mean_next = best_tile(p, market, me, taken_next)
    order, mine = (seat - p.auctioneer - 1) % p.seats, (me - p.auctioneer - 1) % p.seats
    return (
        ON,
        2 * p.silver[seat],
        6 * max(0, 7 - p.silver[seat]),
        4 * p.held[seat],
        (p.wealth[seat] - p.wealth[me]) // 2,
        ON * min(2, p.crooks[seat]),
        ON * min(2, p.barterers[seat]),
        ON * int(auction and seat == p.auctioneer),
        ON * int(auction and seat == p.bidder),
        ON * int(auction and order > mine),
        ON * turns_left(p, seat) * int(p.phase > TRAVEL),
        8 * ((seat - me) % p.seats),
        now,
        mean_now,
        best_tile(p, HERE, me, taken_now)[0],
        _others(p, HERE, seat, taken_now)[0],
        leading(p, market, seat),
        mean_next,
        mine_next,
        my_mean_next,
    )


def _good(p: Knowledge, good: int) -> Numbers:
    ahead, mine, here = p.ahead[p.city], p.cubes[p.turn][good], 0
    for place in range(PRINTED):
        tile = p.tiles[p.city][place]
        here += int(not p.taken[place] and tile[0] == SELL and tile[1] == good)
    return (
        10 * mine,
        max(-48, min(48, (mine * WHOLE - rivals_most(p, p.turn, good)) // 6)),
        4 * p.supply[good],
        ahead[SELLS + good] // 8,
        ahead[SELLS_SOON + good] // 4,
        ahead[BUYS + good] // 8,
        ahead[TRADES + good] // 4,
        ON * here,
        ON * int(may_summon(p, good, 0)),
        vizier_pay(p, p.turn, good),
    )


def _repeat(row: Row, start: int, source: Row, first: int, size: int) -> None:
    row[start : start + size] = source[first : first + size]


def _describe_step(p: Knowledge, step: Step, row: Row, whole: Row) -> None:
    number, seat, given, got = step.number, NONE, step.gave, step.first
    if p.phase <= SETTLE:
        seat = p.auctioneer if p.phase == BID else p.bidder
        row[_DECLINES] = ON * int(number == 0)
        _put(row, _EFFECTS, _auction_effects(p, number))
    elif p.phase == TRAVEL:
        for place in range(PRINTED + 1):
            if p.tiles[number][place][0] != NONE:
                row[_KINDS + p.tiles[number][place][0]] += ON // 2
        _put(row, _EFFECTS + 8, _travel_effects(p, number))
    elif p.phase == TAKE:
        tile = p.tiles[p.city][number]
        row[_KINDS + tile[0]], given, got = ON, tile[1], tile[2]
        _put(row, _EFFECTS + 8, _take_effects(p, number))
    elif number == NONE:
        row[_DECLINES] = ON
    elif p.phase in (NAME, APPOINT):
        seat = number
    if p.phase == USE:
        kind = p.tiles[p.city][p.place][0]
        row[_KINDS + kind] = ON
        if kind == THIEF:
            seat = number
        elif kind == VIZIER:
            given = number
        if number != NONE:
            _put(row, _EFFECTS + 8, use_effects(p, kind, step))
    more = number * (int(step.first != NONE) + int(step.second != NONE) - int(step.gave != NONE))
    _put(row, _HABITS + HABITS, _cubes_rank(p, p.held[p.turn] + more))
    row[STEP_SIZE - 1] = more * whole[_RIVALS + NAMING] // 2
    _describe_subjects(p, seat, given, got, row, whole)


def _describe_subjects(p: Knowledge, seat: int, given: int, got: int, row: Row, whole: Row) -> None:
    """The seat and the goods that a step is about, as the position's row has them."""
    if seat != NONE:
        _repeat(row, _SEAT, whole, _seat_start(p, seat), SEAT_SIZE)
        for habit in range(HABITS):
            row[_HABITS + habit] = p.habits[seat][habit] // 2
    for start, good in ((_GIVEN, given), (_GOT, got)):
        if good != NONE:
            _repeat(row, start, whole, _good_start(p, good), GOOD_SIZE)


def _auction_effects(p: Knowledge, number: int) -> Numbers:
    me, price = p.turn, number if p.phase == BID else p.bid
    later = able = keenest = 0
    for seat in range(p.seats):
        if 0 < (seat - me) % p.seats < (p.auctioneer - me) % p.seats:
            later += 1
            if p.silver[seat] > max(price, p.bid):
                able += 1
                keenest = max(keenest, leading(p, chosen_exit(p, seat), seat))
    pays = int(number > 0)
    return (
        16 * price * pays,
        ON * int(p.phase == BID and number == p.bid + 1),
        pays * leading(p, chosen_exit(p, me), me),
        pays * 6 * max(0, 7 - p.silver[me] + price),
        ON * int(price > p.silver[p.auctioneer]),
        16 * later,
        16 * able,
        keenest,
    )


def _travel_effects(p: Knowledge, city: int) -> Numbers:
    me, market = p.turn, 1 if p.exits[p.city][0] == city else 2
    best, place, mean = best_tile(p, market, me, NONE)
    theirs, most = _others(p, market, me, place)
    mine, rivals = wealth(p, city, me) - p.wealth[me], 0
    for seat in range(p.seats):
        if seat != me:
            rivals += wealth(p, city, seat) - p.wealth[seat]
    longer = (p.ahead[city][MARKETS] + WHOLE - p.ahead[p.city][MARKETS]) // 2
    printed = max(0, p.gains[market][me][PRINTED])
    return best, printed, mean, theirs, most, mine, rivals // (p.seats - 1), longer


def _take_effects(p: Knowledge, place: int) -> Numbers:
    me, richest, most = p.turn, NONE, 0
    for seat in range(p.seats):
        if seat != me and turns_left(p, seat) > 0:
            most = max(most, p.gains[HERE][seat][place])
            if richest == NONE or p.wealth[seat] > p.wealth[richest]:
                richest = seat
    theirs, best = _others(p, HERE, me, place)
    before, best_before = _others(p, HERE, me, NONE)
    denied = 0
    if richest != NONE:
        denied = best_tile(p, HERE, richest, NONE)[0] - best_tile(p, HERE, richest, place)[0]
    gain, next_best = p.gains[HERE][me][place], best_tile(p, HERE, me, place)[0]
    return (
        gain,
        gain - next_best,
        next_best,
        most,
        theirs,
        before - theirs,
        best_before - best,
        denied,
    )


def use_effects(p: Knowledge, kind: int, step: Step) -> Numbers:
    me, number = p.turn, step.number
    if kind == THIEF:
        mine = theirs = 0
        for good in range(GOOD_COUNT):
            mine += p.likely[number][good] * added(p, p.city, me, good, 1)
            theirs -= p.likely[number][good] * added(p, p.city, number, good, -1)
        cubes = p.held[number] * WHOLE
        return 2 * mine // cubes, 2 * theirs // cubes, 0, 0, 0, 0, 0, 0
    if kind == VIZIER:
        richest = (me + 1) % p.seats
        for seat in range(p.seats):
            if seat != me and p.wealth[seat] > p.wealth[richest]:
                richest = seat
        return vizier_gain(p, me, number), vizier_pay(p, richest, number), 0, 0, 0, 0, 0, 0
    gain, soon, majorities, kinds = SILVER * step.silver, 0, 0, 0
    for good in range(GOOD_COUNT):
        count, have = change(step, good), p.cubes[me][good]
        if count:
            lead = have * WHOLE - rivals_most(p, me, good)
            gain += added(p, p.city, me, good, count)
            soon += (min(3, have + count) - min(3, have)) * p.ahead[p.city][SELLS_SOON + good]
            majorities += max(-WHOLE, min(WHOLE, lead + count * WHOLE)) - max(
                -WHOLE, min(WHOLE, lead)
            )
            kinds += int(have + count > 0) - int(have > 0)
    size = swap_size(p, me, p.place) - p.swapped if kind == SWAP else number
    poor = 6 * max(0, 7 - p.silver[me] - step.silver)
    return (
        2 * gain,
        6 * step.silver,
        16 * size,
        ON * step.crook,
        soon // 6,
        majorities // 5,
        ON * kinds,
        poor,
    )
