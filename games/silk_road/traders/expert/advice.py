"""How much the expert thinks that a move cost."""

from collections.abc import Sequence
from random import Random

from games.silk_road import moves as m
from games.silk_road.events import Event
from games.silk_road.state import Hand, View
from games.silk_road.traders.beliefs import guesses
from games.silk_road.traders.expert.following import follow
from games.silk_road.traders.expert.knowledge import Knowledge
from games.silk_road.traders.expert.network import opinion
from games.silk_road.traders.expert.trader import choose, known, steps_of
from games.silk_road.traders.position import APPOINT, OVER
from games.silk_road.traders.steps import Step, score, steps

GUESSES = 4


def advise(view: View, history: Sequence[Event], seed: int, played: m.Move) -> tuple[m.Move, float]:
    """What the expert would have done in place of a move, and how many points better that is."""
    best = choose(view, history)
    ours, theirs = steps_of(view.board, best), steps_of(view.board, played)
    if ours == theirs:
        return best, 0.0
    rng, start, gain = Random(seed), known(view, history), 0.0
    for hands in guesses(view, history, GUESSES, rng, track=True):
        luck = rng.getrandbits(32)
        gain += _lead(start, hands, ours, Random(luck)) - _lead(start, hands, theirs, Random(luck))
    return best, gain / GUESSES


def _lead(start: Knowledge, hands: Sequence[Hand], first: Sequence[Step], rng: Random) -> float:
    """The mover's expected lead over the rivals' mean, once experts have played out the market."""
    p, me, closed = start.copy(), start.turn, False
    p.cubes[: p.seats] = [list(hand.cubes) for hand in hands]
    for step in first:
        follow(p, step, rng.random())
    while p.phase != OVER:
        closed = closed or p.phase == APPOINT
        found = steps(p)
        step = found[0]
        if len(found) > 1:
            step, lead = opinion(p, found)
            if closed and p.turn == me:
                return lead
        follow(p, step, rng.random())
    scores = [score(p, seat) for seat in range(p.seats)]
    return scores[me] - (sum(scores) - scores[me]) / (p.seats - 1)
