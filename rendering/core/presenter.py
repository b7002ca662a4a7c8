"""How a game looks in chat. A presenter gets views and events, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.plays import Play
from games.core.score import ScoreSheet
from games.core.timeline import seen_by
from games.core.tracked import Tracked
from rendering.core import corrections
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import Block, Form, Row, Screen
from rendering.core.words import capital, escape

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
    is_setup: bool = False  # the news is of the setup, and of no move
    faces: Mapping[str, bytes] = field(default_factory=dict)
    computers: Sequence[str | None] = ()  # by seat: a level, or None for a person
    in_challenge: bool = False
    list_tracked: Callable[[], Iterable[Tracked]] = tuple  # few screens need them
    # Once a lone player's game has ended: each of their results in it, by difficulty, oldest first.
    results: Sequence[tuple[str, Play]] = ()

    @cached_property
    def tracked(self) -> Sequence[Tracked]:
        """The values that can be shown and corrected."""
        return tuple(self.list_tracked())

    @staticmethod
    def of(
        game: AnyGame,
        state: object,
        events: Iterable[object],
        names: Sequence[str],
        computers: Sequence[str | None],
        viewer: int | None,
    ) -> "Sight[Any, Any]":
        """What a viewer may see of a state, and of the events that led to it."""
        news, tracked = seen_by(game, events, viewer), partial(game.tracked, state)
        return Sight(
            game.view(state, viewer), news, names, viewer, computers=computers, list_tracked=tracked
        )


@dataclass(frozen=True)
class Why:
    """The reasons for the opponent's decisions."""

    lines: Sequence[str]
    topics: Sequence[str]  # ids of rules entries


class Presenter(ABC, Generic[ViewT, EventT]):
    """Turns what a viewer sees into screens. Each game has one, named `PRESENTER`."""

    about = ""  # a sentence for /help
    on_a_table = True  # the players move real pieces to match
    pictured_panels: tuple[str, ...] = ()  # for the benchmark to draw
    news_events: tuple[type, ...] = ()  # those that get a new message, such as the opponent's turn
    quiet_panel: str | None = None  # shown again after a move that only its maker sees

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

    def is_news(self, news: Sequence[EventT]) -> bool:
        """Whether the news gets a new message. If not, the live one is edited to tell it too."""
        return any(isinstance(event, self.news_events) for event in news)

    def asked(self, sight: Sight[ViewT, EventT]) -> str:
        """What play is waiting for, as a short sentence for a turn notice."""
        return f"{capital(escape(self.summary(sight)))}."

    def table(self, sight: Sight[ViewT, EventT]) -> list[Block]:
        """All that was set up or dealt and all that has changed, enough to lay it out again."""
        return [corrections.status_table(sight.tracked) or self.asked(sight)]

    def score_sheet(self, sight: Sight[ViewT, EventT]) -> ScoreSheet | None:
        """The score so far, or the final one. None where it can't be shown yet."""
        return None

    def panel(self, name: str, sight: Sight[ViewT, EventT]) -> Screen | Form:
        """What an `Open` button shows to the viewer alone. Every game has fix, table and score."""
        kind, _, key = name.partition(".")
        if kind == "fix" and sight.tracked:
            return corrections.panel(sight.tracked, key)
        if kind == "table":
            return Screen([*self.table(sight), Row([corrections.CORRECT] if sight.tracked else [])])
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
