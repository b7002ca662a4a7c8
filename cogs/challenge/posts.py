"""Closes challenges on time, and hands their public messages to the outbox in order."""

import logging
from contextlib import suppress

import discord

from bot.challenges import reports, series
from bot.client import Caravanserai
from bot.locks import KeyedLocks
from bot.store import challenges
from bot.store.challenges import Challenge, PostKind
from bot.store.timers import Timer
from cogs.core import layout
from cogs.core.ids import custom_id
from cogs.core.routes import Cog, timer
from cogs.outbox import send_once
from rendering.challenges import notices

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 77  # three days, since the waits grow to an hour


class ChallengePosts(Cog):
    def __init__(self, bot: Caravanserai) -> None:
        super().__init__(bot)
        self._channels = KeyedLocks()

    @timer(series.CLOSE)
    async def close(self, due: Timer) -> None:
        await self.bot.db.write(series.close, int(due.key), self.bot.now())

    @timer(series.POST)
    async def post_what_is_owed(self, due: Timer) -> None:
        challenge = await self.bot.db.read(challenges.load, int(due.key))
        if challenge is None:
            return
        before = await self.bot.db.read(challenges.load, challenge.follows)
        following = await self.bot.db.read(challenges.successor, challenge.id)
        try:
            async with self._channels[challenge.channel_id]:
                # Whichever timer comes first, one's results go before the next's announcement.
                for each in filter(None, (before, challenge, following)):
                    await self._post(each, "results" if each.closed else "announcement")
                if challenge.closed:
                    await self._update_announcement(challenge)
        except discord.HTTPException as error:
            if not isinstance(error, discord.NotFound) and due.attempts < MAX_ATTEMPTS:
                raise
            log.warning("Challenge %s can't reach its channel, so won't repeat", challenge.id)
            await self.bot.db.write(challenges.stop_repeating, (following or challenge).id)

    async def _post(self, challenge: Challenge, kind: PostKind) -> None:
        db, channel = self.bot.db, self.bot.get_partial_messageable(challenge.channel_id)
        tried_at, message_id = await db.read(challenges.post, challenge.id, kind)
        if message_id is None:
            screen = await db.read(reports.message, challenge, kind)
            button = notices.play if kind == "announcement" else notices.full_results
            mark = custom_id(button(challenge.id), None)
            await db.write(challenges.trying, challenge.id, kind, self.bot.now())
            message_id = await send_once(self.bot, channel, screen, mark, tried_at)
            await db.write(challenges.posted, challenge.id, kind, message_id)

    async def _update_announcement(self, challenge: Challenge) -> None:
        db, channel = self.bot.db, self.bot.get_partial_messageable(challenge.channel_id)
        _, message_id = await db.read(challenges.post, challenge.id, "announcement")
        if message_id:
            (page,) = await layout.pages(await db.read(reports.message, challenge, "announcement"))
            with suppress(discord.HTTPException):  # its Play button refuses by itself
                message = channel.get_partial_message(message_id)
                await message.edit(view=page.view(), allowed_mentions=page.mentions())
