"""How a game looks in chat. A presenter gets views and events, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from games.core.errors import Refusal
from games.core.plays import Play
from games.core.score import ScoreSheet
from games.core.tracked import Tracked
from rendering.core import corrections
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Form, Row, Screen

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class Sight(Generic[ViewT, EventT]):
    """What one viewer has in front of them."""

    view: ViewT
    news: Sequence[EventT] = ()
    names: Sequence[str] = ()  # by seat, not yet escaped
    viewer: int | None = None  # a seat; None for a message that everybody sees
    recap: bool = False  # the news is old: somebody asked where things stand, or went back
    faces: Mapping[str, bytes] = field(default_factory=dict)
    computers: Sequence[str | None] = ()  # by seat: a level, or None for a person
    tracked: Sequence[Tracked] = ()
    # Once a lone player's game has ended: each of their results in it, by difficulty, oldest first.
    results: Sequence[tuple[str, Play]] = ()


@dataclass(frozen=True)
class Why:
    """The reasons for the opponent's decisions."""

    lines: Sequence[str]
    topics: Sequence[str]  # ids of rules entries


class Presenter(ABC, Generic[ViewT, EventT]):
    """Turns what a viewer sees into screens. Each game has one, named `PRESENTER`."""

    on_a_table = True  # the players move real pieces to match
    pictured_panels: tuple[str, ...] = ()  # for the benchmark to draw

    @abstractmethod
    def screen(self, sight: Sight[ViewT, EventT]) -> Screen:
        """The news, the position and the controls. It must be enough to play without pictures."""

    @abstractmethod
    def history(self, sight: Sight[ViewT, EventT]) -> list[str]:
        """The news of one move, as short lines in the past tense. The first names the move."""

    @abstractmethod
    def summary(self, sight: Sight[ViewT, EventT]) -> str:
        """A few plain words for a list of games: "round 3 of 5"."""

    def why(self, sight: Sight[ViewT, EventT]) -> Why:
        """The reasons behind the opponent's part in the news."""
        return Why((), ())

    def score_sheet(self, sight: Sight[ViewT, EventT]) -> ScoreSheet | None:
        """The score so far, or the final one. None where it can't be shown yet."""
        return None

    def panel(self, name: str, sight: Sight[ViewT, EventT]) -> Screen | Form:
        """What an `Open` button shows to the viewer alone. Every game has fix, status and score."""
        kind, _, key = name.partition(".")
        if kind == "fix" and sight.tracked:
            return corrections.panel(sight.tracked, key)
        if kind == "status" and sight.tracked:
            return Screen([corrections.status_table(sight.tracked), Row([corrections.CORRECT])])
        if kind == "score" and (sheet := self.score_sheet(sight)):
            return Screen(score_blocks(sheet))
        raise Refusal("That button has nothing to show now.")

    def private_screen(self, sight: Sight[ViewT, EventT]) -> Screen | None:
        """Follows the public screen, for the viewer alone: choices that would show their hand."""
        return None

    def faces(self, sight: Sight[ViewT, EventT]) -> Iterable[str]:
        """Hashes of the pack's pictures that `sight.faces` should hold, where they are stored."""
        return ()


AnyPresenter = Presenter[Any, Any]
