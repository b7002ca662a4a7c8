"""How a game looks in chat. A presenter gets views and events, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from games.core.errors import Refusal
from rendering.core.screen import Form, Screen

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


@dataclass(frozen=True)
class Why:
    lines: Sequence[str]
    topics: Sequence[str]  # ids of rules entries


class Presenter(ABC, Generic[ViewT, EventT]):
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

    @abstractmethod
    def why(self, sight: Sight[ViewT, EventT]) -> Why:
        """The reasons behind the opponent's part in the news."""

    def panel(self, name: str, sight: Sight[ViewT, EventT]) -> Screen | Form:
        """What an `Open` button shows to the viewer alone."""
        raise Refusal("That button has nothing to show now.")

    def private_screen(self, sight: Sight[ViewT, EventT]) -> Screen | None:
        """Follows the public screen, for the viewer alone: choices that would show their hand."""
        return None

    def faces(self, sight: Sight[ViewT, EventT]) -> Iterable[str]:
        """Hashes of the pack's pictures that `sight.faces` should hold, where they are stored."""
        return ()


AnyPresenter = Presenter[Any, Any]
