"""The levels and the baselines, as one function from what a seat knows to a move."""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from games.core.errors import Refusal
from games.silk_road import moves as m
from games.silk_road.choices import choices
from games.silk_road.events import Event
from games.silk_road.goods import GOODS, INDEX, spell, tally, unspell
from games.silk_road.pack import MAX_CITIES
from games.silk_road.state import Level, View
from games.silk_road.traders.beliefs import guesses
from games.silk_road.traders.greedy import greedy, roughly_greedy, swaps
from games.silk_road.traders.position import Position, position_of
from games.silk_road.traders.random_play import random_step
from games.silk_road.traders.search import Method, search
from games.silk_road.traders.steps import Step
from games.silk_road.traders.translation import move_of, step_of, swap_of
from games.silk_road.traders.valuation import Road, road_of

Baseline = Literal["random", "greedy", "flat-mc", "ismcts"]
Player = Baseline | Level
BASELINES: tuple[Baseline, ...] = get_args(Baseline)

HARD_WORK = 13_500
METHODS: dict[Player, Method] = {
    "flat-mc": Method(random_step, HARD_WORK, horizon=MAX_CITIES),
    "normal": Method(roughly_greedy, 500, horizon=2, track=False),
    "hard": Method(roughly_greedy, HARD_WORK, horizon=3, compiled=True),
}
GUESSES = 24
EASY_MISTAKES = 0.15  # how often easy makes a plausible move without weighing it
BIDS_TRIED = 6


def decide(player: Player, view: View, history: Sequence[Event], seed: int) -> m.Move:
    """`history` is every event that the seat has seen. The same arguments give the same move."""
    rng, board, hand = Random(seed), view.board, view.hand
    assert hand
    # A Swap has thousands of moves, which only the random player needs listed.
    swapping = board.tile and board.tile.kind == "swap" and sum(hand.cubes) >= 2
    legal = [] if swapping and player != "random" else choices(view)
    if player == "random" or len(legal) == 1:
        return rng.choice(legal)
    if player == "expert":
        # Imported here, so that NumPy is loaded only where a trader thinks.
        from games.silk_road.traders.expert.trader import choose

        return choose(view, history)
    p, road = position_of(board), road_of(board)
    p.silver[p.turn], p.cubes[p.turn] = hand.silver, list(hand.cubes)
    first = move_of(board, greedy(p, road, rng))
    moves = _shortlist(view, _swaps(p, road) if swapping else legal, first)
    if player == "easy" and rng.random() < EASY_MISTAKES:
        return rng.choice([move for move in moves[:4] if move != m.Discard()])
    if player in ("easy", "greedy"):
        return first
    steps = [step_of(board, move) for move in moves]
    if player == "ismcts":
        return moves[_ismcts(view, history, road, steps, rng)]
    method = METHODS[player]
    hands = guesses(view, history, GUESSES, rng, track=method.track)
    return moves[search(method, board, road, hands, steps, rng)]


def _ismcts(view: View, seen: Sequence[Event], road: Road, steps: list[Step], rng: Random) -> int:
    try:
        from games.silk_road.traders import ismcts
    except ModuleNotFoundError as error:
        raise Refusal(
            'The ismcts player needs the arena extra. Run: pip install ".[arena]"'
        ) from error
    hands = guesses(view, seen, ismcts.GUESSES, rng, track=True)
    return ismcts.best(view.board, road, hands, steps, rng)


def _shortlist(view: View, legal: list[m.Move], first: m.Move) -> list[m.Move]:
    """Greedy's move first, and then the others that are worth a search."""
    moves = sorted(legal, key=lambda move: move != first)
    return moves[: BIDS_TRIED + 1] if view.board.phase == "bid" else moves


def _swaps(p: Position, road: Road) -> list[m.Move]:
    """The swaps worth trying: the best by value, and the cheapest cubes for one good."""
    best = [swap_of(step) for step in swaps(p, road)]
    piles = [
        m.Swap(swap.give, spell(tally([good] * len(swap.give))))
        for swap in best
        for good in GOODS
        if len(swap.give) <= p.supply[INDEX[good]] + unspell(swap.give)[INDEX[good]]
    ]
    return [*dict.fromkeys(best + piles), m.Discard()]
