"""The inner loop of a search: moves tried in the same guesses, with the same luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp

from games.silk_road.traders.playout import DRAWS, Draws, advance, rewind
from games.silk_road.traders.position import OVER, Position
from games.silk_road.traders.standing import judge, margin
from games.silk_road.traders.steps import Step
from games.silk_road.traders.valuation import Road

Policy = Callable[[Position, Road, Draws], Step]
Guesses = Sequence[Sequence[Sequence[int]]]  # of every seat's cubes
WIN = 8.0  # points, on top of the margin, for coming first


@dataclass
class Trials:
    """One search, as far as it has got."""

    horizon: int
    points: list[float]  # room to judge a playout in
    made: int = 0
    spent: int = 0  # moves played


def try_moves(
    policy: Policy,
    trials: Trials,
    start: Position,
    p: Position,
    road: Road,
    luck: Draws,
    guesses: Guesses,
    moves: Sequence[Sequence[int]],
    totals: list[float],
    work: float,
) -> None:
    """Add to each move's total, a trial at a time, until the search has done so much work."""
    while True:
        for n in range(len(moves)):
            rewind(p, start, guesses[trials.made % len(guesses)])
            luck.start, luck.used = trials.made * 37 % DRAWS, 0
            move, closed = moves[n], 0
            step = Step(move[0], move[1], move[2], move[3], move[4], move[5])
            trials.spent += 4  # for setting up and judging
            while True:
                closed += advance(p, step, luck)
                if closed >= trials.horizon or p.phase == OVER:
                    break
                step = policy(p, road, luck)
                trials.spent += 1
            doubt = judge(p, road, trials.points)
            lead = margin(p, trials.points, doubt, start.turn)
            totals[n] += lead + WIN / (1 + exp(-lead / doubt))
        trials.made += 1
        if trials.spent >= work:
            return
