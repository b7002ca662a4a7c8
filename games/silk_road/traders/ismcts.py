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

from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.exchanges import affordable, exchanges
from games.silk_road.goods import INDEX
from games.silk_road.scoring import vizier_goods
from games.silk_road.state import Hand
from games.silk_road.traders.greedy import greedy
from games.silk_road.traders.playout import BARTER, Action, Playout, Road
from games.silk_road.traders.search import margins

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

    def __init__(self, playout: Playout, first: Sequence[Action]) -> None:
        self.playout, self.actions = playout, first
        self.public: tuple[object, ...] = ()

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def current_player(self) -> int:
        return self.playout.turn

    def is_terminal(self) -> bool:
        return self.playout.phase == "over"

    def is_chance_node(self) -> bool:
        """A theft is drawn as it is played, and only the hands show how it went."""
        return False

    def information_state_string(self) -> object:
        """The search uses this only as a key."""
        playout = self.playout
        return self.public, playout.silver[playout.turn], playout.cubes[playout.turn]

    def legal_actions(self) -> list[int]:
        return list(range(len(self.actions)))

    def apply_action(self, place: int) -> None:
        self.public += (self.actions[place],)
        self.playout.play(self.actions[place])
        while not self.is_terminal():
            self.actions = actions(self.playout)
            if len(self.actions) > 1:
                break
            self.public += (self.actions[0],)
            self.playout.play(self.actions[0])

    def returns(self) -> list[float]:
        return margins(self.playout)


class _Evaluator:
    def prior(self, state: _State) -> list[tuple[int, float]]:
        return [(place, 1 / len(state.actions)) for place in state.legal_actions()]

    def evaluate(self, state: _State) -> list[float]:
        playout = state.playout
        while playout.phase != "over" and (
            playout.markets_closed < HORIZON or playout.phase != "bid" or playout.bid
        ):
            playout.play(greedy(playout))
        return state.returns()


def best(
    road: Road, guesses: Sequence[Sequence[Hand]], first: Sequence[Action], rng: Random
) -> int:
    """The place of the action that the search prefers."""
    hands = cycle(guesses)

    def sample(*_: object) -> _State:
        return _State(Playout(road, next(hands), rng.random), first)

    chance = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(
        _GAME, _Evaluator(), EXPLORATION, SIMULATIONS, random_state=chance, final_policy_type=FINAL
    )
    bot.set_resampler(sample)
    # Of equal actions the first is best, since the list begins with greedy's.
    return int(min(place for place, share in bot.get_policy(sample()) if share))


def actions(playout: Playout) -> list[Action]:
    """What the mover may do, with only the lowest bids and the best Swap of each size."""
    seat = playout.turn
    match playout.phase:
        case "bid":
            return [0, *range(playout.bid + 1, playout.silver[seat] + 1)[:RAISES]]
        case "settle":
            return [0, 1] if playout.silver[seat] >= playout.bid else [0]
        case "travel":
            return [*playout.road.exits[playout.city]]
        case "take":
            return [*map(playout.market.index, dict.fromkeys(playout.market))]
        case "name":
            return may_go_next(playout.acted, seat) + [BARTER] * playout.may_barter
        case "appoint":
            return acted_least(playout.acted)
    return [*_uses(playout), None]


def _uses(playout: Playout) -> list[Action]:
    seat, tile = playout.turn, playout.tile
    assert tile
    cubes, supply = playout.cubes[seat], playout.supply
    match tile.kind:
        case "thief":
            return [s for s, held in enumerate(playout.cubes) if s != seat and any(held)]
        case "vizier":
            return [INDEX[good] for good in vizier_goods(playout.summoned, tile.printed)]
        case "swap":
            return playout.road[playout.city].swaps(tile, cubes, supply)
    every = exchanges(tile, playout.crooks[seat] > 0)
    return [terms for terms in every if affordable(terms, playout.silver[seat], cubes, supply)]
