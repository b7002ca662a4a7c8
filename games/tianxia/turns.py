"""Moves and events that both modes share."""

from games.core.game import Tagged


class EndTurn(Tagged, frozen=True):
    die: int = 0  # Li Mu's real die, if the player rolled it


class Pass(Tagged, frozen=True):
    pass


class EndRound(Tagged, frozen=True):
    pass


class TurnEnded(Tagged, frozen=True):
    side: int


class Passed(Tagged, frozen=True):
    side: int


class AttackBegan(Tagged, frozen=True):
    round: int


class RoundEnded(Tagged, frozen=True):
    round: int


class ScoringBegan(Tagged, frozen=True):
    pass
