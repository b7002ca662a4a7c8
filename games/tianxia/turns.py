"""Moves and events that both games share."""

from games.core.game import Tagged
from games.core.typed import Offer


class EndTurn(Tagged, frozen=True):
    die: int = 0  # Li Mu's real die, if the player rolled it


class Pass(Tagged, frozen=True):
    """Take no more turns this round."""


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
