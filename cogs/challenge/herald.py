"""Closes challenges on time, and posts each of their public messages once."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.challenges import reports, series
from bot.client import Caravanserai
from bot.store import challenges
from bot.store.challenges import Challenge, PostKind
from bot.store.timers import Timer
from cogs.core import layout
from cogs.core.arrivals import own_controls
from cogs.core.ids import custom_id
from cogs.core.reply import send_to_channel
from cogs.core.routes import Cog, timer
from rendering.challenges import notices

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 77  # three days, since the waits grow to an hour
CLOCK_SLACK = 120
_MARKS = {"announcement": notices.play, "results": notices.full_results}
_REPORTS = {"announcement": reports.announcement, "results": reports.results}


class Herald(Cog):
    def __init__(self, bot: Caravanserai) -> None:
        super().__init__(bot)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @timer(series.CLOSE)
    async def close(self, due: Timer) -> None:
        await self.bot.db.write(series.close, int(due.key), self.bot.now())

    @timer(series.POST)
    async def post_what_is_owed(self, due: Timer) -> None:
        challenge = await self.bot.db.read(challenges.load, int(due.key))
        if challenge is None:
            return
        before = await self.bot.db.read(challenges.load, challenge.follows or 0)
        following = await self.bot.db.read(challenges.successor, challenge.id)
        try:
            async with self._turns.setdefault(challenge.terms.channel_id, asyncio.Lock()):
                # Whichever timer comes first, one's results go before the next's announcement.
                for each in filter(None, (before, challenge, following)):
                    await self._post(each, "announcement" if each.closed_at is None else "results")
                if challenge.closed_at is not None:
                    await self._retire_announcement(challenge)
        except discord.HTTPException as error:
            if not isinstance(error, discord.NotFound) and due.attempts < MAX_ATTEMPTS:
                raise
            log.warning("Challenge %s can't reach its channel, so won't repeat", challenge.id)
            await self.bot.db.write(challenges.stop_repeating, (following or challenge).id)

    def _channel(self, challenge: Challenge) -> discord.PartialMessageable:
        terms = challenge.terms
        return self.bot.get_partial_messageable(terms.channel_id, guild_id=terms.guild_id)

    async def _post(self, challenge: Challenge, kind: PostKind) -> None:
        db = self.bot.db
        owed = await db.read(challenges.post, challenge.id, kind)
        if owed is None or owed.message_id is not None:
            return
        message_id = await self._find(challenge, kind, owed.tried_at) if owed.tried_at else None
        if message_id is None:
            screen = await db.read(_REPORTS[kind], challenge)
            await db.write(challenges.trying, challenge.id, kind, self.bot.now())
            nonce = f"{kind}{challenge.id}"
            message_id = await send_to_channel(self._channel(challenge), screen, nonce=nonce)
        await db.write(challenges.posted, challenge.id, kind, message_id)

    async def _find(self, challenge: Challenge, kind: PostKind, since: float) -> int | None:
        """An earlier try that arrived unnoticed."""
        mark = custom_id(_MARKS[kind](challenge.id), None)
        posted = await own_controls(self.bot, self._channel(challenge), since - CLOCK_SLACK)
        return posted.get(mark)

    async def _retire_announcement(self, challenge: Challenge) -> None:
        announced = await self.bot.db.read(challenges.post, challenge.id, "announcement")
        if announced and announced.message_id:
            (page,) = await layout.pages(await self.bot.db.read(reports.announcement, challenge))
            message = self._channel(challenge).get_partial_message(announced.message_id)
            with suppress(discord.HTTPException):  # its Play button refuses by itself
                await message.edit(view=page.view(), allowed_mentions=page.mentions())
