"""Looking back on a finished game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.core.game import Value
from games.core.timeline import Step, Timeline, replay, seen_by
from games.silk_road.by_post import without_orders
from games.silk_road.choices import choices
from games.silk_road.events import AuctionOpened, Ended, Event
from games.silk_road.game import GAME
from games.silk_road.moves import Move, Order
from games.silk_road.scoring import scores
from games.silk_road.state import Board, View

MOST_SHOWN = 3
NOTABLE = 1.0  # points; a smaller difference is within the estimate's noise


class Decision(Value, frozen=True):
    """A choice that a seat had, and all that it knew."""

    view: View
    history: tuple[Event, ...]
    played: Move


class Difference(Value, frozen=True):
    board: Board
    played: Move
    preferred: Move
    points: float


def wealth(timeline: Timeline) -> tuple[tuple[int, ...], ...]:
    """By seat, the score if the game had ended at the start, and as each market closed."""
    # A standing order can carry one move past the market's end, and on into the auction.
    plain = replay(GAME, timeline.options, timeline.pack, timeline.seed, without_orders(timeline))
    ends = (s for s in plain.steps if any(isinstance(x, AuctionOpened | Ended) for x in s.events))
    points = ([score.total for score in scores(step.state.hands)] for step in ends)
    return tuple(zip(*points, strict=True))


def decisions(steps: Sequence[Step], seat: int) -> Iterator[Decision]:
    history: list[Event] = []
    for before, after in pairwise(steps):
        history += seen_by(GAME, before.events, seat)
        if after.seat == seat and not isinstance(after.move, Order):
            view = GAME.view(before.state, seat)
            if len(choices(view)) > 1:
                yield Decision(view, tuple(history), after.move)


def largest(made: Sequence[Decision]) -> list[Difference]:
    """Where the expert differs most, from what the player knew then. It runs in a worker."""
    from games.silk_road.traders.expert.advice import advise  # which loads NumPy

    differences = [
        Difference(each.view.board, each.played, *advise(each.view, each.history, n, each.played))
        for n, each in enumerate(made)
    ]
    notable = (difference for difference in differences if difference.points >= NOTABLE)
    return sorted(notable, key=lambda difference: -difference.points)[:MOST_SHOWN]
