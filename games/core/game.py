"""What a game gives the engine, in return for storage, undo, history and export."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    from games.core.contest import AnyContest


def _kebab(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable part of a state, a view, a pack or a game's options."""


class Tagged(Value, frozen=True, tag=_kebab, tag_field="type"):
    """A move, an event or another member of a union, stored under its class's name.

    Logs keep a move's field names and buttons keep their order, so a released move is never
    renamed, and gains only optional fields, at its end.
    """


class Result(Value, frozen=True):
    scores: tuple[int, ...]  # by seat; empty where the bot doesn't keep the players' scores
    opponent: int | None  # the automa's score, if the game has one that scores
    winners: tuple[int, ...]  # seats; empty when the automa won or it is a draw
    draw: bool = False


class Problem(Value, frozen=True):
    """One fault in a pack."""

    where: str  # a key path, counting from 1: "cards[3].first"
    what: str
    suggestion: str = ""


OptionsT = TypeVar("OptionsT")
PackT = TypeVar("PackT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


class Script(Protocol):
    """A scripted player for simulations. It sees what a person in the seat would."""

    def move(self, seat: int, view: Any, news: Sequence[Any]) -> Any:
        """Choose a move. `news` is the events that the seat saw since it last moved."""


class Game(ABC, Generic[OptionsT, PackT, StateT, MoveT, EventT, ViewT]):
    """A game's rules. Seats count from 0; an automa is part of the rules and has no seat."""

    id: ClassVar[str]
    title: ClassVar[str]
    opponent: ClassVar[str | None] = None  # "the automa"
    rules_version: ClassVar[int] = 1
    computer_levels: ClassVar[tuple[str, ...]] = ()  # if a computer can take a seat
    contest: ClassVar["AnyContest | None"] = None  # if it can be played as a challenge

    # For msgspec. Every field of the options has a default.
    options_type: ClassVar[Any]
    pack_type: ClassVar[Any]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]

    @abstractmethod
    def setup(self, options: OptionsT, pack: PackT, seed: int) -> tuple[StateT, tuple[EventT, ...]]:
        """The opening position, which holds the pack and the seed. Bad options are a Refusal."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT, seat: int = 0) -> tuple[StateT, tuple[EventT, ...]]:
        """Make a move and all that follows by itself, or raise IllegalMove."""

    @abstractmethod
    def view(self, state: StateT, viewer: int | None) -> ViewT:
        """What a seat may see and do next. None is a spectator, and any public message."""

    @abstractmethod
    def waiting(self, state: StateT) -> tuple[int, ...]:
        """The seats that play is waiting for."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the game has ended."""

    @abstractmethod
    def check_pack(self, pack: PackT) -> list[Problem]:
        """Every reason why the pack can't be played."""

    @abstractmethod
    def script(self, options: OptionsT, pack: PackT, seed: int) -> Script:
        """A scripted player for every seat of one game."""

    def seats(self, options: OptionsT) -> int:
        return 1

    def difficulty(self, options: OptionsT, end: StateT | None) -> str:
        """The name under which `/stats` groups a game, given its last state if that is at hand."""
        return ""

    def seen(self, event: EventT, viewer: int | None) -> EventT | None:
        """The event as a viewer may know it. A move with no public event is not announced."""
        return event

    def reveals(self, event: EventT) -> bool:
        """Whether the event told anybody something that was hidden, or left to chance."""
        return True

    def corrects(self, move: MoveT) -> bool:
        """Whether the move overrides a tracked value instead of playing."""
        return False

    def keeps_secrets(self, options: OptionsT, pack: PackT) -> bool:
        """Whether the seed would give one seat an edge, so that a running game isn't exported."""
        return self.seats(options) > 1

    def learned(self, event: EventT) -> dict[str, Any]:
        """Facts about the player's box to remember for their later games, by key."""
        return {}

    def think(self, level: str, view: ViewT, history: Sequence[EventT], seed: int) -> MoveT:
        """A computer seat's move, from its view and all that it has seen. Runs in a worker."""
        return self.fallback(view)

    def parting(self, view: ViewT) -> Sequence[MoveT]:
        """Quiet moves that cancel what a person left in motion, as their seat changes hands."""
        return ()

    def fallback(self, view: ViewT) -> MoveT:
        """A quick legal move for a computer seat whose thinking failed."""
        raise NotImplementedError

    def figures(self, games: Sequence[Sequence[EventT]]) -> dict[str, Any]:
        """More figures for `caravan simulate`, from the events of each finished game."""
        return {}


AnyGame = Game[Any, Any, Any, Any, Any, Any]
