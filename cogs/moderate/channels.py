"""Choosing the channels for public play."""

from collections.abc import Collection

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caravanserai, Interaction
from bot.store import moderation, play_channels
from cogs.core import confinement
from cogs.core.routes import Cog
from games.core.errors import require
from rendering.core.words import counted, small

MOST = 25  # so that a line can link to them all


class ChannelId(app_commands.Transformer[Caravanserai]):
    """An option. discord.py's ForumChannel would ask for a type that Discord's schema lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[name] for name in ("text", "news", "forum", "category")]

    async def transform(self, interaction: Interaction, value: discord.abc.Snowflake) -> int:
        return value.id


Channel = app_commands.Transform[int, ChannelId]


async def _change(
    bot: Caravanserai, guild_id: int, added: Collection[int], removed: Collection[int]
) -> None:
    bot.play_channels = await bot.db.write(play_channels.change, guild_id, added, removed)


async def _described(bot: Caravanserai, guild_id: int) -> str:
    if guild_id not in bot.play_channels:
        hint = small("`/moderate channels add:` confines it to the channels that you choose.")
        return f"**Public play is allowed in every channel.**\n{hint}"
    places = await bot.db.read(moderation.shared_places, guild_id)
    outside = sum(not confinement.allows(bot, guild_id, *place) for place in places)
    text = (
        f"**Public play is confined to** {confinement.links(bot, guild_id)}**,** with their "
        "threads. Elsewhere the bot answers privately, with a link."
    )
    staying = (
        f"\n{counted(outside, 'game')} between people began elsewhere, and will go on there. "
        "`/game move-here` moves one, and `/moderate close` stops it."
    )
    return text + staying * bool(outside)


async def choose(
    interaction: Interaction, add: int | None, remove: int | None, anywhere: bool
) -> str:
    """Make any change that is asked for, and say how things stand."""
    bot, guild_id = interaction.client, interaction.guild_id or 0
    chosen = bot.play_channels.get(guild_id, frozenset())
    require(not (anywhere and add), "Add a channel, or allow play anywhere, but not both.")
    require(not add or add != remove, "Add that channel or remove it, but not both.")
    require(not remove or remove in chosen, "That isn't one of the chosen channels.")
    added, removed = {add} if add else set(), {remove} if remove else set()
    require(
        len((chosen | added) - removed) <= MOST,
        f"A server can choose {MOST} channels. A category counts as one.",
    )
    await _change(bot, guild_id, added, chosen if anywhere else removed)
    return await _described(bot, guild_id)


class PlayChannels(Cog):
    async def cog_load(self) -> None:
        self.bot.play_channels = await self.bot.db.read(play_channels.by_server)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_guild_available(channel.guild)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Forget channels that have been deleted, even while the bot was down."""
        chosen = self.bot.play_channels.get(guild.id, ())
        if deleted := [each for each in chosen if guild.get_channel(each) is None]:
            await _change(self.bot, guild.id, (), deleted)
