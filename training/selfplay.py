"""Many games at once, played by the trader's own modules as Numba compiles them."""

from dataclasses import fields
from inspect import getmembers, isfunction
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from bot import catalogue
from games.silk_road.setup import MAX_SEATS, setup
from games.silk_road.state import Options
from games.silk_road.traders import steps
from games.silk_road.traders.expert import estimates, features, following, habits
from games.silk_road.traders.expert.features import POSITION_SIZE, STEP_SIZE
from games.silk_road.traders.expert.knowledge import Knowledge, knowledge_of
from games.silk_road.traders.position import OVER, position_of
from training import styles
from training.network import Array, Network, softmax

for module in (steps, habits, following, estimates, features, styles):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(function)

PACK = catalogue.sample_pack("silk-road")
SEATS = (3, 3, 4, 4, 4, 4, 5, 6)
MOST_STEPS = 27  # a Trade with a Crook


class Decisions(NamedTuple):
    """`rows` and `chances` have `counts` entries for each decision, and the rest have one."""

    positions: Array
    rows: Array
    counts: Array
    chosen: Array
    chances: Array
    values: Array
    games: Array
    seats: Array


def deal(count: int, rng: np.random.Generator) -> Array:
    """Opening positions as records, from the real setup."""
    records, names = [], [field.name for field in fields(Knowledge)]
    for number in range(count):
        options = Options(("person",) * SEATS[number % len(SEATS)])
        # No game or arena has a negative seed, so training never meets their deals.
        state, _ = setup(options, PACK, -1 - int(rng.integers(2**62)))
        position = knowledge_of(position_of(state.board, state.hands))
        records.append(tuple(getattr(position, name) for name in names))
    layout = [(name, np.int64, np.shape(x)) for name, x in zip(names, records[0], strict=True)]
    return np.array(records, layout)


@njit
def _describe(games: Any, live: Array, positions: Array, rows: Array, counts: Array) -> int:
    used = 0
    for n, game in enumerate(live):
        found = steps.steps(games[game])
        counts[n] = len(found)
        rows[used : used + len(found)] = 0
        features.describe(games[game], found, positions[n], rows[used:])
        used += len(found)
    return used


@njit
def _play_on(games: Any, live: Array, rivals: Array, rng: np.random.Generator) -> None:
    """Play each game until the network has a choice to make."""
    for game in live:
        p = games[game]
        while p.phase != OVER:
            found, style = steps.steps(p), rivals[game, p.turn]
            if len(found) > 1 and not style[styles.SCRIPTED]:
                break
            step = styles.choose(p, found, style, rng) if len(found) > 1 else found[0]
            following.follow(p, step, rng.random())


@njit
def _play(games: Any, live: Array, counts: Array, chances: Array, luck: Array) -> Array:
    """Draw a step in each game, and play it."""
    chosen, start = np.zeros(len(live), np.int64), 0
    for n, game in enumerate(live):
        p, left = games[game], luck[n, 0] - chances[start]
        while left > 0 and chosen[n] < counts[n] - 1:
            chosen[n] += 1
            left -= chances[start + chosen[n]]
        start += counts[n]
        following.follow(p, steps.steps(p)[chosen[n]], luck[n, 1])
    return chosen


@njit
def scores(games: Any) -> Array:
    """By game and seat. An empty seat has NaN."""
    found = np.full((len(games), MAX_SEATS), np.nan)
    for n in range(len(games)):
        for seat in range(games[n].seats):
            found[n, seat] = steps.score(games[n], seat)
    return found


def play_out(games: Array, network: Network, rng: np.random.Generator) -> Decisions:
    """Finish the games, and return the network's decisions in the order of play."""
    turns, room = [], np.zeros((len(games) * MOST_STEPS, STEP_SIZE), np.int16)
    rivals = styles.draw(games["seats"], rng)
    _play_on(games, np.arange(len(games)), rivals, rng)
    while len(live := np.flatnonzero(games["phase"] != OVER)):
        positions = np.zeros((len(live), POSITION_SIZE), np.int16)
        counts, seats = np.zeros(len(live), np.int64), games["turn"][live]
        rows = room[: _describe(games, live, positions, room, counts)].copy()
        ratings, values = network.forward(positions, rows, counts)
        chances = softmax(ratings, counts)
        chosen = _play(games, live, counts, chances, rng.random((len(live), 2)))
        _play_on(games, live, rivals, rng)
        turns.append((positions, rows, counts, chosen, chances, values, live, seats))
    return Decisions(*map(np.concatenate, zip(*turns, strict=True)))
