"""A game as its log tells it: the moves that stand, and the position after each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from games.core.errors import BadRecord, IllegalMove, Refusal, require
from games.core.game import AnyGame, Result, Tagged


class Played(Tagged, frozen=True, tag="move"):
    """A log entry for a move."""

    seat: int
    move: Any


class Undone(Tagged, frozen=True, tag="undo"):
    """A log entry for an undo."""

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
    entry: int = field(default=0, compare=False)  # its number in the log, from 1


def seen_by(game: AnyGame, events: Iterable[Any], viewer: int | None) -> tuple[Any, ...]:
    """The events as one viewer may know them."""
    return tuple(seen for event in events if (seen := game.seen(event, viewer)) is not None)


class Timeline:
    """A game from its setup. `steps` are those that stand, and `log` is all that was done."""

    def __init__(self, game: AnyGame, options: Any, pack: Any, seed: int) -> None:
        self.game, self.options, self.pack, self.seed = game, options, pack, seed
        state, events = game.setup(options, pack, seed)
        self.steps = [Step(None, None, events, state)]
        self.log: list[LogEntry] = []
        self.changes: list[list[Step]] = []  # by log entry: the steps added or taken back

    @property
    def state(self) -> Any:
        """The position now."""
        return self.steps[-1].state

    @property
    def moves(self) -> int:
        """How many moves stand."""
        return len(self.steps) - 1

    @property
    def result(self) -> Result | None:
        """None until the game has ended."""
        return self.game.result(self.state)

    def play(self, move: Any, seat: int = 0) -> Step:
        """Make a new move, which today's refusals apply to."""
        self.game.check(self.state, move, seat)
        return self._apply(move, seat)

    def _apply(self, move: Any, seat: int) -> Step:
        require(0 <= seat < self.game.seats(self.options), f"There is no seat {seat + 1}.")
        state, events = self.game.apply(self.state, move, seat)
        self.log.append(Played(seat, move))
        self.steps.append(Step(seat, move, events, state, len(self.log)))
        self.changes.append(self.steps[-1:])
        return self.steps[-1]

    def undo(self, keep: int, seat: int = 0) -> list[Step]:
        """Go back to the position after `keep` moves, and return what was taken back."""
        if not 0 <= keep < self.moves:
            raise IllegalMove("There is no such move to take back.")
        self.changes.append(self.steps[keep + 1 :])
        del self.steps[keep + 1 :]
        self.log.append(Undone(seat, keep))
        return self.changes[-1]

    def enter(self, entry: LogEntry, *, old: bool = False) -> None:
        """Follow a stored entry, whose move may be plain data. An `old` one is upgraded first."""
        try:
            if isinstance(entry, Undone):
                self.undo(entry.keep, entry.seat)
                return
            move = entry.move
            if old and isinstance(move, dict):
                move = self.game.upgrade_move(self.state, move)
            if not isinstance(move, Tagged):
                move = msgspec.convert(move, self.game.move_type)
            self._apply(move, entry.seat)
        except (Refusal, msgspec.ValidationError) as error:
            raise BadRecord(f"Move {len(self.log) + 1} doesn't replay: {error}") from error


def replay(
    game: AnyGame, options: Any, pack: Any, seed: int, log: Iterable[LogEntry], *, old: bool = False
) -> Timeline:
    """A stored game, whose options and pack may be plain data.

    `old` is for export format 1 and database schema 7.
    """
    if old and isinstance(options, dict):
        options = game.upgrade_options(options)
    options = msgspec.convert(options, game.options_type)
    pack = msgspec.convert(pack, game.pack_type)
    timeline = Timeline(game, options, pack, seed)
    for entry in log:
        timeline.enter(entry, old=old)
    return timeline
