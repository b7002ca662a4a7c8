"""What a solo game says about itself, so that a group can play it as a challenge."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from games.core.game import Result, Value

OptionsT = TypeVar("OptionsT")
PackT = TypeVar("PackT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")

ENTRANT = 0  # the seat


class Outcome(Value, frozen=True):
    score: int
    margin: int | None  # over the opponent; None if the game was lost before it could be scored


class Contest(ABC, Generic[OptionsT, PackT, StateT, MoveT]):
    difficulties: ClassVar[tuple[str, ...]]
    usual: ClassVar[str]  # the difficulty of a challenge that names none
    verified: ClassVar[bool] = False  # the bot sees every point, so nothing is taken on trust
    has_forecast: ClassVar[bool] = False

    @abstractmethod
    def options(self, difficulty: str, *, forecast: bool) -> OptionsT:
        """What every entrant plays with."""

    @abstractmethod
    def shared(self, options: OptionsT, pack: PackT) -> str:
        """For the announcement: which luck is the same for everybody, and which isn't."""

    def personal(self, options: OptionsT, pack: PackT, remembered: Mapping[str, Any]) -> OptionsT:
        """The options with what is known of one entrant's box. It must not change their luck."""
        return options

    def computers(self, options: OptionsT) -> tuple[tuple[str, str], ...]:
        """The name and level of each seat after the entrant's."""
        return ()

    def objection(self, state: StateT, move: MoveT) -> str | None:
        """Why a move that would choose the entrant's own luck or difficulty isn't allowed."""
        return None

    def outcome(self, state: StateT, result: Result) -> Outcome:
        """Against the automa, or else against the best of the other seats."""
        score, *others = result.scores
        return Outcome(score, score - (max(others) if result.opponent is None else result.opponent))


AnyContest = Contest[Any, Any, Any, Any]
