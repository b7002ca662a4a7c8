"""Answering an interaction in time, and in front of the right people."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any

import discord

from bot.client import Interaction
from bot.sent import Sent
from cogs.core import confinement, forms, layout
from cogs.core.forms import Modal
from cogs.core.ids import Address
from games.core.timeline import Step
from rendering.core.screen import Form, Screen

# Discord allows 3 seconds, of which the network and a busy event loop take a share.
DEFER_AFTER = 1.5
BUSY = 250  # interactions under way at once: about what 2 slow cores answer in that time
LARGE_UPLOAD = 250_000  # bytes; an upload counts towards the 3 seconds
# A user install gets 5 follow-ups. This leaves room for a panel, a notice and an apology.
USER_INSTALL_PAGES = 2


async def send_pages(
    screen: Screen,
    address: Address | None,
    send: Callable[[layout.Page], Awaitable[int]],
    most: int | None = None,
) -> int:
    """Send a screen, without its pictures if they are refused. Returns the last message's id."""
    message_id = 0
    try:
        for page in await layout.pages(screen, address, most):
            message_id = await send(page)
    except discord.HTTPException as error:
        plain = layout.without_pictures(screen)
        if plain is screen or error.status not in (403, 413):
            raise
        return await send_pages(plain, address, send, most)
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
        message = await channel.send(**page.as_new(), **once)
        sent += 1
        return message.id

    return await send_pages(screen, address, send)


def is_barred(error: discord.HTTPException) -> bool:
    """The place is gone, locked or closed to the bot, so trying again soon is no use."""
    return error.status in (400, 403, 404)


