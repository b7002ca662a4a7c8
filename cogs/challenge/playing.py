"""The Play button: private replies or, where the host chose that, a private thread."""

import asyncio
import logging
from dataclasses import replace

import discord

from bot.challenges.entering import enter
from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import attempts, matches
from bot.store.matches import Place
from cogs.challenge import finding, own_result
from cogs.core import announcing, flow, threads
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game.listing import show_status
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import clipped, small

log = logging.getLogger(__name__)

# Discord rations new threads, and in a rush discord.py would wait minutes for the next.
THREAD_PATIENCE = 10
IN_THREADS = discord.Permissions(view_channel=True, send_messages_in_threads=True)
FOR_THREADS = IN_THREADS | discord.Permissions(create_private_threads=True)


def _threads_work(interaction: Interaction) -> bool:
    """The player must be able to write in threads too, or they couldn't use commands there."""
    return interaction.app_permissions >= FOR_THREADS and interaction.permissions >= IN_THREADS


async def _old_thread(interaction: Interaction, place: Place) -> discord.Thread | None:
    if place.private:
        return None
    try:
        thread = await interaction.client.fetch_channel(place.channel_id)
    except (discord.NotFound, discord.Forbidden):
        return None
    if not isinstance(thread, discord.Thread) or thread.locked:
        return None
    thread = await thread.edit(archived=False) if thread.archived else thread
    await thread.add_user(interaction.user)  # they may have left it
    return thread


async def _new_thread(interaction: Interaction, referee: Referee) -> discord.Thread | None:
    channel, match = interaction.channel, referee.match
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(channel, discord.TextChannel) or not _threads_work(interaction):
        return None
    assert match.attempt is not None
    kind = "Challenge" if match.attempt.first else "Practice for challenge"
    async with asyncio.timeout(THREAD_PATIENCE):
        thread = await channel.create_thread(
            name=clipped(f"{kind} {match.attempt.challenge_id} · {match.seats[0].name}", 100),
            type=discord.ChannelType.private_thread,
            # Where it isn't invitable, adding even its player takes Manage Threads.
            invitable=not interaction.app_permissions.manage_threads,
            auto_archive_duration=threads.ARCHIVE_AFTER,
        )
    await threads.move_into(interaction, referee, thread)
    return thread


async def _play_by_replies(interaction: Interaction, referee: Referee) -> None:
    place = replace(announcing.place_of(interaction), private=True)
    referee.match = await interaction.client.db.write(matches.relocate, referee.match.id, place)
    reply_to(interaction).always_private = True
    await show_status(interaction, referee)


async def _open_game(interaction: Interaction, referee: Referee, in_thread: bool) -> None:
    if referee.match.place.private and (referee.match.announced >= 0 or not in_thread):
        await _play_by_replies(interaction, referee)
        return
    try:
        thread = await _old_thread(interaction, referee.match.place)
        thread = thread or await _new_thread(interaction, referee)
    except (discord.HTTPException, TimeoutError) as error:
        log.warning("Game %s has no thread, and goes by replies: %r", referee.match.id, error)
        thread = None
    if thread is None:
        await _play_by_replies(interaction, referee)
        return
    here = Button("Play here instead", Call("challenge-here", str(referee.match.id)))
    text = f"Your game is in {thread.mention}, a private thread.\n"
    text += small("Moderators who manage threads can look in. Private replies are yours alone.")
    await reply_to(interaction).send_private(Screen([text, Row([here])]))


class ChallengePlaying(Cog):
    @route("challenge-play")
    async def play(self, interaction: Interaction, payload: str, again: bool = False) -> None:
        challenge = await finding.numbered(interaction, payload)
        if challenge.design.other_game:
            await own_result.submit(interaction, challenge)
            return
        entrant, reply = own_result.entrant(interaction), reply_to(interaction)
        match_id = await self.bot.db.write(enter, challenge.id, entrant, self.bot.now(), again)
        async with flow.refereed(interaction, match_id) as referee:
            match, first = referee.match, referee.match.attempt and referee.match.attempt.first
            if match.sealed and match.status == "finished" and first:
                await reply.send_private(await own_result.page(interaction, challenge))
            elif match.sealed and match.status == "open" and not match.paused:
                await _open_game(interaction, referee, challenge.design.thread)
            else:
                await show_status(interaction, referee)

    @route("challenge-practise")
    async def practise(self, interaction: Interaction, payload: str) -> None:
        await self.play(interaction, payload, again=True)

    @route("challenge-unrank")
    async def go_on_unranked(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload)) as referee:
            attempt = referee.match.attempt
            if not attempt or not attempt.sealed or attempt.scored:
                raise Refusal("This game's result can't be given up any more.")
            await self.bot.db.write(attempts.unrank, referee.match.id)
        await reply_to(interaction).edit(
            "This game is now unranked, so undo and corrections are free. Try yours again."
        )

    @route("challenge-here")
    async def play_here(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload)) as referee:
            await _play_by_replies(interaction, referee)
