"""The one task that sleeps until the next timer, and hands it to the cog that handles its kind."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

from bot.store import timers
from bot.store.timers import Timer
from cogs.core.routes import Cog, handlers_of

log = logging.getLogger(__name__)

AT_ONCE = 10
# A sleep doesn't notice a suspended machine or a corrected clock, so none is long.
LONGEST_SLEEP = 600


class Clock(Cog):
    async def cog_load(self) -> None:
        self._alarm = float("inf")
        self.bot.db.on_timer = self._wake_by
        self._task = asyncio.create_task(self._run())

    async def cog_unload(self) -> None:
        self._task.cancel()

    def _wake_by(self, due: float) -> None:
        if due < self._alarm:
            self._alarm = due
            self.bot.dispatch("earlier_timer")

    async def _run(self) -> None:
        await self.bot.wait_until_ready()
        while True:
            try:
                while batch := await self.bot.db.read(timers.due, self.bot.now(), AT_ONCE):
                    await asyncio.gather(*map(self._fire, batch))
                self._alarm = self.bot.now() + LONGEST_SLEEP
                if (first := await self.bot.db.read(timers.earliest)) is not None:
                    self._wake_by(first)
            except sqlite3.Error:
                log.exception("The clock couldn't use the database, and will try again")
                await asyncio.sleep(timers.FIRST_RETRY)
                continue
            while (wait := self._alarm - self.bot.now()) > 0:
                with suppress(TimeoutError):
                    await self.bot.wait_for("earlier_timer", timeout=max(wait, 0.001))

    async def _fire(self, timer: Timer) -> None:
        # The retry is set first. While the store can't be written, nothing is sent that it would
        # forget, and then send again each minute.
        await self.bot.db.write(timers.attempt, timer, self.bot.now())
        try:
            await handlers_of(self.bot, "timer")[timer.kind](timer)
        except Exception as error:  # one timer's trouble must not hold up the rest
            log.warning("The %s timer %s will be tried again: %r", timer.kind, timer.key, error)
        else:
            await self.bot.db.write(timers.done, timer)
