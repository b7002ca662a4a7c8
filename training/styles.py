"""Scripted rivals with random habits. Without them the network expects all to play as it does."""

import numpy as np

from games.silk_road.setup import MAX_SEATS
from games.silk_road.traders.expert.estimates import HERE, SILVER, estimate, kept_tile
from games.silk_road.traders.expert.features import best_tile, chosen_exit, leading, use_effects
from games.silk_road.traders.expert.knowledge import Knowledge
from games.silk_road.traders.position import APPOINT, BID, NONE, SETTLE, TAKE, THIEF, TRAVEL, USE
from games.silk_road.traders.steps import Step
from training.network import Array

# The columns of a style. The last three weigh what it looks at when it picks a rival.
SCRIPTED, KEENNESS, NOISE, CUBES, WEALTH, GAIN = range(6)


def draw(seats: Array, rng: np.random.Generator) -> Array:
    """A style for each seat of each game. In two games of five, every seat is the network's."""
    shape = (len(seats), MAX_SEATS)
    styles = np.ones((*shape, 6))
    styles[..., KEENNESS] = rng.uniform(0.3, 1.4, shape)
    styles[..., NOISE] = rng.uniform(0, 3, shape) ** 2
    styles[..., CUBES:] = rng.exponential(1, (*shape, 3)) * (
        rng.random((*shape, 3)) < (0.6, 0.3, 0.3)
    )
    for game, count in enumerate(seats):
        if rng.random() < 0.6:
            styles[game] = styles[game, 0]
        learners = count if rng.random() < 0.4 else 1 + (rng.random() < 0.3)
        styles[game, rng.permutation(count)[:learners], SCRIPTED] = 0
    return styles


def choose(p: Knowledge, found: list[Step], style: Array, rng: np.random.Generator) -> Step:
    estimate(p)
    best, most, whim = found[0], -1e9, rng.normal() * style[NOISE]
    for step in found:
        rating = _rating(p, step, style, whim) + rng.normal() * (0.1 + style[NOISE])
        if rating > most:
            best, most = step, rating
    return best


def _rating(p: Knowledge, step: Step, style: Array, whim: float) -> float:
    """In tenths of a point."""
    me, number = p.turn, step.number
    if p.phase in (BID, SETTLE):
        market = chosen_exit(p, me)
        lead = leading(p, market, me) - best_tile(p, market, me, NONE)[2] * 0.7
        worth = float(style[KEENNESS] * lead + whim)
        if number == 0:
            return 0.0
        if p.phase == SETTLE:
            return 10 * (worth - 2 * SILVER * p.bid)
        return 1000 - 10 * abs(SILVER * number - worth / 2) if SILVER * number < worth else -1000.0
    if p.phase == TRAVEL:
        return leading(p, 1 if number == p.exits[p.city][0] else 2, me)
    if p.phase == TAKE:
        return p.gains[HERE][me][number]
    if p.phase == USE:
        kind = p.tiles[p.city][p.place][0]
        if number == NONE:
            return 1.0
        if kind == THIEF:
            return 1000 + _threat(p, number, style)
        return use_effects(p, kind, step)[0] / 2 - step.crook * kept_tile(p, p.city)
    if number == NONE:
        return 1e4 if best_tile(p, HERE, me, NONE)[0] > kept_tile(p, p.city) else -1e4
    return 1e4 if p.phase == APPOINT and number == me else -_threat(p, number, style)


def _threat(p: Knowledge, seat: int, style: Array) -> float:
    wealth, gain = p.wealth[seat] - p.wealth[p.turn], best_tile(p, HERE, seat, NONE)[0]
    return float(style[CUBES] * 20 * p.held[seat] + style[WEALTH] * wealth / 2 + style[GAIN] * gain)
