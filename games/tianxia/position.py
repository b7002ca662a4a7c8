"""What both games track in the same way: the round, who has passed, battles and box numbers."""

from functools import partial
from typing import Any, Literal

from games.core.game import Value
from games.core.table import Table
from games.core.tracked import Numbers, Tracked
from games.tianxia.battle import REMOVES, Working, removes
from games.tianxia.cards import Card

ROUNDS = 4
MAX_PRESTIGE = 999
SETTINGS = ("light", "real-die", "slide", *REMOVES)  # true of a player, whatever pack they use


class CardPack(Value, frozen=True):
    """What the packs of both opponents have."""

    name: str = "Table deck"
    house: bool = False  # made up, and not the publisher's
    cards: tuple[Card, ...] = ()


class Position(Value, frozen=True, kw_only=True):
    """The public part of a state, which its view has too."""

    old_rules: bool  # the game began with release 0.1.0, and must replay as it did then
    pack_name: str
    house: bool
    known: dict[str, int]  # box numbers and settings, by keys that are stored and never change
    answers: dict[str, int]  # those that came from the player, and not from the pack
    round: int = 1
    phase: Literal["preparation", "action", "attack", "scoring", "over"] = "preparation"
    passed: tuple[int, ...] = ()  # in order
    played: int = 0  # the opponent's cards this round
    battle: Working | None = None  # shown, and not yet confirmed
    fought: dict[int, tuple[int, int]] = {}  # noqa: RUF012 - this round's points, by section

    @property
    def begun(self) -> bool:
        """Whether the game's first turn has been taken."""
        return (self.round, self.phase) != (1, "preparation")


def learn(key: str, table: Table[Any, Any], value: int) -> None:
    """Keep a number that the player gave."""
    state = table.state
    table.set(known=state.known | {key: value}, answers=state.answers | {key: value})


def defence(state: Position) -> list[Tracked]:
    """The strength that a tower and a wall remove."""
    label = "Strength that a {} removes".format
    return [
        Tracked(key, label(key), Numbers(0, 9), removes(key, state.known), partial(learn, key))
        for key in REMOVES
    ]
