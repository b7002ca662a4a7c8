"""A server can confine public play to chosen channels. Elsewhere, every answer is private."""

from bot.client import Caravanserai, Interaction
from games.core.errors import Refusal
from rendering.core.words import listed, small

_LIFTED = "confinement lifted"


def allows(bot: Caravanserai, guild_id: int | None, channel_id: int, parent_id: int | None) -> bool:
    """A chosen channel includes its threads, and a chosen category its channels."""
    if not (chosen := bot.play_channels.get(guild_id or 0)):
        return True
    guild = bot.get_guild(guild_id or 0)
    channel = guild.get_channel(parent_id or channel_id) if guild else None
    return not chosen.isdisjoint((channel_id, parent_id, channel and channel.category_id))


def applies(interaction: Interaction) -> bool:
    """Whether this interaction may not be answered in public."""
    parent_id = getattr(interaction.channel, "parent_id", None)
    here = interaction.guild_id, interaction.channel_id or 0, parent_id
    return _LIFTED not in interaction.extras and not allows(interaction.client, *here)


def lift(interaction: Interaction) -> None:
    """For what several people already share here, which would stall in private."""
    interaction.extras[_LIFTED] = True


def require_public(interaction: Interaction) -> None:
    """Refuse to begin something that others must see. The refusal gets the `pointer`."""
    if applies(interaction):
        raise Refusal("Other people need to see that, and this channel isn't for public play.")


def links(bot: Caravanserai, guild_id: int) -> str:
    """The server's chosen channels, as links."""
    return listed(f"<#{each}>" for each in sorted(bot.play_channels.get(guild_id, ())))


def pointer(interaction: Interaction) -> str:
    """A line that says where public play is, if it isn't here."""
    if not applies(interaction):
        return ""
    return small(f"This server plays in {links(interaction.client, interaction.guild_id or 0)}.")
