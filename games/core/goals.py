"""What a game lets a challenge's host fix, rank and check, and what a play log calls it.

A game declares it as `GOALS` in a `goals.py` beside its `game.py`. One without gets these defaults.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.core.timeline import Step

PackT = TypeVar("PackT")
StateT = TypeVar("StateT")


class Series(NamedTuple):
    """A game round by round: a number to show, and the play that tells games apart."""

    label: str  # "The automa's VP"
    unit: str  # "round"
    values: tuple[int, ...]
    # By round, and then by kind. Two games are compared in the kinds that both have.
    play: tuple[Mapping[str, object], ...] = ()
    partial: bool = False  # the player kept most of the opponent's side at the table
    final: int | None = None  # the opponent's score, as the challenge has it


class Goals(Generic[PackT, StateT]):
    """Every game has a score, a margin, a win and undos. These are what it adds."""

    box_title: ClassVar[str] = ""  # the published game's name, if it isn't the game's title
    bgg: ClassVar[int | None] = None  # its id on BoardGameGeek
    usual_scores: ClassVar[range | None] = None  # a player is asked again about any other
    example: ClassVar[str] = "win"  # a condition, for the hint on the host's form
    # A fact that only a fixed option can bring about, with that option and its value.
    needs: ClassVar[Mapping[str, tuple[str, str]]] = MappingProxyType({})
    # A number or a fact that the bot sees only in one way of playing, with that way's fact.
    seen_only: ClassVar[Mapping[str, str]] = MappingProxyType({})

    def box(self, pack: PackT) -> tuple[str, int | None]:
        """The published game's name and id. Override it if they depend on the pack."""
        return self.box_title, self.bgg

    def has_margin(self, pack: PackT) -> bool:
        """Whether the opponent has a score."""
        return True

    def opponent_is_typed(self, state: StateT) -> bool:
        """Whether the player typed in the opponent's final score."""
        return False

    def wins_ties(self, state: StateT) -> bool:
        """Whether equal scores are always a win for the player."""
        return False

    def fixed(self, pack: PackT) -> Mapping[str, Sequence[str]]:
        """The values that a host can give to fields of the game's options."""
        return {}

    def numbers(self, state: StateT) -> Mapping[str, int]:
        """The entrant's counts, by plural nouns: "contracts". The opening position has them all."""
        return {}

    def facts(self, state: StateT) -> Mapping[str, bool]:
        """What is true of the entrant, as a host would write it: "post in Beijing"."""
        return {}

    def series(self, steps: Sequence[Step]) -> Series | None:
        """How a finished game went, for the comparison after the close."""
        return None


AnyGoals = Goals[Any, Any]


def play_by_round(
    events: Iterable[Any], opens: type | tuple[type, ...], played: Callable[[Any], object]
) -> tuple[dict[str, object], ...]:
    """What `played` keeps of the events, split where one `opens` a round. Setup joins the first."""
    rounds, begun = [list[object]()], False
    for event in events:
        if isinstance(event, opens):
            rounds += [[]] if begun else []
            begun = True
        if kept := played(event):
            rounds[-1].append(kept)
    return tuple({"events": each} for each in rounds)


def events_of(steps: Sequence[Step]) -> list[Any]:
    """Those of every move that stands, in order."""
    return [event for step in steps for event in step.events]


def at_each_end(
    steps: Sequence[Step], round_of: Callable[[Any], int], value_of: Callable[[Any], int]
) -> tuple[int, ...]:
    """A value in the last position of each round."""
    return tuple({round_of(step.state): value_of(step.state) for step in steps}.values())
