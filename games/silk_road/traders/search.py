"""Monte Carlo search: try moves in many guessed positions, dropping the worse half each round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil, exp, log, log2, sqrt
from random import Random

from games.silk_road.scoring import MAJORITY, sole_leader
from games.silk_road.state import Hand
from games.silk_road.traders.playout import Action, Playout, Road

# Random numbers are drawn once, so that each move in a trial is played out with the same ones.
_DRAWS, _WINDOW = 1024, 256
AUCTIONEER = 1.5  # points, for being about to hold an auction
WIN = 8.0  # points, on top of the margin, for coming first


@dataclass(frozen=True, slots=True)
class Method:
    policy: Callable[[Playout], Action]  # how everybody plays in a playout
    work: int  # moves played in playouts, for one decision
    horizon: int  # markets to play through before judging the position
    track: bool = True


class Search:
    def __init__(
        self, method: Method, road: Road, guesses: Sequence[Sequence[Hand]], rng: Random
    ) -> None:
        self.method, self.road, self.guesses = method, road, guesses
        self.draws = [rng.random() for _ in range(_DRAWS + _WINDOW)]
        self.spent = self.trials = 0

    def best(self, actions: Sequence[Action]) -> int:
        """The place of the best action. A tie goes to the earlier one."""
        alive, totals = list(range(len(actions))), [0.0] * len(actions)
        rounds = ceil(log2(len(actions)))
        for number in range(1, rounds + 1):
            while True:
                for place in alive:
                    margin, doubt = self._playout(actions[place])
                    totals[place] += margin + WIN / (1 + exp(-margin / doubt))
                self.trials += 1
                if self.spent >= self.method.work * number / rounds:
                    break
            alive = sorted(alive, key=lambda p: (-totals[p], p))[: ceil(len(alive) / 2)]
        return alive[0]

    def _playout(self, action: Action) -> tuple[float, float]:
        start = self.trials * 37 % _DRAWS
        luck = cycle(self.draws[start : start + _WINDOW]).__next__
        playout = Playout(self.road, self.guesses[self.trials % len(self.guesses)], luck)
        me, policy, horizon, steps = playout.turn, self.method.policy, self.method.horizon, 4
        playout.play(action)
        while playout.markets_closed < horizon and playout.phase != "over":
            playout.play(policy(playout))
            steps += 1
        self.spent += steps
        values, doubt = _standing(playout)
        return _margin(values, doubt, me), doubt


def margins(playout: Playout) -> list[float]:
    """Each seat's lead over its strongest rivals, in points."""
    values, doubt = _standing(playout)
    return [_margin(values, doubt, seat) for seat in range(len(values))]


def _standing(playout: Playout) -> tuple[list[float], float]:
    """What each seat has, and the uncertainty of a lead, in points."""
    if playout.phase == "over":
        return _scores(playout), 1.0
    return _estimates(playout), 1 + sqrt(playout.road[playout.city].markets)


def _margin(values: list[float], doubt: float, me: int) -> float:
    rivals = values[:me] + values[me + 1 :]
    top = max(rivals)
    return values[me] - (top + doubt * log(sum([exp((value - top) / doubt) for value in rivals])))


def _scores(playout: Playout) -> list[float]:
    totals: list[float] = [s + sum(c) for s, c in zip(playout.silver, playout.cubes, strict=True)]
    for counts in zip(*playout.cubes, strict=True):
        if (leader := sole_leader(counts)) is not None:
            totals[leader] += MAJORITY
    return totals


def _estimates(playout: Playout) -> list[float]:
    valuation = playout.road[playout.city]
    values = [
        valuation.purse(playout.silver[seat])
        + sum(map(list.__getitem__, valuation.cubes, playout.cubes[seat]))
        + valuation.crook * playout.crooks[seat]
        + valuation.barterer * playout.barterers[seat]
        for seat in range(playout.road.seats)
    ]
    values[playout.auctioneer] += AUCTIONEER
    return values
