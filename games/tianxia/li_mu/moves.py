"""What the solo player can report."""

from games.core.game import Tagged
from games.core.tracked import Fix
from games.tianxia.battle import BattleMove
from games.tianxia.cards import Card
from games.tianxia.li_mu.pack import PLACES, Place
from games.tianxia.turns import EndRound, EndTurn, Pass, Starts


class HisTurn(Tagged, frozen=True):
    """Li Mu opens the round, or goes on alone."""

    die: int = 0


class HePasses(Tagged, frozen=True):
    """An effect on his card makes him pass early."""


class ChooseWay(Tagged, frozen=True):
    """In Light the bot rolls and counts turns. In Full it keeps his side and both scores too."""

    light: bool


class NameTracks(Tagged, frozen=True):
    """The colours of the three tracks that aren't blue, in the board's order."""

    colours: tuple[int, ...]  # places in COLOURS, from 1


class NameCard(Tagged, frozen=True):
    """Which real card he has just taken, as the player's pack has it."""

    card: Card
    new: bool  # the pack didn't have it
    known: int  # how many cards the pack has, with this one


class Palace(Tagged, frozen=True):
    tracks: tuple[int, ...] = ()  # the choice that he has, from 1 (blue) to 4; empty for any
    steps: int = 1


class Jade(Tagged, frozen=True):
    offer: tuple[int, ...]  # the kinds on offer, from 1 to 6; empty if there is none to take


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
    total: int | None = None  # the player's, after their own final scoring; None if it is counted
    his: int | None = None  # in Full, it corrects the bot's count


class MapDie(Tagged, frozen=True):
    """The faces that pick each place."""

    first: tuple[int, ...] = ()
    second: tuple[int, ...] = ()
    deck: tuple[int, ...] = ()


def mapping(faces: tuple[Place, ...]) -> MapDie:
    """The move that gives each of the faces 1 to 6 its place."""
    return MapDie(*(tuple(n for n, each in enumerate(faces, 1) if each == p) for p in PLACES))


Report = Palace | Jade | Barge | Raid | Prestige
Turn = EndTurn | Pass | HisTurn | HePasses | Starts | EndRound | Finish
Setting = MapDie | ChooseWay | NameTracks
Move = Turn | Report | BattleMove | Answer | Fix | Setting | NameCard
