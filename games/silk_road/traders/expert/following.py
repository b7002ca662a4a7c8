"""Following play: what anybody at the table could note of each seat's habits and cubes."""

from games.silk_road.traders.expert.habits import note_bid, note_naming, note_settling, note_theft
from games.silk_road.traders.expert.knowledge import WHOLE, Knowledge
from games.silk_road.traders.position import BID, GOOD_COUNT, NAME, NONE, SETTLE, THIEF, USE, VIZIER
from games.silk_road.traders.steps import Step, change, play


def follow(p: Knowledge, step: Step, luck: float) -> None:
    """Play a step, and note what it shows."""
    seat, number = p.turn, step.number
    used = p.tiles[p.city][p.place][0] if p.phase == USE and number != NONE else NONE
    if p.phase == BID:
        note_bid(p, seat, number, p.bid)
    elif p.phase == SETTLE:
        note_settling(p, seat, number)
    elif p.phase == NAME and number != NONE:
        note_naming(p, seat, number)
    elif used == THIEF:
        note_theft(p, seat, number)
        trace_theft(p, seat, number)
    play(p, step, luck)
    if used == VIZIER:
        for shown in range(p.seats):
            p.traced[shown][number] = p.cubes[shown][number] * WHOLE
            settle_traces(p, shown, number)
    elif used not in (NONE, THIEF):
        for good in range(GOOD_COUNT):
            trace(p, seat, good, change(step, good))
        settle_traces(p, seat, NONE)


def trace(p: Knowledge, seat: int, good: int, count: int) -> None:
    """A hand gains or loses cubes in plain sight."""
    p.traced[seat][good] = max(0, p.traced[seat][good] + count * WHOLE)


def trace_theft(p: Knowledge, thief: int, victim: int) -> None:
    """An unseen theft moves a share of each good. Call this before the cube moves."""
    for good in range(GOOD_COUNT):
        share = p.traced[victim][good] // p.held[victim]
        p.traced[victim][good] -= share
        p.traced[thief][good] += share


def settle_traces(p: Knowledge, seat: int, shown: int) -> None:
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
