"""Reminders, and the turn notices that an announcement couldn't carry."""

import logging
from dataclasses import replace

import discord

from bot.client import Interaction
from bot.store import matches, preferences, timers, turns
from bot.store.matches import Match
from bot.store.preferences import Person
from bot.store.timers import Timer
from bot.store.turns import Turn
from bot.when.durations import DAY, HOUR
from bot.when.quiet import first_waking
from cogs.core import flow, live, match_screens, turn_notices
from cogs.core.reply import is_barred, reply_to, send_to_channel
from cogs.core.routes import Cog, route, timer
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import stamp

log = logging.getLogger(__name__)

SNOOZES = {"Snooze 3 hours": 3 * HOUR, "Snooze a day": DAY}


def _reminder(match: Match, turn: Turn) -> Screen:
    text = f"⏰ <@{turn.user_id}>, a reminder: {match_screens.title(match)} is waiting for you."
    buttons = [
        Button("Show the game", Call("status", str(match.id)), "primary"),
        *(Button(label, Call("snooze", f"{turn.key}:{wait}")) for label, wait in SNOOZES.items()),
        Button("Reminders off", Call("snooze", f"{turn.key}:off")),
    ]
    since = f"Your turn began {stamp(turn.since)}: {match_screens.link(match)}"
    return Screen([f"{text}\n{since}", Row(buttons)], mention=turn.user_id)


class Reminders(Cog):
    @timer(turns.TIMER)
    async def ring(self, alarm: Timer) -> None:
        db, (match_id, user_id) = self.bot.db, map(int, alarm.key.split(":"))
        if await db.read(matches.load, match_id) is None:
            return
        # With the lock, no move or undo can come between reading whose turn it is and saying so.
        async with self.bot.matches.referee(match_id) as referee:
            turn = (await db.read(turns.of_match, match_id)).get(user_id)
            if turn is None or not await db.read(timers.stands, alarm):
                return
            person, now = await db.read(preferences.of_person, user_id), self.bot.now()
            if (waking := first_waking(person, now)) > now:
                await db.write(timers.schedule, alarm.kind, alarm.key, waking)
                return
            match, news = referee.match, turn.is_news(person)
            screen = await turn_notices.notice(referee, user_id) if news else _reminder(match, turn)
            await self._send(match, person, screen, alarm)
            await db.write(turns.save, replace(turn, told_at=now, reminded=not news))

    async def _send(self, match: Match, person: Person, screen: Screen, alarm: Timer) -> None:
        """The way that they prefer, or else the other. An outage raises, to be retried."""
        assert screen.mention is not None
        ways = ["dm", "channel"] if person.notices == "dm" else ["channel", "dm"]
        for way in ["dm"] if match.place.private else ways:
            try:
                channel: discord.abc.Messageable = (
                    await self.bot.create_dm(discord.Object(screen.mention))
                    if way == "dm"
                    else live.channel_of(self.bot, match.place)
                )
                await send_to_channel(channel, screen, nonce=f"turn{alarm.id}")
            except discord.HTTPException as error:
                if not is_barred(error):
                    raise
                log.info("Game %s can't reach its player by %s: %s", match.id, way, error)
            else:
                return

    @route("snooze")
    async def snooze(self, interaction: Interaction, payload: str) -> None:
        match_id, user_id, seconds = payload.split(":")
        db, reply = self.bot.db, reply_to(interaction)
        if interaction.user.id != int(user_id):
            raise Refusal("That reminder is somebody else's. /settings has your own.")
        if seconds == "off":
            await db.write(turns.change_settings, int(user_id), remind_after=None)
            await reply.send_private(
                "Reminders are off in all your games. /settings turns them on."
            )
            return
        async with flow.refereed(interaction, int(match_id)) as referee:
            turn = (await db.read(turns.of_match, referee.match.id)).get(int(user_id))
            if turn is None:
                raise Refusal("That game is no longer waiting for you.")
            person = await db.read(preferences.of_person, turn.user_id)
            if person.remind_after is None:
                raise Refusal("Your reminders are off. /settings turns them on.")
            until = first_waking(person, self.bot.now() + int(seconds))
            await db.write(turns.save, replace(turn, snoozed_until=until, reminded=False))
        await reply.send_private(f"Snoozed until {stamp(until, 'f')}.")
