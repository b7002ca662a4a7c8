"""Computer seats think in worker processes, so that no other game waits for them."""

import asyncio
import logging
import os
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from cachetools import LRUCache
from msgspec import DecodeError, json

from bot import catalogue
from bot.matches import codec
from bot.store.matches import Deal
from bot.workers import Workers
from games.core.chance import MAX_SEED, below
from games.core.errors import Refusal
from games.core.timeline import LogEntry, Played, Timeline, seen_by

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
TRIES = 3
MOVES_AT_A_TIME = 12  # then the game goes to the back of the queue, so that it can't hold a worker


# In a worker: the games that it last thought about, each with its log, to spare a replay.
_kept = LRUCache[Deal, tuple[list[bytes], Timeline]](32)
_keeping = threading.Lock()


def _timeline(deal: Deal, entries: Sequence[bytes]) -> Timeline:
    with _keeping:
        known, timeline = _kept.pop(deal, ([], None))
    if timeline and known == list(entries[: len(known)]):
        with suppress(Refusal, DecodeError, UnicodeError):  # the replay below explains these
            for entry in entries[len(known) :]:
                timeline.enter(json.decode(entry, type=LogEntry))
            return timeline
    return codec.timeline_of(deal, entries)


def decide(deal: Deal, entries: Sequence[bytes], levels: Sequence[str | None]) -> list[Played]:
    """The computers' next moves, each from only what its seat has seen. It runs in a worker."""
    timeline, played = _timeline(deal, entries), list[Played]()
    game, seen = timeline.game, defaultdict[int, list[tuple[Any, ...]]](list)
    while len(played) < MOVES_AT_A_TIME:
        due = [(seat, level) for seat in game.waiting(timeline.state) if (level := levels[seat])]
        if not due:
            break
        seat, level = min(due)
        own = seen[seat]
        own += [seen_by(game, step.events, seat) for step in timeline.steps[len(own) :]]
        history = [event for events in own for event in events]
        # A hash, so that the thinker can't work out the deal; and not of the log's length, which
        # counts moves that this seat never saw.
        seed = below(MAX_SEED, timeline.seed, f"computer, seat {seat}", sum(map(bool, own)))
        move = game.think(level, game.view(timeline.state, seat), history, seed)
        timeline.play(move, seat)
        played.append(Played(seat, move))
    with _keeping:
        _kept[deal] = [*entries, *map(json.encode, played)], timeline
    return played


def rehearse() -> None:
    """Have every level make some moves, so that code which it compiles is on disk for workers."""
    for game in catalogue.games().values():
        if seating := game.seating:
            for level in game.computer_levels:
                levels, pack = [level] * seating.fewest, catalogue.sample_pack(game.id)
                decide(codec.deal_of(Timeline(game, seating.options(levels), pack, 0)), [], levels)


class ComputerFailed(Refusal):
    """A computer couldn't think. Its seat waits, since no other move may pass for its own."""


class Computers:
    """The pool of workers. It starts when first needed, and again if a worker dies."""

    def __init__(self) -> None:
        self._pool: Workers | None = None

    async def moves(
        self, deal: Deal, entries: Sequence[bytes], levels: Sequence[str | None]
    ) -> list[Played]:
        """The next moves of the seats that have a level, or `ComputerFailed`."""
        return await self.think(decide, deal, entries, levels)

    async def think(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """Run a job in a worker, with retries.

        Games take turns by sending one short job at a time.
        """
        for _ in range(TRIES):
            try:
                pool = self._pool = self._pool or Workers(WORKERS)
                return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
            except Exception as error:
                failure = error
                if isinstance(error, BrokenExecutor) and pool is self._pool:
                    self.close()
        log.error("A computer failed %s times to %s", TRIES, job.__name__, exc_info=failure)
        raise ComputerFailed(
            "A computer player couldn't think just now, and no move was made for it."
        ) from failure

    def close(self) -> None:
        """Stop the workers."""
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
