"""What a game lets a challenge's host fix, rank and check, and what a play log calls it.

A game declares it as `GOALS` in a `goals.py` beside its `game.py`. One without gets these defaults.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.core.timeline import Step

PackT = TypeVar("PackT")
StateT = TypeVar("StateT")


class Series(NamedTuple):
    """One number for each round of a game, by which entrants' games are compared."""

    label: str  # "The automa's VP"
    unit: str  # "round"
    values: tuple[int, ...]


class Goals(Generic[PackT, StateT]):
    """Every game has a score, a margin, a win and undos. These are what it adds."""

    bgg: ClassVar[int | None] = None  # its id on BoardGameGeek
    usual_scores: ClassVar[range | None] = None  # a player is asked again about any other
    # A fact that only a fixed option can bring about, with that option and its value.
    needs: ClassVar[Mapping[str, tuple[str, str]]] = MappingProxyType({})

    def box(self, pack: PackT) -> tuple[str, int | None]:
        """The published game's name, if it isn't the game's title, and its BoardGameGeek id."""
        return "", self.bgg

    def has_margin(self, pack: PackT) -> bool:
        """Whether the opponent has a score."""
        return True

    def fixed(self, pack: PackT) -> Mapping[str, Sequence[str]]:
        """The values that a host can give to fields of the game's options."""
        return {}

    def numbers(self, state: StateT) -> Mapping[str, int]:
        """The entrant's counts, by plural nouns: "contracts". Every position has the same ones."""
        return {}

    def facts(self, state: StateT) -> Mapping[str, bool]:
        """What is true of the entrant, as a host would write it: "post in Beijing"."""
        return {}

    def series(self, steps: Sequence[Step]) -> Series | None:
        """How a finished game went, for the comparison after the close."""
        return None


AnyGoals = Goals[Any, Any]


def at_each_end(
    steps: Sequence[Step], round_of: Callable[[Any], int], value_of: Callable[[Any], int]
) -> tuple[int, ...]:
    """A value in the last position of each round."""
    return tuple({round_of(step.state): value_of(step.state) for step in steps}.values())
