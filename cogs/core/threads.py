"""Giving a game a thread of its own."""

from typing import Final

import discord

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store.matches import Place
from cogs.core import match_screens
from cogs.core.reply import send_to_channel

ARCHIVE_AFTER: Final = 10080  # minutes: a week, the longest that Discord keeps an idle thread open


async def move_into(interaction: Interaction, referee: Referee, thread: discord.Thread) -> None:
    """Add the caller to a new thread, and post their game's live message there."""
    await thread.add_user(interaction.user)
    screen, address = await match_screens.announcement(interaction.client, referee)
    message_id = await send_to_channel(thread, screen, address)
    place = Place(referee.match.place.guild_id, thread.id, parent_id=thread.parent_id)
    await referee.announced(place, message_id, address.first)
