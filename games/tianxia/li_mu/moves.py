"""What the solo player can report."""

from games.core.game import Tagged
from games.tianxia.battle import BattleMove
from games.tianxia.box import Fix
from games.tianxia.turns import EndRound, EndTurn, Pass


class HisTurn(Tagged, frozen=True):
    """Li Mu opens the round, or goes on alone."""

    die: int = 0


class HePasses(Tagged, frozen=True):
    pass


class Starts(Tagged, frozen=True):
    """Overrule who opens this round."""

    side: int


class Palace(Tagged, frozen=True):
    steps: int = 1
    tracks: str = ""  # the choice that he has, as digits from 1 (blue) to 4; empty for any


class Jade(Tagged, frozen=True):
    offer: str  # the kinds on offer, as digits from 1 to 6; empty if there is none to take


class Barge(Tagged, frozen=True):
    workers: int = 1


class Raid(Tagged, frozen=True):
    governors: int = 1


class Prestige(Tagged, frozen=True):
    side: int
    change: int


class Answer(Tagged, frozen=True):
    value: int


class Finish(Tagged, frozen=True):
    points: int = 0  # from the player's own final scoring, if not yet reported


Report = Palace | Jade | Barge | Raid | Prestige
Move = (
    EndTurn
    | Pass
    | HisTurn
    | HePasses
    | Starts
    | EndRound
    | Finish
    | Answer
    | Fix
    | Report
    | BattleMove
)
