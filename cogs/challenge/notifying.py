"""Sends a challenge's notices as plain text, since a locked phone shows nothing of a layout."""

import logging
from typing import Any

import discord

from bot.challenges import series
from bot.store import challenge_notices, challenges, preferences
from bot.store.challenge_notices import Notice
from bot.store.challenges import Challenge
from bot.store.timers import Timer
from bot.when.quiet import is_quiet
from cogs.core.reply import is_barred
from cogs.core.routes import Cog, timer

log = logging.getLogger(__name__)


def _button(notice: Notice) -> dict[str, Any]:
    if not notice.label:
        return {}
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=notice.label, custom_id=notice.target))
    view.stop()  # the router hears the press by its id
    return {"view": view}


class ChallengeNotices(Cog):
    @timer(series.WARN)
    async def warn(self, due: Timer) -> None:
        await self.bot.db.write(series.warn, int(due.key), self.bot.now())

    @timer(challenge_notices.TIMER)
    async def send_what_is_owed(self, due: Timer) -> None:
        db, number = self.bot.db, int(due.key)
        for notice_id, notice in (await db.read(challenge_notices.owed, number)).items():
            await self._send(await db.read(challenges.existing, number), notice_id, notice)
            await db.write(challenge_notices.sent, notice_id)

    async def _send(self, challenge: Challenge, notice_id: int, notice: Notice) -> None:
        """A person's goes by DM, or else to the channel. An outage raises, to be tried again."""
        person = discord.Object(notice.user_id) if notice.direct and notice.user_id else None
        role = challenge.design.notify_role if notice.user_id is None else None
        mentions = discord.AllowedMentions.none()
        mentions.users = [person] if person else False
        mentions.roles = [discord.Object(role)] if role else False
        settings = await self.bot.db.read(preferences.of_person, person.id) if person else None
        now, place = self.bot.now(), challenge.channel_id
        for by_dm in (True, False) if person else (False,):
            channel: discord.abc.Messageable = self.bot.get_partial_messageable(place)
            text = f"<@{person.id}> {notice.text}" if person else notice.text
            try:
                if person and by_dm:
                    channel, text = await self.bot.create_dm(person), f"<#{place}> {notice.text}"
                await channel.send(
                    text,
                    allowed_mentions=mentions,
                    suppress_embeds=True,
                    # A deadline can't wait for the end of somebody's quiet hours.
                    silent=settings is not None and is_quiet(settings, now),
                    nonce=f"notice{notice_id}",
                    **_button(notice),
                )
            except discord.HTTPException as error:
                if not is_barred(error):
                    raise
                log.info("A notice of challenge %s was refused: %s", challenge.id, error)
            else:
                return
