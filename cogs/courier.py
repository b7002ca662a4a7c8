"""Delivers announcements that a crash or a failure of Discord left owed."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

import discord

from bot.client import Caravanserai
from bot.matches.referee import Referee
from bot.store import announcements, matches
from bot.store.timers import Timer
from cogs.core import flow, ids, match_screens
from cogs.core.arrivals import own_controls
from cogs.core.routes import Cog, timer

log = logging.getLogger(__name__)

# Short, since a game that was restored from a backup reaches its old positions again.
CLOCK_SLACK = 5


class Courier(Cog):
    async def cog_load(self) -> None:
        self._task = asyncio.create_task(self._run())

    async def cog_unload(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        # Not a tasks.loop, which makes up every round that a suspended machine has missed.
        while True:
            await self._round()
            with suppress(TimeoutError):
                await self.bot.wait_for("resumed", timeout=60)

    async def _round(self) -> None:
        try:
            for match_id in await self.bot.db.read(announcements.due, self.bot.now()):
                await self._deliver(match_id)
        except sqlite3.Error:
            log.exception("The courier couldn't use the database, and will try again")

    @timer(matches.COMPUTERS_TIMER)
    async def wake_computers(self, alarm: Timer) -> None:
        """Their moves are then owed, like any others."""
        if await self.bot.db.read(matches.load, int(alarm.key)):
            async with self.bot.matches.referee(int(alarm.key)) as referee:
                await referee.let_computers_play()

    async def _had_arrived(self, referee: Referee) -> bool:
        match = referee.match
        channel, since = flow.channel_of(self.bot, match.place), match.moved_at - CLOCK_SLACK
        try:
            posted = await own_controls(self.bot, channel, since)
        except discord.HTTPException:
            return False  # twice is better than never
        marks = ids.marks(*await match_screens.announcement(self.bot, referee)) if posted else []
        if not marks or not all(mark in posted for mark in marks):
            return False
        await referee.announced(match.place, posted[marks[-1]])
        return True

    async def _deliver(self, match_id: int) -> None:
        try:
            async with self.bot.matches.referee(match_id) as referee:
                if referee.match.owed and not await self._had_arrived(referee):
                    await flow.announce_in_channel(self.bot, referee)
        except Exception as error:  # one game's trouble must not hold up the rest
            log.warning("Game %s stays owed: %s", match_id, error)
            await self.bot.db.write(announcements.failed, match_id, self.bot.now())


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(Courier(bot))
