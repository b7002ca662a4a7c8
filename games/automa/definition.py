"""A definition, key for key as its TOML has it. Nothing here is trusted until it is checked."""

from typing import Literal, NamedTuple

from msgspec import field

from games.automa.values import Mistake, Scalar
from games.core.game import Problem, Value

Cell = Scalar | tuple[Scalar, ...]
Lookup = Scalar | tuple[Cell, ...] | dict[str, Cell | dict[str, Cell]]
CardEntry = dict[str, Cell]
Status = Literal["rule", "reported", "house"]
Scoring = Literal["points", "both scores", "your score"]

UNTIL_IT_PASSES, ANY_NUMBER = "until it passes", "any"


class Counter(Value, frozen=True, omit_defaults=True):
    """A value that the bot tracks and the player can correct."""

    start: Cell = 0
    min: int = 0
    max: int = 999
    choices: tuple[str, ...] = ()  # for one that holds a word, or a list of words
    label: str = ""

    @property
    def first(self) -> Cell:
        """Its value as a game begins."""
        return self.choices[0] if self.choices and self.start == 0 else self.start


class ExtraButton(Value, frozen=True, omit_defaults=True):
    """Something that the player can report between the automa's turns."""

    steps: str
    when: str = ""  # a condition for offering it


class Definition(Value, frozen=True, omit_defaults=True):
    """An automa. docs/automa-format.md describes each key."""

    name: str = "My automa"
    game: Literal["automa"] = "automa"
    opponent: str = "the automa"
    about: str = ""
    status: Status | None = None
    source: str = ""
    leaves_out: str = ""
    bgg: int | None = None  # the game's id on BoardGameGeek

    levels: str | tuple[str | int, ...] = ()
    default_level: str | int | None = None
    options: dict[str, str] = field(default_factory=dict)
    rounds: int | str | None = None
    turns: int | str | None = None
    result: Scoring | None = None
    ties: Literal["draw", "you", "automa"] = "draw"

    cards: int | str | tuple[str | CardEntry, ...] = ()
    fields: dict[str, str] = field(default_factory=dict)
    piles: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    counters: dict[str, int | bool | Counter] = field(default_factory=dict)
    tables: dict[str, Lookup] = field(default_factory=dict)

    setup: str = ""
    round_start: str = ""
    turn: str = "draw\ndo card"
    when_empty: str = "shuffle discards into deck"
    round_end: str = ""
    end: str = ""
    steps: dict[str, str] = field(default_factory=dict)
    buttons: dict[str, str | ExtraButton] = field(default_factory=dict)
    when: dict[str, str] = field(default_factory=dict)


MOMENTS = ("setup", "round_start", "turn", "when_empty", "round_end", "end")

Path = tuple[str | int, ...]  # keys, and places in lists from 0


class Flaw(NamedTuple):
    """A mistake, and where in the definition it is."""

    path: Path
    mistake: Mistake
    line: int = 0  # within the text at that path, from 1

    @property
    def where(self) -> str:
        """Its place without the file: "cards[3].steps, step line 2"."""
        keys = "".join(f"[{k + 1}]" if isinstance(k, int) else f".{k[:40]}" for k in self.path)
        return (keys.removeprefix(".") or "definition") + f", line {self.line}" * bool(self.line)

    @property
    def problem(self) -> Problem:
        """As `Game.check_pack` reports it."""
        return Problem(self.where, self.mistake.what, self.mistake.cure)
