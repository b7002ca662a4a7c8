"""What a game declares, in return for commands, storage, undo, history and export."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from games.core.errors import Refusal
from games.core.typed import Offer, Phrase

if TYPE_CHECKING:
    from games.core.contest import AnyContest
    from games.core.seats import Seating
    from games.core.timeline import LogEntry, Timeline
    from games.core.tracked import Tracked

Plain = dict[str, Any]  # a JSON object, before it is converted to a game's own type


def _kebab(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable part of a state, a view, a pack or a game's options."""


class Tagged(Value, frozen=True, tag=_kebab, tag_field="type"):
    """A move, an event or another member of a union, stored under its class's name.

    Logs keep a move's field names and buttons keep their order, so a released move is never
    renamed, and gains only optional fields, at its end.
    """


def public(state: Value, base: type[Value]) -> dict[str, Any]:
    """The fields that a state has from a base class, for a view with the same base."""
    return {name: getattr(state, name) for name in base.__struct_fields__}


class Result(Value, frozen=True):
    """How a game ended."""

    scores: tuple[int, ...]  # by seat; empty where the bot doesn't keep the players' scores
    opponent: int | None  # the automa's score, if the game has one that scores
    winners: tuple[int, ...]  # seats; empty when the automa won or it is a draw
    draw: bool = False


class Problem(Value, frozen=True):
    """One fault in a pack."""

    where: str  # a key path, counting from 1: "cards[3].first"
    what: str
    suggestion: str = ""


