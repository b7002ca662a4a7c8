"""Closing a member's game or lobby, and reopening a game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import lobbies, matches, moderation
from bot.store.matches import Place
from cogs.core import announcing, live, match_screens
from cogs.core.reply import reply_to
from cogs.lobby import close_with_notice
from cogs.moderate import reasons
from games.core.errors import Refusal, require
from rendering.core.screen import Screen
from rendering.core.words import listed, small


async def _here(interaction: Interaction, *, closed: bool) -> list[int]:
    db, here = interaction.client.db, interaction.channel_id
    found = await db.read(moderation.labels, interaction.guild_id or 0, closed=closed)
    return [match_id for match_id, _, channel_id, _ in found if channel_id == here]


async def meant(interaction: Interaction, number: int | None, *, closed: bool = False) -> int:
    """The game that was named, or else this channel's, if it has just one."""
    if number is not None:
        return number
    here = await _here(interaction, closed=closed)
    if len(here) > 1:
        numbers = listed(map(str, sorted(here[:10])))
        raise Refusal(f"Games {numbers} are in this channel. Say which, with the game option.")
    require(here, "Say which game, with the game option. /moderate list shows the server's.")
    return here[0]


async def close_meant(interaction: Interaction, reason: str) -> None:
    """This channel's one game or lobby."""
    db, guild_id, here = interaction.client.db, interaction.guild_id or 0, interaction.channel_id
    found = await db.read(lobbies.in_server, guild_id)
    waiting = [each.id for each in found if each.posted and each.posted.channel_id == here]
    if not waiting:
        await close_game(interaction, await meant(interaction, None), reason)
        return
    require(
        len(waiting) == 1 and not await _here(interaction, closed=False),
        "This channel has more than one game or lobby. Say which, with the game or lobby option.",
    )
    await close_lobby(interaction, waiting[0], reason)


@asynccontextmanager
async def moderated(interaction: Interaction, match_id: int) -> AsyncIterator[Referee]:
    """One of this server's public matches, locked. The outbox plays any computer that falls due."""
    bot = interaction.client
    missing = f"This server has no public game {match_id}. /moderate list shows its games."
    require(await bot.db.read(matches.load, match_id), missing)
    async with bot.matches.referee(match_id) as referee:
        match = referee.match
        require(match.place.guild_id == interaction.guild_id, missing)
        require(
            not match.sealed,
            f"Game {match_id} is in an open challenge, whose hosts have /challenge strike and "
            "/challenge close.",
        )
        require(not match.place.private, missing)
        yield referee


async def refresh(interaction: Interaction, referee: Referee, note: str) -> None:
    """Post the game's live message anew. If that fails, /game status does the same."""
    with suppress(discord.HTTPException, Refusal):
        await announcing.announce_in_channel(interaction.client, referee, note)


async def close_game(interaction: Interaction, match_id: int, reason: str) -> None:
    """Its state is never read, so that a damaged game closes too."""
    bot = interaction.client
    async with moderated(interaction, match_id) as referee:
        match = referee.match
        require(match.closed_for is None, f"Game {match_id} has been closed already.")
        require(match.status != "finished", f"Game {match_id} has finished.")
        match = await bot.db.write(
            moderation.close, match_id, reason, interaction.user.id, bot.now()
        )
        reply_to(interaction).saved = f"Game {match_id} is closed."
        text = reasons.statement(interaction, "closed this game", reason)
        hint = small("It has no result. A moderator can reopen it.")
        await reasons.publish(
            interaction, match_screens.headed(match, Screen([f"{text}\n{hint}"])), match.place
        )
        await live.retire(bot, None, match)


async def reopen_game(interaction: Interaction, match_id: int, reason: str) -> None:
    """Let a game that a moderator closed go on from where it was."""
    bot = interaction.client
    async with moderated(interaction, match_id) as referee:
        require(referee.match.closed_for, f"No moderator has closed game {match_id}.")
        await referee.state()  # a damaged game stays closed
        await bot.matches.require_room(*referee.match.seats)
        match = referee.match = await bot.db.write(
            moderation.reopen, match_id, interaction.user.id, bot.now()
        )
        text = reasons.statement(interaction, "reopened this game", reason)
        await reasons.publish(interaction, match_screens.headed(match, Screen([text])), match.place)
        await refresh(interaction, referee, "▶️ **The game goes on.**")


async def close_lobby(interaction: Interaction, lobby_id: int, reason: str) -> None:
    """The lobby's own message says so too, for whoever comes back to it."""
    bot = interaction.client
    stored = await bot.db.read(lobbies.load, lobby_id)
    if not (stored and stored.posted and stored.posted.guild_id == interaction.guild_id):
        raise Refusal(f"This server has no open lobby {lobby_id}. /moderate list shows them.")
    async with bot.lobbies.hold(lobby_id) as lobby:
        title = lobby.game.title
        await close_with_notice(bot, lobby, f"A moderator closed this {title} lobby.")
    deed = f"closed the {title} lobby of {match_screens.names(lobby.seats)}"
    place = Place(stored.posted.guild_id, stored.posted.channel_id)
    await reasons.publish(
        interaction, Screen([reasons.statement(interaction, deed, reason)]), place
    )
