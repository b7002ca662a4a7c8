"""What somebody with no seat may see of a match: its public side, if they can read its channel."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

import discord

from bot import catalogue
from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import finding, matches
from bot.store.matches import Match, Place
from cogs.core import live, match_screens
from rendering.core.screen import Block, Button, Call, Menu, Open, Pick, Row, Screen, Topic
from rendering.core.words import escape, small

# The panels that make sense with no seat. They are drawn from the public view, like any message.
PANELS = ("table", "map", "road", "board", "score")
READING = discord.Permissions(view_channel=True, read_message_history=True)
MOST, PAGE = 500, 10  # how many of a channel's matches are listed, in all and at a time
GAMES_HERE = Button("Games in this channel", Call("games-here", "1"))


async def can_read(guild: discord.Guild, member: discord.Member, place: Place) -> bool:
    """A private thread counts as unreadable, since its members can only be fetched one by one."""
    try:
        channel = guild.get_channel_or_thread(place.channel_id)
        channel = channel or await guild.fetch_channel(place.channel_id)  # an archived thread
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        return False
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and channel.permissions_for(member) >= READING


async def may_watch(interaction: Interaction, match: Match) -> bool:
    """Whether the caller could have read the match's messages."""
    place, user = match.place, interaction.user
    if match.sealed or place.private or place.guild_id != interaction.guild_id:
        return False
    if place.channel_id == interaction.channel_id:
        return place.guild_id is None or interaction.permissions >= READING
    guild = interaction.client.get_guild(place.guild_id or 0)
    if guild is None or not isinstance(user, discord.Member):
        return False
    return await can_read(guild, user, place)


async def is_watcher(interaction: Interaction, match: Match) -> bool:
    """Whether the caller may watch the match, and has no seat in it."""
    return not match.seats_of(interaction.user.id) and await may_watch(interaction, match)


async def nearby_matches(interaction: Interaction, games: Sequence[str] = ()) -> list[int]:
    """The ids of the public matches here and in the threads below. Ask `may_watch` of each."""
    channel_ids = live.here_and_below(interaction)
    return await interaction.client.db.read(finding.public_in, channel_ids, games, MOST)


async def watchable(interaction: Interaction, match_ids: Sequence[int]) -> AsyncIterator[Match]:
    """Those of some matches that the caller may watch."""
    for match_id in match_ids:
        match = await interaction.client.db.read(matches.load, match_id)
        if match and await may_watch(interaction, match):
            yield match


async def latest(interaction: Interaction, games: Sequence[str]) -> int | None:
    """The match that a watcher's command means."""
    match_ids = await nearby_matches(interaction, games)
    found = [match.id async for match in watchable(interaction, match_ids[:PAGE])]
    return found[0] if found else None


def _only_shows(button: Button) -> bool:
    action = button.action
    if isinstance(action, Open):
        return action.lasting and action.panel in PANELS
    return isinstance(action, Topic) or action == "why"


def _read_only(screen: Screen) -> Screen:
    """A screen without the controls that need a seat."""
    blocks: list[Block] = [
        Row([*filter(_only_shows, block.buttons)]) if isinstance(block, Row) else block
        for block in screen.blocks
        if not isinstance(block, Menu | Pick)
    ]
    return replace(screen, blocks=blocks)


def _stopped(match: Match) -> str:
    if match.conceded is not None:
        return f"🏳️ **{escape(match.names[match.conceded])} conceded.**"
    if match.closed_for:
        return match_screens.closed(match)
    if match.status == "abandoned":
        return "**This game was closed with no result.**"
    return "⏸️ **This game is paused.**" * match.paused


async def show_status(interaction: Interaction, referee: Referee) -> None:
    """Privately, so that a watcher never moves a game or its live message."""
    match = referee.match
    note = small(f"You are watching [this game]({match_screens.link(match)}).")
    screen, address = await match_screens.recap(
        interaction.client, referee, f"{note}\n{_stopped(match)}".strip()
    )
    more = Row([Button("History", Call("history", f"{match.id}:0")), GAMES_HERE])
    screen = replace(screen, blocks=[*_read_only(screen).blocks, more])
    await live.show_panel(interaction, match, screen, address)


async def show_panel(interaction: Interaction, referee: Referee, name: str) -> None:
    """One of `PANELS`, without the player's notes or controls."""
    match, seen = referee.match, await match_screens.sight(interaction.client, referee)
    panel = catalogue.presenter(match.game).panel(name, seen)
    assert isinstance(panel, Screen)
    await live.show_panel(interaction, match, match_screens.headed(match, _read_only(panel)))
