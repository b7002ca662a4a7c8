"""Hands every press and form to its handler, and turns every failure into a private answer.

Nothing about a posted message is kept in memory, so its controls work after any restart.
"""

import logging
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Caravanserai, Interaction
from bot.hosting.door import name_of
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, chosen, handlers_of
from games.core.errors import Refusal
from rendering.core.words import clipped, escape

log = logging.getLogger(__name__)


def explain(error: Exception, during: str) -> str:
    if isinstance(error, Refusal):
        return "\n".join(map(escape, clipped(str(error), 1800).splitlines()))
    if isinstance(error, app_commands.TransformerError | app_commands.CheckFailure):
        return escape(clipped(str(error), 1800))
    reference = secrets.token_hex(4)
    log.error("Error %s in %s", reference, during, exc_info=error)
    what = "couldn't use its database" if isinstance(error, sqlite3.Error) else "ran into an error"
    return (
        f"The bot {what}. Every move that it has announced is safe, and /game status shows "
        f"whether this one was saved.\n-# For the bot's host: error {reference}"
    )


async def apologise(interaction: Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    try:
        await reply_to(interaction).whisper(f"⚠️ {explain(error, name_of(interaction))}")
    except discord.HTTPException as failure:
        log.warning("Couldn't answer an interaction: %s", failure)


class Router(Cog):
    async def cog_load(self) -> None:
        self.bot.tree.error(apologise)
        self.bot.tree.interaction_check = self._admit_command  # type: ignore[method-assign]

    async def _admit_command(self, interaction: Interaction) -> bool:
        try:
            self.bot.door.admit(interaction)
        except Refusal as refusal:
            if interaction.type is discord.InteractionType.autocomplete:
                with suppress(discord.HTTPException):
                    await interaction.response.autocomplete([])
            else:
                await apologise(interaction, refusal)
            return False
        return True

    @cached_property
    def _handlers(self) -> dict[str, Callable[..., Any]]:
        return handlers_of(self.bot, "route")

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        if not interaction.response.is_done():
            reply_to(interaction)  # starts the wait before deferring
        data: Any = interaction.data
        if "custom_id" not in data:
            return
        target = (
            chosen(interaction)[0] if data["custom_id"].startswith("menu:") else data["custom_id"]
        )
        name, _, payload = target.rstrip("~").partition(":")
        try:
            self.bot.door.admit(interaction)
            if name not in self._handlers:
                raise Refusal("This bot doesn't know that button. /game status posts fresh ones.")
            await self._handlers[name](interaction, payload)
        except Exception as error:
            await apologise(interaction, error)


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(Router(bot))
