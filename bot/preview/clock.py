"""The simulator's clock, which stands still by itself, kept at real time plus what was skipped."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path

import simcord

_TICK = 1.0
# The simulator runs every timer on its way, so a longer gap is leapt up to its last minutes.
_LIVED = 120


class Clock:
    """What was skipped is kept in a file, so that time never runs backwards between runs."""

    def __init__(self, env: simcord.Env, file: Path) -> None:
        self._env, self._file, self._skipped = env, file, 0
        self.lock = asyncio.Lock()  # the simulator refuses two operations at once
        with suppress(FileNotFoundError, ValueError):
            self._skipped = int(file.read_text())

    @property
    def behind(self) -> float:
        """The seconds that the simulator has to catch up."""
        return max(0, time.time() + self._skipped - self._env.now().timestamp())

    async def catch_up(self, page: simcord.Preview, skip: int = 0) -> None:
        """Let the timers fire that are due, and show anything that the bot then says."""
        async with self.lock:
            if skip:
                self._skipped += skip
                self._file.write_text(str(self._skipped))
            requests = len(self._env.backend.http_requests)
            self._env.backend.advance_clock(max(0, self.behind - _LIVED))
            await self._env.advance_time(self.behind)
            if skip or len(self._env.backend.http_requests) > requests:
                await page.refresh()

    async def run(self, page: simcord.Preview) -> None:
        """Keep time until cancelled."""
        while True:
            await asyncio.sleep(_TICK)
            await self.catch_up(page)
