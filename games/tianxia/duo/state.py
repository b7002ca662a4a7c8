"""A game for two with the bot third: its pack, position, moves and events."""

from collections.abc import Iterator

from games.core.game import Problem, Tagged, Value
from games.core.table import Table
from games.tianxia.battle import BattleEvent, BattleMove, Working
from games.tianxia.box import Corrected, Fix, Learned, Phase
from games.tianxia.cards import Card, PassEarly, card_problems, readable_steps
from games.tianxia.turns import (
    AttackBegan,
    EndRound,
    EndTurn,
    Pass,
    Passed,
    RoundEnded,
    ScoringBegan,
    TurnEnded,
)

PEOPLE = (0, 1)
BOT = 2
CARDS = 9
ROW = 3
FACE_UP = 1


class DuoPack(Value, frozen=True):
    name: str = "Table deck"
    house: bool = False  # made up, and not the publisher's
    cards: tuple[Card, ...] = ()


def problems(pack: DuoPack) -> Iterator[Problem]:
    yield from card_problems(pack.cards)
    if len(pack.cards) not in (0, CARDS):
        hint = f"Give all {CARDS}, or none to use the cards on your table."
        yield Problem("cards", f"There are {len(pack.cards)} cards.", hint)
    for where, effect in readable_steps(pack.cards):
        if isinstance(effect, PassEarly):
            yield Problem(where, "This bot always takes three turns.", "Remove the step.")


class DuoOptions(Value, frozen=True):
    known: dict[str, int] = {}  # noqa: RUF012 - msgspec copies it. Keys: "tower" and "wall".


class Swap(Tagged, frozen=True):
    """The two people change places, before the round's first turn."""


class Totals(Tagged, frozen=True):
    first: int
    second: int


class Winner(Tagged, frozen=True):
    seat: int | None  # None for a shared win


Move = EndTurn | Pass | Swap | EndRound | Totals | Winner | Fix | BattleMove


class SetUp(Tagged, frozen=True):
    table_deck: bool


class RowDealt(Tagged, frozen=True):
    round: int
    first: int
    showing: Card | None  # None with the table deck


class Swapped(Tagged, frozen=True):
    first: int


class BotTurn(Tagged, frozen=True):
    number: int
    card: Card | None


class TotalsGiven(Tagged, frozen=True):
    totals: tuple[int, int]


class Ended(Tagged, frozen=True):
    winner: int | None


Event = (
    SetUp
    | RowDealt
    | Swapped
    | TurnEnded
    | Passed
    | BotTurn
    | AttackBegan
    | RoundEnded
    | ScoringBegan
    | TotalsGiven
    | Ended
    | Learned
    | Corrected
    | BattleEvent
)


class DuoState(Value, frozen=True):
    pack: DuoPack
    seed: int
    known: dict[str, int]
    round: int = 1
    phase: Phase = "preparation"
    first: int = 0
    turn: int = 0
    passed: tuple[int, ...] = ()  # people, in order
    row: tuple[int, ...] = ()  # places in the pack; empty with the table deck
    played: int = 0
    battle: Working | None = None
    fought: tuple[int, ...] = ()
    battle_points: tuple[int, ...] = (0, 0)
    totals: tuple[int, ...] = ()
    ending: Ended | None = None


DuoTable = Table[DuoState, Event]
