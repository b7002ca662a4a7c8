"""The rules over a `Position`. A test plays them beside the real ones."""

from typing import NamedTuple

from games.silk_road import exchanges
from games.silk_road.scoring import MAJORITY, VIZIER_FIRST, VIZIER_SECOND
from games.silk_road.traders.expert.habits import note_bid, note_naming, note_settling, note_theft
from games.silk_road.traders.expert.position import (
    APPOINT,
    BARTERER,
    BID,
    BUY,
    CROOK,
    GOOD_COUNT,
    MARKETS,
    NAME,
    NONE,
    OVER,
    PRINTED,
    SELL,
    SETTLE,
    SWAP,
    TAKE,
    THIEF,
    TRADE,
    TRAVEL,
    USE,
    VIZIER,
    WHOLE,
    Position,
)

COSTS = (0, *exchanges.COSTS.values())
PROCEEDS = (0, *exchanges.PROCEEDS.values())
RAISES = 7  # bids that are weighed, from the lowest


class Step(NamedTuple):
    """A move, or one cube of a Swap."""

    # A bid (0 passes), 1 to keep the lead, a city, a place, a seat, a good, or how many cubes.
    # NONE discards the tile, ends a Swap, or spends a Barterer.
    number: int
    gave: int
    first: int
    second: int
    silver: int
    crook: int


def plain(number: int) -> Step:
    return Step(number, NONE, NONE, NONE, 0, 0)


def turns_left(p: Position, seat: int) -> int:
    return (2 if p.seats == 3 else 1) - p.acted[seat]


def tiles_left(p: Position) -> int:
    left = 0
    for place in range(PRINTED):
        left += 1 - p.taken[place]
    return left


def may_summon(p: Position, good: int, place: int) -> bool:
    named = 0
    for each in range(GOOD_COUNT):
        named += p.summoned[each]
    return place == PRINTED or named >= GOOD_COUNT or not p.summoned[good]


