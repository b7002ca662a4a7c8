"""A game against Li Mu, between two moves."""

from typing import Annotated

from msgspec import Meta

from games.core.deck import Deck
from games.core.game import Tagged, Value
from games.core.table import Table
from games.tianxia.cards import Card, GainPrestige, Instruction, PassEarly, TakeJade
from games.tianxia.li_mu.events import CardTurn, Ended, ReadOut, Source
from games.tianxia.li_mu.pack import JADE_KINDS, TRACKS, Difficulty, LiMuPack
from games.tianxia.position import Position

YOU, LI_MU = 0, 1
CARD_TURNS = 4


class LiMuOptions(Value, frozen=True):
    difficulty: Annotated[Difficulty, Meta(description="Default: normal")] = "normal"
    known: dict[str, int] = {}  # noqa: RUF012 - msgspec copies it. Keys: see printed.py.


class Deal(Tagged, frozen=True):
    """Build his deck for the round."""


class PlayCard(Tagged, frozen=True):
    die: int  # 0 until it is rolled


class Advance(Tagged, frozen=True):
    tracks: tuple[int, ...]  # he takes one step, on the lowest of these


class Discard(Tagged, frozen=True):
    """End his turn."""


class SetPrestige(Tagged, frozen=True):
    side: int
    value: int


class CountBlue(Tagged, frozen=True):
    """Bring his points from the blue track into line with his marker."""


CardTask = Advance | GainPrestige | TakeJade | PassEarly | Instruction | ReadOut
Task = Deal | PlayCard | Discard | SetPrestige | CountBlue | CardTask


class Question(Value, frozen=True):
    key: str  # a box number's, or "roll", "jade" or "zero"
    label: str
    low: int
    high: int
    likely: int | None = None


class NamedCard(Value, frozen=True):
    """A card with the steps that were reported for it in this game."""

    card: Card
    new: bool  # the player's pack didn't have it


class SoloPosition(Position, frozen=True, kw_only=True):
    """What the state and the view share."""

    difficulty: Difficulty
    starter: int = YOU
    last: CardTurn | None = None
    tapped: tuple[str, ...] = ()  # what was reported for that card, as a pack's steps
    question: Question | None = None
    ending: Ended | None = None

    @property
    def light(self) -> bool:
        """Whether the player keeps his tracks, his Jade and both scores at the table."""
        return bool(self.known.get("light"))

    @property
    def is_his_turn(self) -> bool:
        """Whether he opens the round, or plays on alone. Otherwise he plays as the player ends."""
        return YOU in self.passed or (self.phase == "preparation" and self.starter == LI_MU)

    @property
    def needs_report(self) -> bool:
        """Whether the bot keeps what his last card gives him, and can't read the card."""
        return bool(self.last and not self.light and not (self.last.card and self.last.card.steps))


class LiMuState(SoloPosition, frozen=True):
    pack: LiMuPack
    seed: int
    deck: Deck = Deck()  # empty with the table deck
    tracks: tuple[int, ...] = (0,) * TRACKS  # blue first
    figurines: tuple[int, ...] = (0,) * JADE_KINDS  # how many of each kind
    points: tuple[dict[Source, int], ...] = ({}, {})  # by side, since the start
    stated: frozenset[int] = frozenset()  # sides whose total the player has given
    named: tuple[NamedCard, ...] = ()
    agenda: tuple[Task, ...] = ()  # what is left to do once the question is answered


SoloTable = Table[LiMuState, Tagged]
