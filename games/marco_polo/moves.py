"""What the player reports. Places, cards and contracts go by their exact names and codes."""

from typing import Literal

from games.core.game import Tagged
from games.core.tracked import Fix
from games.marco_polo.levels import LevelNumber
from games.marco_polo.questions import OutpostTile

WithOther = Literal["contract done", "black die"]


class Begin(Tagged, frozen=True):
    """The table is set up."""


class SetLevel(Tagged, frozen=True):
    level: LevelNumber


class DealTable(Tagged, frozen=True):
    """Set up again, with the bot dealing."""


# Main actions end the player's turn.


class Other(Tagged, frozen=True):
    pass


class OtherWith(Tagged, frozen=True):
    """A plain action and the side event that came with it, in one report."""

    side_event: WithOther


class Khan(Tagged, frozen=True):
    die: int | None = None


class Travel(Tagged, frozen=True):
    posts: tuple[str, ...] = ()


class TakeContracts(Tagged, frozen=True):
    count: int


class TakeSlots(Tagged, frozen=True):
    """Contracts from an offer that the bot knows. Slots count from 1, on the left."""

    slots: tuple[int, ...]


class Pass(Tagged, frozen=True):
    pass


# Side events don't.


class GainBlackDie(Tagged, frozen=True):
    pass


class CompleteContract(Tagged, frozen=True):
    pass


class DrawContract(Tagged, frozen=True):
    """A reward from the special pile. In a dealt game, the bot says which contract it is."""


class BonusPost(Tagged, frozen=True):
    place: str


class LiftPost(Tagged, frozen=True):
    """With every post out, the player takes one back to place it elsewhere."""

    place: str


class EnterOffer(Tagged, frozen=True):
    contracts: tuple[str, ...]  # their codes, from the left


# Answers.


class NameOutpost(Tagged, frozen=True):
    tile: OutpostTile | Literal["gone"]  # gone: the player was there first


class NameTown(Tagged, frozen=True):
    town: str


class NameContract(Tagged, frozen=True):
    code: str | None  # None: the pile on the table is empty


# Final scoring.


class NameObjectives(Tagged, frozen=True):
    cards: tuple[str, ...]


class SetAside(Tagged, frozen=True):
    cards: tuple[str, ...]


class ConfirmPosts(Tagged, frozen=True):
    posts: tuple[str, ...]


class CountUp(Tagged, frozen=True):
    vp: int
    coins: int
    contracts: int
    goods: int = 0


class CountCamels(Tagged, frozen=True):
    camels: int


SIDE_EVENTS: dict[WithOther, CompleteContract | GainBlackDie] = {
    "contract done": CompleteContract(),
    "black die": GainBlackDie(),
}
MainAction = Other | OtherWith | Khan | Travel | TakeContracts | TakeSlots | Pass
SideEvent = GainBlackDie | CompleteContract | DrawContract | BonusPost | LiftPost | EnterOffer
Answer = NameOutpost | NameTown | NameContract
Scoring = NameObjectives | SetAside | ConfirmPosts | CountUp | CountCamels
Setup = Begin | SetLevel | DealTable
Move = Setup | MainAction | SideEvent | Fix | Answer | Scoring
