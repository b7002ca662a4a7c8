"""What the other players probably hold, from one seat's view and the events that it saw."""

from collections.abc import Sequence
from operator import add
from random import Random
from typing import NamedTuple

from games.silk_road import events as e
from games.silk_road.goods import CUBES_PER_GOOD, GOODS, INDEX, Cubes
from games.silk_road.setup import STARTING_CUBES, STARTING_SILVER
from games.silk_road.state import Hand, View


def purses(seats: int, history: Sequence[e.Event]) -> list[int]:
    """Every payment is public, so anybody who keeps count knows these exactly."""
    silver = [STARTING_SILVER] * seats
    for event in history:
        if isinstance(event, e.Exchanged):
            silver[event.seat] += event.silver
        elif isinstance(event, e.Summoned):
            silver = [*map(add, silver, event.paid)]
        elif isinstance(event, e.LeadSettled) and event.paid is not None:
            silver[event.leader] -= event.silver
            silver[event.paid] += event.silver
    return silver


def guesses(
    view: View, history: Sequence[e.Event], count: int, rng: Random, *, track: bool
) -> list[list[Hand]]:
    """Possible hands for every seat. Without tracking, cubes are dealt blind from those unseen."""
    assert view.hand
    assert view.seat is not None
    board, silver = view.board, purses(len(view.board.seats), history)
    if track:
        trail = _Trail(view.seat, len(silver), history)
        found = [trail.guess(rng) for _ in range(count)]
    else:
        unseen = _unseen(view.hand.cubes, board.supply)
        found = [_deal(view.seat, unseen, board.held, rng) for _ in range(count)]
        for cubes in found:
            cubes[view.seat] = list(view.hand.cubes)
    return [[*map(Hand, silver, map(tuple, cubes))] for cubes in found]


def pick_cube(cubes: Sequence[int], luck: float) -> int:
    place = int(luck * sum(cubes))
    for good, count in enumerate(cubes):
        place -= count
        if place < 0:
            return good
    raise ValueError("There is no cube to pick.")


def _unseen(mine: Cubes, supply: Cubes) -> list[int]:
    return [CUBES_PER_GOOD - own - left for own, left in zip(mine, supply, strict=True)]


def _deal(me: int, unseen: Sequence[int], held: Sequence[int], rng: Random) -> list[list[int]]:
    """The other seats' hands."""
    pile = [good for good, count in enumerate(unseen) for _ in range(count)]
    hands = [[0] * len(GOODS) for _ in held]
    for seat, count in enumerate(held):
        for _ in range(0 if seat == me else count):
            hands[seat][pile.pop(int(rng.random() * len(pile)))] += 1
    return hands


class _Shown(NamedTuple):
    """A seat turned out to hold so many more cubes of a good than was sure."""

    seat: int
    good: int
    more: int


class _Theft(NamedTuple):
    """One that the seat didn't see."""

    thief: int
    victim: int
    sure: list[int]  # of the victim's cubes, before it


class _Trail:
    """What the history makes sure of, and the few events that bear on the other cubes."""

    def __init__(self, me: int, seats: int, history: Sequence[e.Event]) -> None:
        began, dealt = (x for x in history if isinstance(x, (e.Began, e.Dealt)))
        assert isinstance(began, e.Began)
        assert isinstance(dealt, e.Dealt)
        self.me, self.unseen = me, _unseen(dealt.cubes, began.supply)
        # The least of each good that a seat is known to hold.
        self.sure = [list(dealt.cubes) if s == me else [0] * len(GOODS) for s in range(seats)]
        self.clues: list[_Shown | _Theft] = []
        for event in history:
            self._follow(event)

    def _follow(self, event: e.Event) -> None:
        match event:
            case e.Exchanged(seat, _, gave, got):
                for good, count in enumerate(gave):
                    self._holds(seat, good, count)
                    self.sure[seat][good] += got[good] - count
            case e.Summoned(_, named, shown):
                for seat, count in enumerate(shown):
                    self._holds(seat, INDEX[named], count)
            case e.Stole(thief, victim, None):
                self.clues.append(_Theft(thief, victim, self.sure[victim]))
                self.sure[victim] = [max(0, count - 1) for count in self.sure[victim]]
            case e.Stole(thief, victim, stolen) if stolen:
                self._holds(victim, INDEX[stolen], 1)
                self.sure[victim][INDEX[stolen]] -= 1
                self.sure[thief][INDEX[stolen]] += 1

    def _holds(self, seat: int, good: int, count: int) -> None:
        if count > self.sure[seat][good]:
            self.clues.append(_Shown(seat, good, count - self.sure[seat][good]))
            self.sure[seat][good] = count

    def guess(self, rng: Random) -> list[list[int]]:
        """Guess the deal and each unseen theft, and mend the guess whenever play contradicts it."""
        unsure = _deal(self.me, self.unseen, [STARTING_CUBES] * len(self.sure), rng)
        for clue in self.clues:
            if isinstance(clue, _Theft):
                thief, victim, sure = clue
                good = pick_cube([*map(add, sure, unsure[victim])], rng.random())
                unsure[victim] = [*map(add, map(bool, sure), unsure[victim])]
                unsure[victim][good] -= 1
                unsure[thief][good] += 1
                continue
            seat, good, more = clue
            own = unsure[seat]
            missing, own[good] = more - own[good], max(0, own[good] - more)
            # The true hands meet every bound, so there are always unsure cubes to exchange.
            for _ in range(missing):
                other = unsure[pick_cube([hand[good] for hand in unsure], rng.random())]
                wrong = pick_cube(own, rng.random())
                own[wrong] -= 1
                other[wrong] += 1
                other[good] -= 1
        return [[*map(add, *pair)] for pair in zip(self.sure, unsure, strict=True)]