class Reply:
    """Answers at once where it can, and defers by itself when the work is slow.

    Whether an answer is public isn't known until the move has been checked, so a deferral is
    always private. The *source* is the message whose control was used.
    """

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self.always_private = False  # nothing may be said in public here, whoever asks for it
        self.forced_private = False  # Discord, or the server, made a public answer private
        self.saved = ""  # what to say is safe, should anything fail from here on
        self.about = ""  # the game that a command was taken to mean
        self.announced = False  # it has told of a match's moves
        self.unseen: list[Step] = []  # the moves whose private side the caller has yet to see
        self._lock = asyncio.Lock()
        self._thinking = False  # a private placeholder is waiting to be filled
        self._source_changed = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    @property
    def from_private_message(self) -> bool:
        """Whether the source is one that only the caller sees."""
        source = self._interaction.message
        return source is not None and source.flags.ephemeral

    @property
    def is_user_install(self) -> bool:
        """The bot isn't in this server or conversation, and reaches it only by answering."""
        interaction = self._interaction
        member = interaction.is_guild_integration() or interaction.context.dm_channel
        return interaction.is_user_integration() and not member

    @property
    def can_edit_source(self) -> bool:
        """Discord allows it unless the first response was a new message."""
        kinds = discord.InteractionResponseType
        fitting = (None, kinds.deferred_message_update, kinds.message_update)
        return self._interaction.message is not None and self._interaction.response.type in fitting

    @property
    def _from_list(self) -> bool:
        data: Any = self._interaction.data
        return "values" in data

    def sent(self, message_id: int) -> Sent:
        """A message that this reply sent or edited, to be changed later."""
        return Sent(self._interaction.followup, message_id)

    def _start_deferring(self) -> None:
        async def defer() -> None:
            with suppress(discord.HTTPException):
                await self.defer()

        self._deferral = asyncio.create_task(defer())

    async def place_in_queue(self) -> AbstractAsyncContextManager[None]:
        """In a great rush the timers run late, so a move is acknowledged, and then it queues."""
        requests = self._interaction.client.requests
        busy = len(requests.in_progress) > BUSY
        if busy and self._deferral is None:
            self._timer.cancel()
            self._start_deferring()
        if self._deferral:
            await self._deferral
        return requests.queue if busy else nullcontext()

    async def defer(self, *, visibly: bool = False) -> None:
        """A command always shows that the bot is thinking, and a press only if asked to."""
        self._timer.cancel()
        async with self._lock:
            response = self._interaction.response
            thinking = (visibly and not self._from_list) or self._interaction.message is None
            if not response.is_done():
                await response.defer(ephemeral=True, thinking=thinking)
                self._thinking = thinking

    async def _send(self, page: layout.Page, private: bool) -> int:
        interaction = self._interaction
        self._timer.cancel()
        # After a new message as the first response, a list could no longer be reset.
        if self._from_list or page.upload > LARGE_UPLOAD:
            await self.defer()
        async with self._lock:
            if not interaction.response.is_done():
                sent = await interaction.response.send_message(**page.as_new(), ephemeral=private)
                self.forced_private |= sent.is_ephemeral() and not private
                return sent.message_id or 0
            placeholder = self._thinking
            if placeholder and private:
                filled = await interaction.edit_original_response(**page.as_edit())
                self._thinking = False
                return filled.id
            if placeholder:
                # The first follow-up would take the placeholder's place, and be private.
                await interaction.edit_original_response(content="Done.")
                self._thinking = False
            message: discord.WebhookMessage = await interaction.followup.send(
                **page.as_new(), ephemeral=private, wait=True
            )
            self.forced_private |= message.flags.ephemeral and not private
        if placeholder:
            with suppress(discord.HTTPException):  # only tidying
                await interaction.delete_original_response()
        return message.id

    async def send(self, screen: Screen | str, address: Address | None, *, private: bool) -> int:
        """Answer with a new message, and return its id."""
        most = USER_INSTALL_PAGES if self.is_user_install else None
        screen, private = _screen(screen), private or self.always_private
        if not private and (pointer := confinement.pointer(self._interaction)):
            screen, private = replace(screen, blocks=[*screen.blocks, pointer]), True
            self.forced_private = True
        message_id = await send_pages(screen, address, lambda p: self._send(p, private), most)
        if private or self.forced_private:
            self._interaction.client.recent.private[message_id] = self.sent(message_id)
        return message_id

    async def send_private(self, screen: Screen | str, address: Address | None = None) -> int:
        """Answer for the caller alone."""
        return await self.send(screen, address, private=True)

    async def send_public(self, screen: Screen | str) -> int:
        """Answer for everybody. A private source has done its job, and goes."""
        done = self.from_private_message and self.can_edit_source and not self.always_private
        if done:
            await self.defer()
        message_id = await self.send(screen, None, private=False)
        if done:
            await self.delete_source()
        return message_id

    async def delete_source(self) -> None:
        """Only tidying, so a failure is ignored."""
        if self.can_edit_source and not self._source_changed:
            await self.defer()
            self._source_changed = True
            with suppress(discord.HTTPException):
                await self._interaction.delete_original_response()

    async def change_source(self, upload: int = 0, **changes: Any) -> None:
        """Edit the source. `upload` is the size of the attachments among the changes."""
        self._timer.cancel()
        if upload > LARGE_UPLOAD:
            await self.defer()
        async with self._lock:
            if self._interaction.response.is_done():
                await self._interaction.edit_original_response(**changes)
            else:
                await self._interaction.response.edit_message(**changes)
        self._source_changed = True
        if (source := self._interaction.message) and source.flags.ephemeral:
            self._interaction.client.recent.private[source.id] = self.sent(source.id)

    async def rewrite_source(self, page: layout.Page) -> None:
        """Put a page in place of the source, without uploading again the pictures that it has."""
        source = self._interaction.message
        lighter = page.over(source) if source and not self._source_changed else page
        try:
            await self.change_source(lighter.upload, **lighter.as_edit())
        except discord.HTTPException as error:
            if error.status != 400 or not lighter.kept:
                raise
            # Another edit has removed one of them since the press.
            await self.change_source(page.upload, **page.as_edit())

    async def edit(self, screen: Screen | str, address: Address | None = None) -> None:
        """Put a screen in place of the source, or of the answer that was deferred."""
        most = USER_INSTALL_PAGES if self.is_user_install else None
        first, *rest = await layout.pages(_screen(screen), address, most)
        # A notice is a plain message, whose content must go before it can hold a screen.
        source = self._interaction.message
        cleared = {"content": None} if source and source.content else {}
        await self.change_source(first.upload, **cleared | first.as_edit())
        for page in rest:
            await self._send(page, self.from_private_message)

    async def reset_list(self) -> None:
        """A client doesn't send an option again while it is selected. Any edit clears that.

        The edit is empty, since the source may have changed since this interaction was made.
        """
        source = self._interaction.message
        if source is None or not self._from_list or self._source_changed:
            return
        # Discord doesn't document that an interaction can edit its source after opening a form.
        in_channel = None if self.from_private_message or self.is_user_install else source
        message = self._interaction.client.recent.private.get(source.id, in_channel)
        with suppress(discord.HTTPException):
            await (message.edit() if message and not self.can_edit_source else self.change_source())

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
