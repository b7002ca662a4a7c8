"""Delivers what is owed to a channel once, whatever crash or failure of Discord comes between."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord

from bot.client import Caravanserai
from bot.matches.referee import Referee
from bot.store import announcements
from cogs.core import announcing, flow, ids, live, match_screens
from cogs.core.reply import send_to_channel
from cogs.core.routes import Cog
from rendering.core.screen import Screen

log = logging.getLogger(__name__)

# Seconds by which Discord's clock may differ from ours. A game's is short, since one that was
# restored from a backup reaches its old positions again.
CLOCK_SLACK, GAME_CLOCK_SLACK = 120, 5
SEARCHED = 500  # messages


def _ids(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        yield ids.unpadded(getattr(component, "custom_id", None) or "")
        yield from _ids(getattr(component, "children", ()))


async def find_message(
    bot: Caravanserai, channel: discord.abc.Messageable, since: float, marks: Sequence[str]
) -> int | None:
    """The bot's message with the last of some component ids, if all of them were posted.

    It finds one that Discord took just before a crash. A nonce can't do that alone: Discord
    forgets it within minutes, and answers to presses have none.
    """
    found: dict[str, int] = {}
    with suppress(discord.Forbidden):  # without Read Message History, risk a repeat
        after = datetime.fromtimestamp(since, UTC)
        async for message in channel.history(limit=SEARCHED, after=after):
            if message.author == bot.user:
                found |= dict.fromkeys(_ids(message.components), message.id)
    return found[marks[-1]] if marks and set(marks) <= set(found) else None


async def send_once(
    bot: Caravanserai,
    channel: discord.abc.Messageable,
    screen: Screen,
    mark: str,
    tried_at: float | None,
) -> int:
    """Send a screen unless an earlier try arrived. `mark` is a component id that only it has."""
    earlier = await find_message(bot, channel, tried_at - CLOCK_SLACK, [mark]) if tried_at else None
    return earlier or await send_to_channel(channel, screen, nonce=mark[-22:])


class Outbox(Cog):
    """Retries owed announcements and computers' moves, every minute and after a reconnection."""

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
            log.exception("The outbox couldn't use the database, and will try again")

    async def _had_arrived(self, referee: Referee) -> bool:
        match = referee.match
        marks = ids.marks(*await match_screens.announcement(self.bot, referee))
        channel, since = live.channel_of(self.bot, match.place), match.moved_at - GAME_CLOCK_SLACK
        with suppress(discord.HTTPException):  # a repeat is better than a lost announcement
            if message_id := await find_message(self.bot, channel, since, marks):
                await referee.announced(match.place, message_id)
                if message_id != match.message_id:
                    await live.retire(self.bot, None, match)
        return not referee.match.owed

    async def _deliver(self, match_id: int) -> None:
        if self.bot.matches.thinking[match_id].locked():
            return  # the task that is thinking will announce it
        try:
            async with self.bot.matches.referee(match_id) as referee:
                match = referee.match
                if match.owed and not match.place.private and not await self._had_arrived(referee):
                    await announcing.announce_in_channel(self.bot, referee)
            if match.computers_due:
                await flow.play_computers(self.bot, match_id, None)
        except Exception as error:  # one game's trouble must not hold up the rest
            log.warning("Game %s stays owed: %s", match_id, error)
            await self.bot.db.write(announcements.failed, match_id, self.bot.now())
