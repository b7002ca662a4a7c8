"""Computer seats think in worker processes, so that no other game waits for them."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar, TypeVarTuple

from bot.matches import codec
from bot.store.matches import Deal
from bot.workers import Workers
from games.core.chance import MAX_SEED, below
from games.core.timeline import seen_by

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


def decide(deal: Deal, entries: Sequence[bytes], seat: int, level: str) -> Any:
    timeline = codec.timeline_of(deal, entries)
    game = timeline.game
    seen = [seen_by(game, step.events, seat) for step in timeline.steps]
    history = [event for events in seen for event in events]
    # A hash, so that the thinker can't work out the deal; and not of the log's length, which
    # counts moves that this seat never saw.
    seed = below(MAX_SEED, timeline.seed, f"computer, seat {seat}", sum(map(bool, seen)))
    return game.think(level, game.view(timeline.state, seat), history, seed)


class Computers:
    def __init__(self) -> None:
        self._pool: Workers | None = None

    async def move(self, deal: Deal, entries: Sequence[bytes], seat: int, level: str) -> Any | None:
        return await self.think(decide, deal, entries, seat, level)

    async def think(self, job: Callable[[*Args], T], *args: *Args) -> T | None:
        """None if the thinking failed. Jobs take turns, so keep each to one decision."""
        if self._pool is None:
            self._pool = Workers(WORKERS)
        pool, loop = self._pool, asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(pool, job, *args)
        except Exception as error:
            log.error("A computer failed to %s: %s", job.__name__, type(error).__name__)
            if isinstance(error, BrokenExecutor) and pool is self._pool:
                self.close()
            return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
