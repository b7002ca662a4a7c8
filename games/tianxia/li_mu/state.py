"""A game against Li Mu, between two moves."""

from games.core.game import Tagged, Value
from games.core.table import Table
from games.tianxia.battle import Working
from games.tianxia.box import Number, Phase
from games.tianxia.cards import GainPrestige, Instruction, PassEarly, TakeJade
from games.tianxia.li_mu.events import CardTurn, Ended, Event, Source
from games.tianxia.li_mu.pack import JADE_KINDS, TRACKS, Difficulty, LiMuPack

YOU, LI_MU = 0, 1
CARD_TURNS = 4


class LiMuOptions(Value, frozen=True):
    difficulty: Difficulty = "normal"
    known: dict[str, int] = {}  # noqa: RUF012 - msgspec copies it. Keys: see printed.py.


class Deal(Tagged, frozen=True):
    pass


class PlayCard(Tagged, frozen=True):
    die: int  # 0 until it is rolled


class Step(Tagged, frozen=True):
    tracks: tuple[int, ...]


class Discard(Tagged, frozen=True):
    pass


class SetPrestige(Tagged, frozen=True):
    side: int
    value: int


Task = (
    Deal
    | PlayCard
    | Step
    | Discard
    | SetPrestige
    | GainPrestige
    | TakeJade
    | PassEarly
    | Instruction
)


class Question(Value, frozen=True):
    """The key is a printed number's, or "roll", "jade" or "zero"."""

    number: Number
    likely: int | None = None


class Entry(Value, frozen=True):
    side: int
    source: Source
    points: int


class LiMuState(Value, frozen=True):
    pack: LiMuPack
    seed: int
    difficulty: Difficulty
    known: dict[str, int]
    round: int = 1
    phase: Phase = "preparation"
    starter: int = YOU
    passed: tuple[int, ...] = ()  # in order
    played: int = 0
    # Cards are places in the pack. With the table deck these stay empty.
    deck: tuple[int, ...] = ()
    display: tuple[int | None, int | None] = (None, None)
    discards: tuple[int, ...] = ()
    last: CardTurn | None = None
    tracks: tuple[int, ...] = (0,) * TRACKS  # blue first
    figurines: tuple[int, ...] = (0,) * JADE_KINDS  # how many of each kind
    ledger: tuple[Entry, ...] = ()
    battle: Working | None = None  # shown, and not yet confirmed
    fought: tuple[int, ...] = ()
    agenda: tuple[Task, ...] = ()  # what is left to do once the question is answered
    question: Question | None = None
    ending: Ended | None = None


SoloTable = Table[LiMuState, Event]


class Ask(Exception):
    """A task needs the player. It raises this before it changes anything, and is run again."""

    def __init__(self, number: Number, likely: int | None = None) -> None:
        self.question = Question(number, likely)
