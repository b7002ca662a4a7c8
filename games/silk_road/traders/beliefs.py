"""What the other players probably hold, from one seat's view and the events that it saw."""

from collections.abc import Sequence
from random import Random

from games.silk_road import events as e
from games.silk_road.goods import CUBES_PER_GOOD, GOODS, INDEX, Cubes
from games.silk_road.setup import STARTING_CUBES, STARTING_SILVER
from games.silk_road.state import Hand, View
from games.silk_road.traders.playout import pick_cube


def purses(seats: int, history: Sequence[e.Event]) -> list[int]:
    """Every payment is public, so anybody who keeps count knows these exactly."""
    silver = [STARTING_SILVER] * seats
    for event in history:
        if isinstance(event, e.Exchanged):
            silver[event.seat] += event.silver
        elif isinstance(event, e.Summoned):
            silver = [*map(int.__add__, silver, event.paid)]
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
    moved = [
        x for x in history if isinstance(x, e.Began | e.Dealt | e.Exchanged | e.Stole | e.Summoned)
    ]
    found = []
    for _ in range(count):
        if track:
            cubes = _Tracker(view.seat, len(silver), moved, rng).cubes
        else:
            cubes = _deal(view.seat, view.hand.cubes, board.supply, board.held, rng)
        found.append([Hand(purse, tuple(own)) for purse, own in zip(silver, cubes, strict=True)])
    return found


def _deal(me: int, mine: Cubes, supply: Cubes, held: Sequence[int], rng: Random) -> list[list[int]]:
    unseen = [CUBES_PER_GOOD - own - left for own, left in zip(mine, supply, strict=True)]
    hands = [list(mine) if seat == me else [0] * len(GOODS) for seat in range(len(held))]
    for seat, count in enumerate(held):
        for _ in range(0 if seat == me else count):
            good = pick_cube(unseen, rng.random())
            unseen[good] -= 1
            hands[seat][good] += 1
    return hands


class _Tracker:
    """Guess the deal and each unseen theft, and mend the guess whenever play contradicts it."""

    def __init__(self, me: int, seats: int, history: Sequence[e.Event], rng: Random) -> None:
        began, dealt, *rest = history
        assert isinstance(began, e.Began)
        assert isinstance(dealt, e.Dealt)
        self.rng = rng
        self.cubes = _deal(me, dealt.cubes, began.supply, [STARTING_CUBES] * seats, rng)
        # The least of each good that a seat is known to hold.
        self.sure = [list(dealt.cubes) if s == me else [0] * len(GOODS) for s in range(seats)]
        for event in rest:
            self._follow(event)

    def _follow(self, event: e.Event) -> None:
        match event:
            case e.Exchanged(seat, _, gave, got):
                for good, count in enumerate(gave):
                    if count:
                        self._holds(seat, good, count)
                for good, count in enumerate(gave):
                    if count != got[good]:
                        self._add(seat, good, got[good] - count)
            case e.Summoned(_, named, shown):
                for seat, count in enumerate(shown):
                    self._holds(seat, INDEX[named], count)
            case e.Stole(thief, victim, None):
                good = pick_cube(self.cubes[victim], self.rng.random())
                self.cubes[victim][good] -= 1
                self.cubes[thief][good] += 1
                self.sure[victim] = [max(0, count - 1) for count in self.sure[victim]]
            case e.Stole(thief, victim, stolen) if stolen:
                self._holds(victim, INDEX[stolen], 1)
                self._add(victim, INDEX[stolen], -1)
                self._add(thief, INDEX[stolen], 1)

    def _add(self, seat: int, good: int, count: int) -> None:
        self.cubes[seat][good] += count
        self.sure[seat][good] += count

    def _holds(self, seat: int, good: int, count: int) -> None:
        """The true hands meet every bound, so there are always uncertain cubes to exchange."""
        cubes, sure = self.cubes, self.sure
        sure[seat][good] = max(sure[seat][good], count)
        while cubes[seat][good] < count:
            spare = [max(0, c[good] - s[good]) for c, s in zip(cubes, sure, strict=True)]
            doubted = [max(0, c - s) for c, s in zip(cubes[seat], sure[seat], strict=True)]
            other = pick_cube(spare, self.rng.random())
            wrong = pick_cube(doubted, self.rng.random())
            for holder, change in ((seat, 1), (other, -1)):
                cubes[holder][good] += change
                cubes[holder][wrong] -= change
