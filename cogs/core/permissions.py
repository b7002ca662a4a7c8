"""Who may host challenges and who may moderate, and where their commands are offered."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.store import preferences
from games.core.errors import require


def server_group(
    name: str, description: str, needs: discord.Permissions | None = None
) -> app_commands.Group:
    """Commands for servers only. Without this, the client allows DMs and user installs too."""
    return app_commands.Group(
        name=name,
        description=description,
        default_permissions=needs,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
    )


async def is_host(interaction: Interaction) -> bool:
    """Whether the caller has Manage Channels here, or the server's role for challenges."""
    server = await interaction.client.db.read(preferences.of_server, interaction.guild_id)
    user, role = interaction.user, server.challenge_role
    held = role and isinstance(user, discord.Member) and any(r.id == role for r in user.roles)
    return bool(interaction.guild_id and (interaction.permissions.manage_channels or held))


async def require_host(interaction: Interaction) -> None:
    """Refuse anybody who may not run challenges here."""
    require(
        await is_host(interaction),
        "Running challenges needs Manage Channels, or the role that this server names in "
        "/settings.",
    )


def is_moderator(interaction: Interaction) -> bool:
    """Whether the caller has Manage Server here."""
    return interaction.guild_id is not None and interaction.permissions.manage_guild


def require_moderator(interaction: Interaction) -> None:
    """Discord hides the commands from others, but a server can override that."""
    require(is_moderator(interaction), "That needs Manage Server, in the server itself.")
