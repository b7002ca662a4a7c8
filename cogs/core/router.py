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

from bot.client import Interaction
from bot.hosting.requests import name_of
from cogs.core import confinement, forms
from cogs.core.ids import unpadded
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, chosen, handlers_of, route
from games.core.errors import Refusal
from rendering.core.screen import RefusalWithButtons, Row, Screen
from rendering.core.words import clipped, escape, small

log = logging.getLogger(__name__)


def _trouble(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"Discord answered the bot with an error ({error.status})."
    if isinstance(error, sqlite3.Error):
        return "The bot couldn't use its database."
    return "The bot ran into an error."


def _outcome(interaction: Interaction) -> str:
    if saved := reply_to(interaction).saved:
        return f"{saved} /game status shows where things stand."
    if interaction.client.db.written_by_this_task():
        return "Some or all of what you asked for was saved, so check before you try again."
    return "That did nothing, and your games are as they were. Please try again."


def explain(error: Exception, interaction: Interaction) -> str:
    if isinstance(error, Refusal):
        lines = map(escape, clipped(str(error), 1800).splitlines())
        return "\n".join([*lines, reply_to(interaction).saved]).strip()
    if isinstance(error, app_commands.TransformerError | app_commands.CheckFailure):
        return escape(clipped(str(error), 1800))
    reference = secrets.token_hex(4)
    # A 400 is a request that the bot got wrong. Discord's other errors aren't the bot's fault.
    outside = isinstance(error, discord.HTTPException) and error.status != 400
    level = logging.WARNING if outside else logging.ERROR
    log.log(level, "Error %s in %s", reference, name_of(interaction), exc_info=error)
    return f"{_trouble(error)} {_outcome(interaction)}\n-# For the bot's host: error {reference}"


async def apologise(interaction: Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    reply, text = reply_to(interaction), f"⚠️ {explain(error, interaction)}"
    buttons = list(error.buttons) if isinstance(error, RefusalWithButtons) else []
    if interaction.type is discord.InteractionType.modal_submit and not reply.saved:
        with suppress(sqlite3.Error):  # the apology matters more
            buttons += filter(None, [await forms.keep_refused(interaction)])
    try:
        notes = [small(reply.about), confinement.pointer(interaction)]
        await reply.send_private(Screen([text, *notes, Row(buttons)]))
    except discord.HTTPException as failure:
        log.warning("Couldn't answer an interaction: %s", failure)


class Router(Cog):
    async def cog_load(self) -> None:
        self.bot.tree.error(apologise)
        self.bot.tree.interaction_check = self._admit_command  # type: ignore[method-assign]

    async def _admit_command(self, interaction: Interaction) -> bool:
        try:
            self.bot.requests.admit(interaction)
        except Refusal as refusal:
            if interaction.type is discord.InteractionType.autocomplete:
                with suppress(discord.HTTPException):
                    await interaction.response.autocomplete([])
            else:
                await apologise(interaction, refusal)
            return False
        return True

    @route("form-again")
    async def open_refused_form(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).send_form(await forms.refused(interaction, int(payload)))

    @cached_property
    def handlers(self) -> dict[str, Callable[..., Any]]:
        """By route."""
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
        name, _, payload = unpadded(target).partition(":")
        try:
            self.bot.requests.admit(interaction)
            if name not in self.handlers:
                raise Refusal("This bot doesn't know that button. /game status posts fresh ones.")
            await self.handlers[name](interaction, payload)
        except Exception as error:
            await apologise(interaction, error)
        await reply_to(interaction).reset_list()
        if interaction.response.is_done():
            # It is in a reference cycle, so these would wait for the garbage collector.
            interaction.message, interaction.extras = None, {}
