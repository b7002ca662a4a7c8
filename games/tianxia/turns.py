"""Passing and the end of a round, which both games share."""

from collections.abc import Callable
from typing import Any

from games.core.errors import require
from games.core.game import Tagged
from games.core.table import Table
from games.core.typed import Offer
from games.tianxia.position import ROUNDS


class EndTurn(Tagged, frozen=True):
    die: int = 0  # Li Mu's real die, if the player rolled it


class Pass(Tagged, frozen=True):
    """Take no more turns this round."""


class Starts(Tagged, frozen=True):
    """Who opens this round, where the players overrule the order of passing."""

    side: int


class EndRound(Tagged, frozen=True):
    """The battles are over."""


OFFERS = (Offer("end-turn", EndTurn()), Offer("pass", Pass()), Offer("end-round", EndRound()))


class TurnEnded(Tagged, frozen=True):
    side: int


class Passed(Tagged, frozen=True):
    side: int


class AttackBegan(Tagged, frozen=True):
    round: int


class RoundEnded(Tagged, frozen=True):
    round: int


class ScoringBegan(Tagged, frozen=True):
    """Round 4 has ended."""


def end_turn(table: Table[Any, Tagged], side: int, passing: bool) -> None:
    """A person's turn ends, and perhaps their round."""
    passed = table.state.passed
    require(side not in passed, "You have passed, so you have no more turns this round.")
    table.set(phase="action", passed=(*passed, side) if passing else passed)
    table.emit(Passed(side) if passing else TurnEnded(side))


def end_round(table: Table[Any, Tagged], begin: Callable[[Any, int], None]) -> None:
    """Go on to final scoring, or `begin` the next round with the side that passed first."""
    state = table.state
    require(state.phase != "scoring", "All four rounds have been played.")
    require(state.phase == "attack", "The round ends once you have both passed.")
    table.emit(RoundEnded(state.round))
    if state.round < ROUNDS:
        table.set(round=state.round + 1, phase="preparation", passed=(), played=0, fought={})
        begin(table, state.passed[0])
    else:
        table.set(phase="scoring")
        table.emit(ScoringBegan())
