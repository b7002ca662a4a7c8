"""The role that hears of an opening, and the role that the current winner holds."""

import logging

import discord

from bot.challenges import reports, series
from bot.client import Caravanserai, Interaction
from bot.locks import KeyedLocks
from bot.store import challenges
from bot.store.timers import Timer
from cogs.core.reply import is_barred
from cogs.core.routes import Cog, timer
from games.core.design import Design
from games.core.errors import Refusal, require

log = logging.getLogger(__name__)


def _role(interaction: Interaction, role_id: int) -> discord.Role:
    role = interaction.guild.get_role(role_id) if interaction.guild else None
    if role is None:
        raise Refusal("A role of this challenge no longer exists. Name another.")
    require(not role.is_default(), "Choose a role of its own, and not everybody.")
    return role


def _require_notifiable(interaction: Interaction, role: discord.Role) -> None:
    ours, theirs = interaction.app_permissions, interaction.permissions
    require(
        role.mentionable or (ours.mention_everyone and theirs.mention_everyone),
        f"“{role.name}” can't be notified. In the role's settings, allow anyone to mention it. "
        "Otherwise both you and the bot need the permission to mention all roles.",
    )


def _require_awardable(interaction: Interaction, role: discord.Role) -> None:
    """The host must be able to give it too, or a challenge would be a way to take any role."""
    host, bot = interaction.user, role.guild.me
    require(not role.managed, f"“{role.name}” belongs to an integration, so nobody can give it.")
    assert isinstance(host, discord.Member)
    outranks = host.guild_permissions.manage_roles and host.top_role > role
    require(
        outranks or host.id == role.guild.owner_id,
        f"To award “{role.name}”, you need Manage Roles and a role above it.",
    )
    require(
        bot.guild_permissions.manage_roles,
        f"To award “{role.name}”, the bot needs Manage Roles, which its invitation doesn't ask "
        "for. Give its role that permission in the server's settings.",
    )
    require(
        bot.top_role > role,
        f"To award “{role.name}”, the bot's role must be above it in the server's list of roles.",
    )


def require_usable(interaction: Interaction, design: Design, before: Design) -> None:
    """Refuse a newly named role that would fail later, and say what to change."""
    if design.notify_role and design.notify_role != before.notify_role:
        _require_notifiable(interaction, _role(interaction, design.notify_role))
    if design.winner_role and design.winner_role != before.winner_role:
        _require_awardable(interaction, _role(interaction, design.winner_role))


class WinnerRoles(Cog):
    def __init__(self, bot: Caravanserai) -> None:
        super().__init__(bot)
        self._roles = KeyedLocks()

    @timer(series.WINNER_ROLE)
    async def hand_over(self, due: Timer) -> None:
        db, http = self.bot.db, self.bot.http
        challenge = await db.read(challenges.load, int(due.key))
        if challenge is None or not (role := challenge.design.winner_role):
            return
        async with self._roles[role]:
            winners = {each for each in await db.read(reports.winners, role) if each > 0}
            for user_id in winners ^ await db.read(challenges.role_holders, role):
                change = http.add_role if user_id in winners else http.remove_role
                try:
                    await change(challenge.guild_id, user_id, role, reason="A challenge's result")
                except discord.HTTPException as error:
                    if not is_barred(error):
                        raise
                    log.warning("Challenge %s can't move its role: %s", challenge.id, error)
                    if not isinstance(error, discord.NotFound):
                        continue  # the next result tries again
                await db.write(challenges.set_role_holder, role, user_id, user_id in winners)
