"""Playing a position forward as the searching traders count moves, with a Swap as one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.silk_road.traders.position import (
    APPOINT,
    BID,
    GOOD_COUNT,
    NONE,
    PRINTED,
    SWAP,
    THIEF,
    USE,
    Position,
)
from games.silk_road.traders.steps import Step, draw_cubes, left_out, open_auction, plain, play

BITS = 4  # for each good, in a handful of cubes that is held in one number
DRAWS, WINDOW = 1024, 256


@dataclass
class Draws:
    """Random numbers that are drawn once, so that each move in a trial meets the same ones."""

    numbers: list[float]
    start: int = 0
    used: int = 0

    def random(self) -> float:
        self.used += 1
        return self.numbers[self.start + (self.used - 1) % WINDOW]


Luck = Random | Draws


def cubes_in(packed: int, good: int) -> int:
    return packed >> BITS * good & (1 << BITS) - 1


def whole_swap(gave: int, got: int) -> Step:
    """Of one handful for another."""
    return Step(0, gave, got, NONE, 0, 0)


def advance(p: Position, step: Step, luck: Luck) -> bool:
    """Play a step, and name the auctioneer if there is no choice. True if a market closed."""
    bidding, chance = p.phase == BID, 0.0
    if p.phase == USE and step.number != NONE:
        kind = p.tiles[p.city][p.place][0]
        if kind == THIEF:
            chance = luck.random()
        elif kind == SWAP:
            for good in range(GOOD_COUNT):
                draw_cubes(p, good, cubes_in(step.first, good) - cubes_in(step.gave, good))
            step = plain(NONE)
    play(p, step, chance)
    if p.phase == APPOINT:
        seats = left_out(p)
        for seat in range(p.seats):
            if seats == 1 << seat:
                open_auction(p, seat)
    return p.phase == BID and not bidding


def rewind(p: Position, start: Position, cubes: Sequence[Sequence[int]]) -> None:
    """Put a position back as it started, with a guess at each seat's cubes."""
    p.phase, p.turn, p.city, p.place = start.phase, start.turn, start.city, start.place
    p.auctioneer, p.bid, p.bidder = start.auctioneer, start.bid, start.bidder
    p.may_barter = start.may_barter
    for seat in range(p.seats):
        p.silver[seat], p.held[seat] = start.silver[seat], start.held[seat]
        p.crooks[seat], p.barterers[seat] = start.crooks[seat], start.barterers[seat]
        p.acted[seat] = start.acted[seat]
        for good in range(GOOD_COUNT):
            p.cubes[seat][good] = cubes[seat][good]
    for good in range(GOOD_COUNT):
        p.supply[good], p.summoned[good] = start.supply[good], start.summoned[good]
    for place in range(PRINTED):
        p.taken[place] = start.taken[place]
