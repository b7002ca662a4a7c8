"""The rules over a `Position`. A test plays them beside the real ones."""

from typing import NamedTuple

from games.silk_road import exchanges
from games.silk_road.scoring import MAJORITY, VIZIER_FIRST, VIZIER_SECOND
from games.silk_road.traders.position import (
    APPOINT,
    BARTERER,
    BID,
    BUY,
    CROOK,
    GOOD_COUNT,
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


def exchange(kind: int, count: int, good: int, first: int, second: int, crook: int) -> Step:
    """A Buy, Sell or Trade, for the goods that the tile shows once any Crook has changed it."""
    if kind == BUY:
        return Step(count, NONE, good, NONE, -COSTS[count], crook)
    return Step(count, good, first, second, PROCEEDS[count] if kind == SELL else 0, crook)


def turns_left(p: Position, seat: int) -> int:
    return (2 if p.seats == 3 else 1) - p.acted[seat]


def tiles_left(p: Position) -> int:
    return PRINTED - sum(p.taken)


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
    seats = left_out(p) if p.phase == APPOINT else may_go_next(p)
    named = [plain(seat) for seat in range(p.seats) if seats >> seat & 1]
    if p.phase == NAME and p.may_barter:
        named.append(plain(NONE))
    return named


def may_go_next(p: Position) -> int:
    """A bit for each seat, since a list would cost compiled playouts much of their time."""
    seats, turns = 0, 2 if p.seats == 3 else 1
    for seat in range(p.seats):
        if p.acted[seat] < turns and seat != p.turn:
            seats |= 1 << seat
    return seats if seats else 1 << p.turn


def left_out(p: Position) -> int:
    """A bit for each of the seats that acted least."""
    seats, least = 0, p.acted[0]
    for seat in range(p.seats):
        if p.acted[seat] < least:
            seats, least = 0, p.acted[seat]
        if p.acted[seat] == least:
            seats |= 1 << seat
    return seats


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
        if not _offer(p, found, exchange(kind, count, good, first, second, crook)):
            break


def _offer(p: Position, found: list[Step], step: Step) -> bool:
    if step.gave != NONE and p.cubes[p.turn][step.gave] < step.number:
        return False
    for good in (step.first, step.second):
        if good != NONE and change(step, good) > p.supply[good]:
            return False
    if p.silver[p.turn] + step.silver < 0:
        return False
    found.append(step)
    return True


def change(step: Step, good: int) -> int:
    """How many cubes of a good an exchange adds to the hand."""
    return step.number * (
        int(step.first == good) + int(step.second == good) - int(step.gave == good)
    )


def play(p: Position, step: Step, luck: float) -> None:
    """`luck`, from 0 up to 1, picks the cube that a Thief takes."""
    number = step.number
    if p.phase == BID:
        if number:
            p.bid, p.bidder = number, p.turn
        p.turn = (p.turn + 1) % p.seats
        if p.turn == p.auctioneer:
            p.phase = SETTLE if p.bid else TRAVEL
    elif p.phase == SETTLE:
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
        open_auction(p, number)
    elif number == NONE:
        p.barterers[p.turn] -= 1
        p.phase, p.may_barter = TAKE, 0
    else:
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
        for good, count in ((step.gave, -1), (step.first, 1), (step.second, 1)):
            if good != NONE:
                draw_cubes(p, good, count * step.number)
        if kind == SWAP:
            p.swapped += 1
            return
    _finish_tile(p)


def draw_cubes(p: Position, good: int, count: int) -> None:
    """From the supply to the mover's hand, or back if the count is negative."""
    p.cubes[p.turn][good] += count
    p.held[p.turn] += count
    p.supply[good] -= count


def _steal(p: Position, victim: int, luck: float) -> None:
    good, place = 0, int(luck * p.held[victim])
    while place >= p.cubes[victim][good]:
        place -= p.cubes[victim][good]
        good += 1
    p.cubes[victim][good] -= 1
    p.cubes[p.turn][good] += 1
    p.held[victim] -= 1
    p.held[p.turn] += 1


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
    p.summoned[good] += int(p.place != PRINTED)


def _finish_tile(p: Position) -> None:
    p.swapped = 0
    if p.place == PRINTED:
        p.phase = TAKE
    elif tiles_left(p):
        p.phase = NAME
    else:
        p.phase = OVER if p.exits[p.exits[p.city][0]][0] == NONE else APPOINT


def open_auction(p: Position, seat: int) -> None:
    p.phase, p.auctioneer, p.turn = BID, seat, (seat + 1) % p.seats
    p.bid, p.bidder = 0, NONE


def score(p: Position, seat: int) -> int:
    total = p.silver[seat] + p.held[seat]
    for good in range(GOOD_COUNT):
        most = 0
        for rival in range(p.seats):
            if rival != seat:
                most = max(most, p.cubes[rival][good])
        total += MAJORITY * int(p.cubes[seat][good] > most)
    return total