def swap_size(p: Position, seat: int, place: int) -> int:
    """How many cubes may change. Fewer can too, by taking back what was given."""
    return min(2 if place == PRINTED else 4, p.held[seat] // 2 * 2)


def steps(p: Position) -> list[Step]:
    """What the mover may do."""
    if p.phase == BID:
        bids = range(p.bid + 1, min(p.bid + RAISES, p.silver[p.turn]) + 1)
        return [plain(0)] + [plain(bid) for bid in bids]
    if p.phase == SETTLE:
        return [plain(keep) for keep in range(2 if p.silver[p.turn] >= p.bid else 1)]
    if p.phase == TRAVEL:
        return [plain(p.exits[p.city][n]) for n in range(2) if p.exits[p.city][n] != NONE]
    if p.phase == TAKE:
        return [plain(place) for place in range(PRINTED) if not p.taken[place]]
    if p.phase == USE:
        return _uses(p)
    if p.phase == APPOINT:
        return _left_out(p)
    named = [plain(s) for s in range(p.seats) if turns_left(p, s) > 0 and s != p.turn]
    if len(named) == 0:
        named.append(plain(p.turn))
    if p.may_barter:
        named.append(plain(NONE))
    return named


def _left_out(p: Position) -> list[Step]:
    least = p.acted[0]
    for seat in range(p.seats):
        least = min(least, p.acted[seat])
    return [plain(seat) for seat in range(p.seats) if p.acted[seat] == least]


def _uses(p: Position) -> list[Step]:
    tile, found = p.tiles[p.city][p.place], [plain(NONE)]
    kind, good, first, second = tile[0], tile[1], tile[2], tile[3]
    if kind == THIEF:
        return found + [plain(s) for s in range(p.seats) if p.held[s] and s != p.turn]
    if kind == VIZIER:
        return found + [plain(g) for g in range(GOOD_COUNT) if may_summon(p, g, p.place)]
    if kind == SWAP:
        for gave in range(GOOD_COUNT if p.swapped < swap_size(p, p.turn, p.place) else 0):
            for got in range(GOOD_COUNT):
                if got != gave:
                    _offer(p, found, Step(1, gave, got, NONE, 0, 0))
        return found
    _offer_counts(p, found, kind, good, first, second, 0)
    for new in range(GOOD_COUNT if p.crooks[p.turn] else 0):
        if new != good:
            _offer_counts(p, found, kind, new, first, second, 1)
        if kind == TRADE and new != first:
            _offer_counts(p, found, kind, good, new, second, 1)
        if kind == TRADE and new != second:
            _offer_counts(p, found, kind, good, first, new, 1)
    return found


def _offer_counts(
    p: Position, found: list[Step], kind: int, good: int, first: int, second: int, crook: int
) -> None:
    for count in range(1, 3 if kind == TRADE else 5):
        if kind == BUY:
            _offer(p, found, Step(count, NONE, good, NONE, -COSTS[count], crook))
        else:
            silver = PROCEEDS[count] if kind == SELL else 0
            _offer(p, found, Step(count, good, first, second, silver, crook))


def _offer(p: Position, found: list[Step], step: Step) -> None:
    if step.gave != NONE and p.cubes[p.turn][step.gave] < step.number:
        return
    for good in (step.first, step.second):
        if good != NONE and change(step, good) > p.supply[good]:
            return
    if p.silver[p.turn] + step.silver >= 0:
        found.append(step)


def change(step: Step, good: int) -> int:
    """How many cubes of a good an exchange adds to the hand."""
    return step.number * (
        int(step.first == good) + int(step.second == good) - int(step.gave == good)
    )


def play(p: Position, step: Step, luck: float) -> None:
    """`luck`, from 0 up to 1, picks the cube that a Thief takes."""
    number = step.number
    if p.phase == BID:
        note_bid(p, p.turn, number, p.bid)
        if number:
            p.bid, p.bidder = number, p.turn
        p.turn = (p.turn + 1) % p.seats
        if p.turn == p.auctioneer:
            p.phase = SETTLE if p.bid else TRAVEL
    elif p.phase == SETTLE:
        note_settling(p, p.turn, number)
        leader, paid = (p.turn, p.bidder) if number else (p.bidder, p.turn)
        p.silver[leader] -= p.bid
        p.silver[paid] += p.bid
        p.phase, p.turn = TRAVEL, leader
    elif p.phase == TRAVEL:
        _travel(p, number)
    elif p.phase == TAKE:
        _take(p, number)
    elif p.phase == USE:
        _use(p, step, luck)
    elif p.phase == APPOINT:
        _open_auction(p, number)
    elif number == NONE:
        p.barterers[p.turn] -= 1
        p.phase, p.may_barter = TAKE, 0
    else:
        note_naming(p, p.turn, number)
        _begin_turn(p, number)


def _travel(p: Position, city: int) -> None:
    p.city = city
    for seat in range(p.seats):
        p.acted[seat] = 0
    for place in range(PRINTED):
        p.taken[place] = int(p.tiles[city][place][0] == NONE)
    _begin_turn(p, p.turn)
    if p.tiles[city][PRINTED][0] != NONE:
        p.phase, p.place = USE, PRINTED


def _begin_turn(p: Position, seat: int) -> None:
    p.phase, p.turn, p.may_barter = TAKE, seat, int(p.barterers[seat] > 0)
    p.acted[seat] += 1


def _take(p: Position, place: int) -> None:
    kind = p.tiles[p.city][place][0]
    p.phase, p.place, p.taken[place] = USE, place, 1
    p.crooks[p.turn] += int(kind == CROOK)
    p.barterers[p.turn] += int(kind == BARTERER)
    if kind in (CROOK, BARTERER):
        _finish_tile(p)


def _use(p: Position, step: Step, luck: float) -> None:
    kind = p.tiles[p.city][p.place][0]
    if step.number == NONE:
        pass
    elif kind == THIEF:
        _steal(p, step.number, luck)
    elif kind == VIZIER:
        _summon(p, step.number)
    else:
        p.silver[p.turn] += step.silver
        p.crooks[p.turn] -= step.crook
        for good in range(GOOD_COUNT):
            count = change(step, good)
            p.cubes[p.turn][good] += count
            p.supply[good] -= count
            trace(p, p.turn, good, count)
        settle_traces(p, p.turn, NONE)
        if kind == SWAP:
            p.swapped += 1
            return
    _finish_tile(p)


def _steal(p: Position, victim: int, luck: float) -> None:
    note_theft(p, p.turn, victim)
    good, place = 0, int(luck * p.held[victim])
    while place >= p.cubes[victim][good]:
        place -= p.cubes[victim][good]
        good += 1
    p.cubes[victim][good] -= 1
    p.cubes[p.turn][good] += 1
    trace_theft(p, p.turn, victim)


def _summon(p: Position, good: int) -> None:
    most = second = 0
    for seat in range(p.seats):
        most = max(most, p.cubes[seat][good])
    for seat in range(p.seats):
        if p.cubes[seat][good] < most:
            second = max(second, p.cubes[seat][good])
    for seat in range(p.seats):
        count = p.cubes[seat][good]
        if count and count >= second:
            p.silver[seat] += VIZIER_FIRST if count == most else VIZIER_SECOND
        p.traced[seat][good] = count * WHOLE
        settle_traces(p, seat, good)
    p.summoned[good] += int(p.place != PRINTED)


def _finish_tile(p: Position) -> None:
    p.swapped = 0
    if p.place == PRINTED:
        p.phase = TAKE
    elif tiles_left(p):
        p.phase = NAME
    else:
        p.phase = APPOINT if p.ahead[p.city][MARKETS] else OVER


def _open_auction(p: Position, seat: int) -> None:
    p.phase, p.auctioneer, p.turn = BID, seat, (seat + 1) % p.seats
    p.bid, p.bidder = 0, NONE


def trace(p: Position, seat: int, good: int, count: int) -> None:
    """A hand gains or loses cubes in plain sight."""
    p.held[seat] += count
    p.traced[seat][good] = max(0, p.traced[seat][good] + count * WHOLE)


def trace_theft(p: Position, thief: int, victim: int) -> None:
    """An unseen theft moves a share of each good."""
    for good in range(GOOD_COUNT):
        share = p.traced[victim][good] // p.held[victim]
        p.traced[victim][good] -= share
        p.traced[thief][good] += share
    p.held[victim] -= 1
    p.held[thief] += 1


def settle_traces(p: Position, seat: int, shown: int) -> None:
    """Shrink what was traced, apart from a good just shown, until it fits in the hand."""
    room, total = p.held[seat] * WHOLE, 0
    for good in range(GOOD_COUNT):
        if good == shown:
            room -= p.traced[seat][good]
        else:
            total += p.traced[seat][good]
    for good in range(GOOD_COUNT):
        if total > room and good != shown:
            p.traced[seat][good] = p.traced[seat][good] * room // total


def score(p: Position, seat: int) -> int:
    total = p.silver[seat] + p.held[seat]
    for good in range(GOOD_COUNT):
        most = 0
        for rival in range(p.seats):
            if rival != seat:
                most = max(most, p.cubes[rival][good])
        total += MAJORITY * int(p.cubes[seat][good] > most)
    return total