class LearnedCard(Value, frozen=True):
    """A card, or its steps, that the player has entered during play."""

    pack: str  # the name of the pack of theirs that keeps it
    card: Plain  # without its empty fields
    new: bool  # that pack didn't have it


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
    """One version of a game's rules. Seats count from 0; an automa is part of the rules."""

    id: ClassVar[str]
    title: ClassVar[str]
    command: ClassVar[str]  # the slash command that starts it: "marcopolo start"
    opponent: ClassVar[str | None] = None  # "the automa"
    latest_rules: ClassVar[int] = 1  # raise it to change what a logged move does
    default_pack: ClassVar[str] = "house"  # a file in data/packs/<id>/
    levels: ClassVar[tuple[str, ...]] = ()  # that `at_level` takes
    computer_levels: ClassVar[tuple[str, ...]] = ()  # if a computer can take a seat
    seating: ClassVar["Seating | None"] = None  # if several play: for the lobby and the arena
    lasting_moves: ClassVar[tuple[type[Tagged], ...]] = ()  # their old buttons work, once
    contest: ClassVar["AnyContest | None"] = None  # if it can be played as a challenge

    # For msgspec. Every field of the options has a default, and one that is annotated with a
    # description is an option of the start command.
    options_type: ClassVar[Any]
    pack_type: ClassVar[Any]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]

    def __init__(self, rules_version: int | None = None) -> None:
        self.rules_version = rules_version or self.latest_rules

    # The rules.

    @abstractmethod
    def setup(self, options: OptionsT, pack: PackT, seed: int) -> tuple[StateT, tuple[EventT, ...]]:
        """The opening position, which holds the pack and the seed. Bad options are a Refusal."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT, seat: int = 0) -> tuple[StateT, tuple[EventT, ...]]:
        """Make a move and all that follows by itself, or raise IllegalMove.

        Replays use it too, so it must go on accepting every move that a release has logged.
        """

    def check(self, state: StateT, move: MoveT, seat: int = 0) -> None:
        """Refuse a new move. A replay skips this, so any later release may add a refusal here."""
        return

    @abstractmethod
    def view(self, state: StateT, viewer: int | None) -> ViewT:
        """What a seat may see and do next. None is a spectator, and any public message."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the game has ended."""

    def waiting(self, state: StateT) -> tuple[int, ...]:
        """The seats that play is waiting for."""
        return () if self.result(state) else (0,)

    def seats(self, options: OptionsT) -> int:
        """How many people and computers play."""
        return 1

    def check_pack(self, pack: PackT) -> list[Problem]:
        """Every reason why the pack can't be played."""
        return []

    def tracked(self, state: StateT) -> Iterable["Tracked"]:
        """The values that a player can correct."""
        return ()

    def is_mid_turn(self, state: StateT) -> bool:
        """Whether a question has interrupted the opponent's turn."""
        return bool(getattr(state, "agenda", ()))

    # Secrets.

    def seen(self, event: EventT, viewer: int | None) -> EventT | None:
        """The event as a viewer may know it. A move with no public event is not announced."""
        return event

    def reveals(self, event: EventT) -> bool:
        """Whether the event told anybody something that was hidden, or left to chance."""
        return True

    def keeps_secrets(self, options: OptionsT, pack: PackT) -> bool:
        """Whether the seed would give one seat an edge, so that a running game isn't exported."""
        return self.seats(options) > 1

    def exported_log(self, timeline: "Timeline") -> Sequence["LogEntry"]:
        """A log of the same play, without what stays private even after the game."""
        return timeline.log

    # What people type. It is read before a move is made, and never again.

    def offers(self, view: ViewT, names: Sequence[str]) -> Iterable[Offer | Phrase]:
        """The moves that can be typed now, the likeliest first. `names` are by seat."""
        return ()

    def read_field(self, view: ViewT, move: type[Tagged], name: str, text: str) -> object:
        """The value of a move's field, from a form. A whole number needs no reader."""
        return text

    def confirmation(self, view: ViewT, move: MoveT) -> str | None:
        """A question to ask before a costly move, in a game where it can't be taken back."""
        return None

    # Games from export format 1 and database schema 7, which held text as it was typed.

    def upgrade_options(self, options: Plain) -> Plain:
        """Old options as today's."""
        return options

    def upgrade_move(self, state: StateT, move: Plain) -> Plain | MoveT:
        """An old move as today's, read exactly as its release read it."""
        return move

    # Options.

    def at_level(self, level: str) -> OptionsT:
        """The default options at one of `levels`."""
        raise Refusal(f"{self.title} has no levels.")

    def again(self, options: OptionsT, state: StateT) -> OptionsT:
        """The options for another game like this one, with any that were changed during it."""
        return options

    def difficulty(self, options: OptionsT, state: StateT) -> str:
        """The name under which `/stats` groups a game."""
        return ""

    def remembered(self, state: StateT) -> Mapping[str, Any]:
        """Facts about the first seat's box, by key, to keep for that person's later games.

        What a move or an undo changes here is changed in the store too.
        """
        return {}

    def learned(self, state: StateT) -> Sequence[LearnedCard]:
        """Cards for a pack of the first seat's. A move or an undo changes that pack to match."""
        return ()

    def recall(self, options: OptionsT, pack: PackT, facts: Mapping[str, Any]) -> OptionsT:
        """The options for a new game, with what is remembered for the person who starts it."""
        return options

    # Computer seats and simulations.

    def script(self, options: OptionsT, pack: PackT, seed: int) -> Script:
        """A scripted player for every seat of one game. This one makes the first move offered."""
        return _FirstOffer(self)

    def think(self, level: str, view: ViewT, history: Sequence[EventT], seed: int) -> MoveT:
        """A computer seat's move, from its view and all that it has seen. Runs in a worker."""
        raise NotImplementedError

    def parting(self, view: ViewT) -> Sequence[MoveT]:
        """Quiet moves that cancel what a person left in motion, as their seat changes hands."""
        return ()

    def figures(self, games: Sequence[Sequence[EventT]]) -> Plain:
        """More figures for `caravan simulate`, from the events of each finished game."""
        return {}

    def corrects(self, move: MoveT) -> bool:
        """Whether the move overrides a tracked value instead of playing."""
        return isinstance(move, Tagged) and move.__struct_config__.tag == "fix"


AnyGame = Game[Any, Any, Any, Any, Any, Any]


class _FirstOffer:
    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def move(self, seat: int, view: object, news: Sequence[object]) -> object:
        return next(each.move for each in self._game.offers(view, ()) if isinstance(each, Offer))
