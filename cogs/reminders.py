"""Reminders, and the notices that couldn't follow a command's answer."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import matches, scheduling, seating, standing
from bot.store.notices import TURN, Notice
from bot.store.standing import Standing
from bot.store.timers import Timer
from cogs.core import flow, notifying
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, timer
from cogs.game.replace import offer_empty_seat
from games.core.errors import Refusal
from rendering.core.words import stamp


class Reminders(Cog):
    async def _due(self, match_id: int) -> tuple[Standing, list[Notice]]:
        at = self.bot.now()
        now = await self.bot.db.write(scheduling.follow, match_id, None, at)
        return now, [notice for notice in now.notices.values() if now.due(notice, at) <= at]

    async def _offer_leavers_seats(
        self, referee: Referee, now: Standing, due: Sequence[Notice]
    ) -> bool:
        """Look for those who have kept the match waiting. True if any has left the server."""
        match = referee.match
        slow = {each.user_id for each in due if each.told_at is not None}
        slow |= {match.seats[each.number].user_id or 0 for each in due if each.kind == "overdue"}
        gone = [
            person
            for person in slow
            if len(now.players) > 1
            and not now.vacant.get(person)
            and await notifying.has_left(self.bot, match, person)
        ]
        for person in gone:
            await self.bot.db.write(seating.mark_gone, match.id, person, self.bot.now())
            with suppress(discord.HTTPException):  # the players' notices have the same buttons
                await offer_empty_seat(self.bot, match, person)
        return bool(gone)

    @timer(scheduling.TIMER)
    async def send_due(self, fired: Timer) -> None:
        match_id = int(fired.key)
        if await self.bot.db.read(matches.load, match_id) is None:
            return
        # With the lock, no move or undo can come between reading what is due and saying it.
        async with self.bot.matches.referee(match_id) as referee:
            now, due = await self._due(match_id)
            if await self._offer_leavers_seats(referee, now, due):
                now, due = await self._due(match_id)
            await notifying.send(self.bot, referee, now, due)
            await self.bot.db.write(scheduling.rung, fired, self.bot.now())

    @route("snooze")
    async def snooze(self, interaction: Interaction, payload: str) -> None:
        match_id, user_id, seconds = payload.split(":")
        db, reply, at = self.bot.db, reply_to(interaction), self.bot.now()
        if interaction.user.id != int(user_id):
            raise Refusal("That reminder is somebody else's. /settings has your own.")
        if seconds == "off":
            await db.write(scheduling.change_settings, int(user_id), at, remind_after=None)
            await reply.send_private(
                "Reminders are off in all your games. /settings turns them on."
            )
            return
        async with flow.refereed(interaction, int(match_id)) as referee:
            now = await db.read(standing.of_match, referee.match.id)
            turn = now.notices.get((int(user_id), TURN))
            if turn is None:
                raise Refusal("That game is no longer waiting for you.")
            if now.settings[turn.user_id].remind_after is None:
                raise Refusal("Your reminders are off. /settings turns them on.")
            until = now.waking(turn.user_id, at + int(seconds))
            await db.write(scheduling.snooze, turn, until, at)
            await reply.send_private(f"Snoozed until {stamp(until, 'f')}.")
