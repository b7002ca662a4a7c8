"""Answering an interaction in time, and in front of the right people."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.client import Interaction
from cogs.core import forms, layout
from cogs.core.forms import Modal
from cogs.core.ids import Address
from rendering.core.screen import Form, Screen

log = logging.getLogger(__name__)

# Discord allows 3 seconds, of which the network and a busy event loop take a share.
DEFER_AFTER = 1.0
BUSY = 20  # interactions under way at once


async def send_pages(
    screen: Screen, address: Address | None, send: Callable[[layout.Page], Awaitable[int]]
) -> int:
    """Send a screen, without its pictures if they are refused. Returns the last message's id."""
    message_id = 0
    try:
        for page in await layout.pages(screen, address):
            message_id = await send(page)
    except discord.HTTPException as error:
        plain = layout.without_pictures(screen)
        if plain is screen or error.status not in (403, 413):
            raise
        return await send_pages(plain, address, send)
    return message_id


async def send_to_channel(
    channel: discord.abc.Messageable,
    screen: Screen,
    address: Address | None = None,
    *,
    nonce: str | None = None,
) -> int:
    """Send a screen that no interaction asked for. Discord drops a prompt repeat of a nonce."""
    sent = 0

    async def send(page: layout.Page) -> int:
        nonlocal sent
        once: dict[str, Any] = {"nonce": f"{nonce}.{sent}"} if nonce else {}
        message = await channel.send(
            view=page.view(), files=page.files(), allowed_mentions=page.mentions(), **once
        )
        sent += 1
        return message.id

    return await send_pages(screen, address, send)


def is_barred(error: discord.HTTPException) -> bool:
    """The place is gone, locked or closed to the bot, so trying again soon is no use."""
    return error.status in (400, 403, 404)


class Reply:
    """Answers at once where it can, and defers by itself when the work is slow.

    Whether an answer is public isn't known until the move has been checked, so a deferral is
    always private.
    """

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self.always_private = False  # nothing may be said in public here, whoever asks for it
        self.saved = ""  # what to say is safe, should anything fail from here on
        self.about = ""  # the game that a command was taken to mean
        self._lock = asyncio.Lock()
        self._thinking = False  # a private placeholder is waiting to be filled
        self._sent = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    @property
    def _from_private_message(self) -> bool:
        source = self._interaction.message
        return source is not None and source.flags.ephemeral

    def _start_deferring(self) -> None:
        async def defer() -> None:
            with suppress(discord.HTTPException):
                await self.defer()

        self._deferral = asyncio.create_task(defer())

    async def defer_if_busy(self) -> None:
        """In a rush, everybody is acknowledged before anybody's picture is drawn."""
        if len(self._interaction.client.requests.in_progress) > BUSY and self._deferral is None:
            self._timer.cancel()
            self._start_deferring()
        if self._deferral:
            await self._deferral

    async def defer(self, *, visibly: bool = False) -> None:
        """A command always shows that the bot is thinking, and a press only if asked to."""
        self._timer.cancel()
        async with self._lock:
            response = self._interaction.response
            thinking = visibly or self._interaction.message is None
            if not response.is_done():
                await response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking

    async def _send(self, page: layout.Page, private: bool) -> int:
        interaction, view, files = self._interaction, page.view(), page.files()
        self._timer.cancel()
        self._sent = True
        async with self._lock:
            if not interaction.response.is_done():
                sent = await interaction.response.send_message(
                    view=view, files=files, ephemeral=private, allowed_mentions=page.mentions()
                )
                return sent.message_id or 0
            placeholder = self._thinking
            if placeholder and private:
                filled = await interaction.edit_original_response(view=view, attachments=files)
                self._thinking = False
                return filled.id
            if placeholder:
                # The first follow-up would take the placeholder's place, and be private.
                await interaction.edit_original_response(content="Done.")
                self._thinking = False
            message = await interaction.followup.send(
                view=view,
                files=files,
                ephemeral=private,
                allowed_mentions=page.mentions(),
                wait=True,
            )
        if placeholder:
            await self._delete_original()
        return message.id

    async def _delete_original(self) -> None:
        with suppress(discord.HTTPException):  # only tidying
            await self._interaction.delete_original_response()

    async def send_public(self, screen: Screen | str, address: Address | None = None) -> int:
        """Answer for everybody. A private panel that led here has done its job, and goes."""
        if self.always_private:
            return await self.send_private(screen, address)
        only_deferred = self._deferral is not None and not self._sent
        unanswered = only_deferred or not self._interaction.response.is_done()
        dismiss = self._from_private_message and unanswered
        if dismiss:
            await self.defer()
        message_id = await send_pages(_screen(screen), address, lambda p: self._send(p, False))
        if dismiss:
            await self._delete_original()
        return message_id

    async def send_private(self, screen: Screen | str, address: Address | None = None) -> int:
        """Answer for the caller alone."""
        return await send_pages(_screen(screen), address, lambda page: self._send(page, True))

    async def edit(self, screen: Screen | str, address: Address | None = None) -> None:
        """Put a screen in place of the message whose control was used."""
        first, *rest = await layout.pages(_screen(screen), address)
        interaction, view, files = self._interaction, first.view(), first.files()
        self._timer.cancel()
        async with self._lock:
            if interaction.response.is_done():
                await interaction.edit_original_response(view=view, attachments=files)
            else:
                await interaction.response.edit_message(view=view, attachments=files)
        for page in rest:
            await self._send(page, self._from_private_message)

    async def send_form(self, form: Form | Modal, address: Address | None = None) -> None:
        """Open a form. Discord allows that only as the first response."""
        modal = form if isinstance(form, Modal) else Modal.of(form, address)
        forms.SENT[self._interaction.user.id, modal.custom_id] = modal
        self._timer.cancel()
        async with self._lock:
            if not self._interaction.response.is_done():
                await self._interaction.response.send_modal(modal.for_discord())
                return
        await self.send_private("The bot was too busy to open the form in time. Please try again.")


def _screen(screen: Screen | str) -> Screen:
    return Screen([screen]) if isinstance(screen, str) else screen


def reply_to(interaction: Interaction) -> Reply:
    """An interaction's one `Reply`."""
    if "reply" not in interaction.extras:
        interaction.extras["reply"] = Reply(interaction)
    reply: Reply = interaction.extras["reply"]
    return reply
