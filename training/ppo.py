"""Proximal policy optimisation: make the steps that did better than expected more likely."""

import numpy as np
from numba import njit

from games.silk_road.traders.expert.network import POINTS
from training.network import Array, Network, softmax, starts
from training.selfplay import Decisions

BATCH = 2048
CLIP = 0.2
TRACE = 0.8  # how much of a decision's outcome is read from later than the seat's next decision


def outcomes(scores: Array) -> Array:
    """By game and seat, the network's two values: the lead over the rivals' mean, and the win."""
    seats = np.isfinite(scores).sum(axis=1, keepdims=True)
    lead = (scores - np.nanmean(scores, axis=1, keepdims=True)) * seats / (seats - 1)
    won = scores == np.nanmax(scores, axis=1, keepdims=True)
    return np.stack([lead / POINTS, won / won.sum(axis=1, keepdims=True)], axis=2)


@njit
def _targets(values: Array, games: Array, seats: Array, final: Array) -> Array:
    later, targets = final.copy(), np.zeros_like(values)
    for n in range(len(values) - 1, -1, -1):
        for k in range(2):
            targets[n, k] = later[games[n], seats[n], k]
            later[games[n], seats[n], k] = TRACE * targets[n, k] + (1 - TRACE) * values[n, k]
    return targets


def improve(
    network: Network,
    made: Decisions,
    scores: Array,
    rng: np.random.Generator,
    *,
    rate: float,
    variety: float,
    winning: float,
) -> None:
    """One pass. `variety` weighs the entropy, and `winning` a win against `POINTS` of lead."""
    targets = _targets(made.values, made.games, made.seats, outcomes(scores))
    advantages = (targets - made.values) @ np.array([1, winning], np.float32)
    advantages = (advantages - advantages.mean()) / advantages.std()
    everywhere = starts(made.counts)
    for some in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH):
        counts, advantage = made.counts[some], advantages[some]
        first = starts(counts)
        rows = (everywhere[some] - first).repeat(counts) + np.arange(counts.sum())
        ratings, values = network.forward(made.positions[some], made.rows[rows], counts)
        chances, chosen = softmax(ratings, counts), first + made.chosen[some]
        ratio = chances[chosen] / made.chances[rows[chosen]]
        within = np.where(advantage > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        push = advantage * np.minimum(ratio, 3) * within
        gradient = chances * push.repeat(counts)
        gradient[chosen] -= push
        logs = np.log(chances)
        entropy = -np.add.reduceat(chances * logs, first)
        gradient += variety * chances * (logs + entropy.repeat(counts))
        network.learn(gradient, 4 * (values - targets[some]), counts, rate)
