"""An outside baseline for the arena: OpenSpiel's information set MCTS, playing our rules.

It gets the help that hard has: hands tracked from the history, a shortlist of bids and Swaps, and
greedy playouts that end in the same estimate.
"""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot, ISMCTSFinalPolicyType

from games.silk_road.state import Board, Hand
from games.silk_road.traders.greedy import greedy, swaps
from games.silk_road.traders.playout import advance, rewind
from games.silk_road.traders.position import BID, NONE, OVER, SWAP, TAKE, USE, Position, position_of
from games.silk_road.traders.random_play import uses
from games.silk_road.traders.standing import judge, margin
from games.silk_road.traders.steps import Step, plain, steps
from games.silk_road.traders.valuation import Road

SIMULATIONS = 30  # with fewer, it could barely try each move once
GUESSES = 4
EXPLORATION = 2.0  # points
HORIZON = 1  # markets that close before a playout is judged
RAISES = 4
FINAL = ISMCTSFinalPolicyType.MAX_VISIT_COUNT

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)


class _State:
    """As much of OpenSpiel's `State` as the search calls. An action is a place in a list."""

    def __init__(self, p: Position, road: Road, first: Sequence[Step], rng: Random) -> None:
        self.p, self.road, self.actions, self.rng = p, road, first, rng
        self.markets_closed = 0
        self.public: tuple[object, ...] = ()

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def current_player(self) -> int:
        return self.p.turn

    def is_terminal(self) -> bool:
        return self.p.phase == OVER

    def is_chance_node(self) -> bool:
        """A theft is drawn as it is played, and only the hands show how it went."""
        return False

    def information_state_string(self) -> object:
        """The search uses this only as a key."""
        p = self.p
        return self.public, p.silver[p.turn], tuple(p.cubes[p.turn])

    def legal_actions(self) -> list[int]:
        return list(range(len(self.actions)))

    def apply_action(self, place: int) -> None:
        self.public += (self.actions[place],)
        self.play(self.actions[place])
        while not self.is_terminal():
            self.actions = _actions(self.p, self.road)
            if len(self.actions) > 1:
                break
            self.public += (self.actions[0],)
            self.play(self.actions[0])

    def play(self, step: Step) -> None:
        self.markets_closed += advance(self.p, step, self.rng)

    def returns(self) -> list[float]:
        points = [0.0] * self.p.seats
        doubt = judge(self.p, self.road, points)
        return [margin(self.p, points, doubt, seat) for seat in range(self.p.seats)]


class _Evaluator:
    def prior(self, state: _State) -> list[tuple[int, float]]:
        return [(place, 1 / len(state.actions)) for place in state.legal_actions()]

    def evaluate(self, state: _State) -> list[float]:
        p = state.p
        while p.phase != OVER and (state.markets_closed < HORIZON or p.phase != BID or p.bid):
            state.play(greedy(p, state.road, state.rng))
        return state.returns()


def best(
    board: Board, road: Road, guesses: Sequence[Sequence[Hand]], first: Sequence[Step], rng: Random
) -> int:
    """The place of the action that the search prefers."""
    hands, start, p = cycle(guesses), position_of(board, guesses[0]), position_of(board)

    def sample(*_: object) -> _State:
        rewind(p, start, [hand.cubes for hand in next(hands)])
        return _State(p, road, first, rng)

    chance = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(
        _GAME, _Evaluator(), EXPLORATION, SIMULATIONS, random_state=chance, final_policy_type=FINAL
    )
    bot.set_resampler(sample)
    root = _State(position_of(board, next(hands)), road, first, rng)
    # Of equal actions the first is best, since the list begins with greedy's.
    return int(min(place for place, share in bot.get_policy(root) if share))


def _actions(p: Position, road: Road) -> list[Step]:
    """What the mover may do, with only the lowest bids and the best Swap of each size."""
    if p.phase == USE:
        swapping = p.tiles[p.city][p.place][0] == SWAP
        return [*(swaps(p, road) if swapping else uses(p)[1:]), plain(NONE)]
    found = steps(p)
    if p.phase == TAKE:
        tiles = [p.tiles[p.city][step.number] for step in found]
        return [step for n, step in enumerate(found) if tiles[n] not in tiles[:n]]
    return found[: RAISES + 1] if p.phase == BID else found
