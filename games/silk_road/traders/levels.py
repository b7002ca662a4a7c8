"""The levels and the baselines, as one function from what a seat knows to a move."""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from games.core.errors import Refusal
from games.silk_road import moves as m
from games.silk_road.choices import choices
from games.silk_road.events import Event
from games.silk_road.goods import GOODS, INDEX, tally
from games.silk_road.pack import MAX_CITIES
from games.silk_road.state import Hand, Level, View
from games.silk_road.traders.beliefs import guesses
from games.silk_road.traders.greedy import greedy, roughly_greedy
from games.silk_road.traders.playout import Playout, Road, action_of
from games.silk_road.traders.random_play import random_action
from games.silk_road.traders.search import Method, Search
from games.silk_road.traders.valuation import swap_terms

Baseline = Literal["random", "greedy", "flat-mc", "ismcts"]
Player = Baseline | Level
BASELINES: tuple[Baseline, ...] = get_args(Baseline)

HARD_WORK = 13_500
METHODS: dict[Player, Method] = {
    "flat-mc": Method(random_action, HARD_WORK, horizon=MAX_CITIES),
    "normal": Method(roughly_greedy, 500, horizon=2, track=False),
    "hard": Method(roughly_greedy, HARD_WORK, horizon=3),
}
GUESSES = 24
EASY_MISTAKES = 0.15  # how often easy makes a plausible move without weighing it
BIDS_TRIED = 6


def decide(player: Player, view: View, history: Sequence[Event], seed: int) -> m.Move:
    """`history` is every event that the seat has seen. The same arguments give the same move."""
    rng, legal = Random(seed), choices(view)
    if player == "random" or len(legal) == 1:
        return rng.choice(legal)
    if player == "expert":
        # Imported here, so that NumPy is loaded only where a trader thinks.
        from games.silk_road.traders.expert.trader import choose

        return choose(view, history)
    road = Road(view.board)
    moves = _shortlist(view, road, legal, rng)
    if player == "easy" and rng.random() < EASY_MISTAKES:
        return rng.choice([move for move in moves[:4] if move != m.Discard()])
    if player == "ismcts":
        return moves[_ismcts(view, history, road, _actions(view, moves), rng)]
    if player not in METHODS:
        return moves[0]
    return moves[_search(player, view, history, road, rng).best(_actions(view, moves))]


def _search(player: Player, view: View, seen: Sequence[Event], road: Road, rng: Random) -> Search:
    method = METHODS[player]
    return Search(method, road, guesses(view, seen, GUESSES, rng, track=method.track), rng)


def _ismcts(
    view: View, seen: Sequence[Event], road: Road, actions: list[object], rng: Random
) -> int:
    try:
        from games.silk_road.traders import ismcts
    except ModuleNotFoundError as error:
        raise Refusal(
            'The ismcts player needs the arena extra. Run: pip install ".[arena]"'
        ) from error
    return ismcts.best(road, guesses(view, seen, ismcts.GUESSES, rng, track=True), actions, rng)


def _actions(view: View, moves: Sequence[m.Move]) -> list[object]:
    return [action_of(move, view.board.tile) for move in moves]


def _shortlist(view: View, road: Road, legal: list[m.Move], rng: Random) -> list[m.Move]:
    """Greedy's move first, and then the others that are worth a search."""
    board, hand = view.board, view.hand
    assert hand
    # Greedy reads only how many cubes the others hold, so any good will stand in for theirs.
    hands = [Hand(0, (held, 0, 0, 0, 0)) for held in board.held]
    hands[board.turn] = hand
    first = greedy(Playout(road, hands, rng.random))
    if board.tile and board.tile.kind == "swap":
        legal = [*_swaps(view, road), m.Discard()]
    moves = sorted(legal, key=lambda move: action_of(move, board.tile) != first)
    return moves[: BIDS_TRIED + 1] if board.phase == "bid" else moves


def _swaps(view: View, road: Road) -> list[m.Move]:
    """The swaps worth trying: the best by value, and the cheapest cubes for one good."""
    board, hand = view.board, view.hand
    assert hand
    assert board.tile
    best = road[board.city].swaps(board.tile, hand.cubes, board.supply)
    piles = [
        swap_terms(terms.gave, tally([good] * sum(terms.gave)))
        for terms in best
        for good in GOODS
        if sum(terms.gave) <= board.supply[INDEX[good]] + terms.gave[INDEX[good]]
    ]
    return [*dict.fromkeys(terms.move for terms in best + piles)]
