"""A game between moves."""

from typing import Literal

from msgspec import field

from games.automa.definition import Definition
from games.automa.events import Face
from games.automa.values import Item, Stored
from games.core.deck import Deck
from games.core.game import Result, Tagged, Value


class AutomaOptions(Value, frozen=True):
    """What a game starts with."""

    level: str | None = None  # None is the definition's default
    known: dict[str, str] = field(default_factory=dict)  # earlier answers about the cards
    standard: bool = False  # each of the definition's options takes its first answer, unasked


class Run(Tagged, frozen=True):
    """Do a step, and then the rest of its block."""

    script: str
    place: tuple[int, ...] = (0,)
    again: bool = False  # a draw's second try, after the deck was refilled


class Loop(Tagged, frozen=True):
    """Go round a `repeat` or a `for each` once more, if that is due."""

    script: str
    place: tuple[int, ...]
    left: int = 0
    items: tuple[Item, ...] = ()


class Return(Tagged, frozen=True):
    """The end of steps that were called, which is as far as `stop` goes."""

    restores: bool = False  # they were a card's own, so `card` goes back to what it was
    card: Stored = None


class Phase(Tagged, frozen=True):
    """A part of the game's flow that no step can skip."""

    name: Literal["begin", "tidy", "turn over", "end round", "next round", "end game", "result"]


Task = Run | Loop | Return | Phase


class Question(Value, frozen=True):
    """What the player is asked. Without choices, it takes a number."""

    text: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    ordered: bool = False  # the automa does the first of the choices that it can
    fact: str = ""  # the key in `known` that keeps the answer, for a question about a card

    def shown(self, value: int) -> str:
        """An answer in words."""
        return self.choices[value] if self.choices else str(value)

    @property
    def answers(self) -> range:
        """The values that `Answer` may have."""
        return range(len(self.choices)) if self.choices else range(self.low, self.high + 1)


class Public(Value, frozen=True, kw_only=True):
    """What the state and the view share."""

    level: str
    stage: Literal["setup", "play", "scoring"] = "setup"
    round: int = 0  # stays 0 in a game without rounds
    rounds: int | None = None
    turn: int = 0
    turn_in_round: int = 0
    passed: bool = False
    score: dict[str, int] = field(default_factory=dict)  # the automa's, by source
    question: Question | None = None
    showing: tuple[Face, ...] = ()  # the cards of the latest turn
    set_up: tuple[str, ...] = ()  # what the setup said
    result: Result | None = None

    @property
    def points(self) -> int:
        """The automa's whole score."""
        return sum(self.score.values())


class AutomaState(Public, frozen=True):
    """All that the bot knows, the order of the piles included."""

    pack: Definition
    seed: int
    standard: bool
    deck: Deck
    values: dict[str, Stored]  # counters, options and whatever steps have set
    known: dict[str, str]  # the player's answers about cards, by "7-points"
    reshuffles: int = 0
    won: bool | None = None  # if a step decided it
    agenda: tuple[Task, ...] = ()
    chances: dict[str, int] = field(default_factory=dict)  # this round's uses of each stream
    fired: tuple[str, ...] = ()  # the scripts under [when] that have run
    work: int = 0
