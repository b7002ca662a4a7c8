"""What a game costs the people who play it: their taps and typing, and the channel's messages."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from bot import catalogue
from games.core.timeline import Step, Timeline, seen_by
from rendering.core.presenter import Sight
from rendering.core.taps import Way, shortest


class Effort:
    """Counts for one whole game, in which one person reports for every person's seat."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._game = timeline, timeline.game
        self._presenter = catalogue.presenter(self._game.id)
        contest, seats = self._game.contest, self._game.seats(timeline.options)
        levels = [level for _, level in contest.computers(timeline.options)] if contest else []
        self.computers = [None] * (seats - len(levels)) + levels

    def _sight(self, steps: Sequence[Step], viewer: int | None) -> Sight[Any, Any]:
        names = [f"Player {seat + 1}" for seat in range(len(self.computers))]
        events = [event for step in steps for event in step.events]
        return Sight.of(self._game, steps[-1].state, events, names, self.computers, viewer)

    def ways(self) -> Iterator[tuple[Step, Way]]:
        """Each move of a person's, with the shortest way to make it."""
        steps, presenter = self._timeline.steps, self._presenter
        shown = steps[0]
        for before, step in pairwise(steps):
            shown = before if seen_by(self._game, before.events, None) else shown
            if self.computers[step.seat or 0] is None:
                own = self._sight([before], step.seat)
                screens = [
                    presenter.screen(self._sight([shown], None)),
                    presenter.private_screen(own),
                ]
                panel = partial(presenter.panel, sight=own)
                yield step, shortest(step.move, [each for each in screens if each], panel)

    def messages(self) -> int:
        """The setup's, and one for each announcement that is news.

        A person's move is announced at once, and then the computers' moves together.
        """
        runs = groupby(
            self._timeline.steps[1:],
            lambda step: self.computers[step.seat or 0] is None and step.entry,
        )
        announcements = [list(steps) for _, steps in runs]
        return 1 + sum(
            self._game.result(steps[-1].state) is not None
            or self._presenter.is_news(self._sight(steps, None).news)
            for steps in announcements
        )

    def counts(self) -> dict[str, int]:
        """By the names that `caravan simulate` gives them."""
        ways = [way for _, way in self.ways()]
        return {
            "taps": sum(way.taps for way in ways),
            "typed_fields": sum(way.typed_fields for way in ways),
            "messages": self.messages(),
        }
