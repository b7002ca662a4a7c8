"""A game as its log tells it: the moves that stand, and the position after each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from games.core.errors import BadRecord, IllegalMove, Refusal, require
from games.core.game import AnyGame, Result, Tagged


class Played(Tagged, frozen=True, tag="move"):
    seat: int
    move: Any


class Undone(Tagged, frozen=True, tag="undo"):
    seat: int
    keep: int  # how many moves still stand


LogEntry = Played | Undone


@dataclass(frozen=True, slots=True)
class Step:
    """A move and what came of it. The setup is a step with no seat or move."""

    seat: int | None
    move: Any
    events: tuple[Any, ...]
    state: Any


def seen_by(game: AnyGame, events: Iterable[Any], viewer: int | None) -> tuple[Any, ...]:
    return tuple(seen for event in events if (seen := game.seen(event, viewer)) is not None)


class Timeline:
    def __init__(self, game: AnyGame, options: Any, pack: Any, seed: int) -> None:
        self.game, self.options, self.pack, self.seed = game, options, pack, seed
        state, events = game.setup(options, pack, seed)
        self.steps = [Step(None, None, events, state)]
        self.log: list[LogEntry] = []

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def moves(self) -> int:
        return len(self.steps) - 1

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def play(self, move: Any, seat: int = 0) -> Step:
        require(0 <= seat < self.game.seats(self.options), f"There is no seat {seat + 1}.")
        state, events = self.game.apply(self.state, move, seat)
        self.steps.append(Step(seat, move, events, state))
        self.log.append(Played(seat, move))
        return self.steps[-1]

    def undo(self, keep: int, seat: int = 0) -> list[Step]:
        """Go back to the position after `keep` moves, and return what was taken back."""
        if not 0 <= keep < self.moves:
            raise IllegalMove("There is no such move to take back.")
        taken = self.steps[keep + 1 :]
        del self.steps[keep + 1 :]
        self.log.append(Undone(seat, keep))
        return taken

    def enter(self, entry: LogEntry) -> list[Step]:
        """Follow one log entry, and return the steps that it added or took back."""
        try:
            if isinstance(entry, Undone):
                return self.undo(entry.keep, entry.seat)
            return [self.play(entry.move, entry.seat)]
        except Refusal as refusal:
            raise BadRecord(f"Move {len(self.log) + 1} doesn't replay: {refusal}") from refusal


def replay(game: AnyGame, options: Any, pack: Any, seed: int, log: Sequence[LogEntry]) -> Timeline:
    timeline = Timeline(game, options, pack, seed)
    for entry in log:
        timeline.enter(entry)
    return timeline
