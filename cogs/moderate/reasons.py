"""Every act of a moderator is announced, with their name and their reason."""

from contextlib import suppress

import discord

from bot.client import Interaction
from bot.store.matches import Place
from cogs.core import confinement, live
from cogs.core.reply import reply_to, send_to_channel
from games.core.errors import require
from rendering.core.screen import Screen
from rendering.core.words import escape, undirected


def read_reason(typed: str) -> str:
    """On one line. A reason that shows as nothing is refused."""
    reason = " ".join(undirected(typed).split())
    require(any(map(str.isalnum, reason)), "Give a reason in words. Everybody will see it.")
    return reason


def statement(interaction: Interaction, deed: str, reason: str) -> str:
    """`deed` is Markdown, such as "closed this game"."""
    moderator = escape(interaction.user.display_name)
    return f"🛡️ {moderator}, a moderator, {deed}.\n**Reason:** {escape(reason)}"


async def publish(interaction: Interaction, screen: Screen, place: Place | None = None) -> None:
    """Post in the channel that it concerns, or else in the one that the moderator is in."""
    reply = reply_to(interaction)
    confinement.lift(interaction)
    if place and place.channel_id != interaction.channel_id:
        try:
            await send_to_channel(live.channel_of(interaction.client, place), screen)
        except discord.HTTPException:
            await reply.send_public(screen)
            await reply.send_private(
                f"The bot couldn't post in <#{place.channel_id}>, so your reason is here."
            )
        else:
            await reply.send_private(f"Done. Your reason is posted in <#{place.channel_id}>.")
    else:
        await reply.send_public(screen)


async def tell_owner(interaction: Interaction, user_id: int, text: str) -> None:
    """By DM, since shared content has no channel that its owner is sure to read."""
    if user_id != interaction.user.id and interaction.guild:
        where = f"-# In {escape(interaction.guild.name)}\n"
        with suppress(discord.HTTPException):  # they may have left, or closed their DMs
            channel = await interaction.client.create_dm(discord.Object(user_id))
            await send_to_channel(channel, Screen([where + text]))
