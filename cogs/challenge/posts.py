"""Closes challenges on time, and posts their public messages in order and keeps them true."""

import logging

import discord

from bot.challenges import reports, series
from bot.client import Caravanserai
from bot.locks import KeyedLocks
from bot.store import challenges
from bot.store.challenges import Challenge, PostKind
from bot.store.timers import Timer
from cogs.core import layout
from cogs.core.ids import custom_id
from cogs.core.reply import is_barred, send_pages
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
                await self._refresh(challenge.id, "announcement")
                await self._refresh(challenge.id, "results")
        except discord.HTTPException as error:
            if not isinstance(error, discord.NotFound) and due.attempts < MAX_ATTEMPTS:
                raise
            log.warning("Challenge %s can't reach its channel, so won't repeat", challenge.id)
            await self.bot.db.write(challenges.stop_repeating, (following or challenge).id)

    async def _post(self, challenge: Challenge, kind: PostKind) -> None:
        db, channel = self.bot.db, self.bot.get_partial_messageable(challenge.channel_id)
        tried_at, message_id, _ = await db.read(challenges.post, challenge.id, kind)
        if message_id is None:
            button = notices.play if kind == "announcement" else notices.full_results
            mark = custom_id(button(challenge.id), None)
            await db.write(challenges.trying, challenge.id, kind, self.bot.now())
            screen = await db.read(reports.message, challenge, kind)
            message_id = await send_once(self.bot, channel, screen, mark, tried_at)
            if kind == "announcement":
                await db.write(series.announced, challenge, message_id, self.bot.now())
            else:
                await db.write(challenges.posted, challenge.id, kind, message_id)

    async def _refresh(self, challenge_id: int, kind: PostKind) -> None:
        """Edit a message that is out of date. An outage raises, to be tried again."""
        db = self.bot.db
        _, message_id, changes = await db.read(challenges.post, challenge_id, kind)
        if not (message_id and changes):
            return
        challenge = await db.read(challenges.existing, challenge_id)
        screen = await db.read(reports.message, challenge, kind)
        channel = self.bot.get_partial_messageable(challenge.channel_id)
        message = channel.get_partial_message(message_id)

        async def edit(page: layout.Page) -> int:
            await message.edit(**page.as_edit())
            return message.id

        try:
            await send_pages(screen, None, edit)
        except discord.HTTPException as error:
            if not is_barred(error):  # /challenge list still shows one that is gone
                raise
        await db.write(challenges.refreshed, challenge_id, kind, changes)
