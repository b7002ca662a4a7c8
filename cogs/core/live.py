"""A match's live message, which alone has its controls, and each player's one private panel."""

import logging
from contextlib import suppress

import discord

from bot.client import Caravanserai, Interaction
from bot.sent import Sent
from bot.store.matches import Match, Place
from cogs.core import layout
from cogs.core.components import without_controls
from cogs.core.ids import Address
from cogs.core.reply import is_barred, reply_to
from rendering.core.screen import Screen

log = logging.getLogger(__name__)


def channel_of(bot: Caravanserai, place: Place) -> discord.PartialMessageable:
    """A channel to post in, without asking Discord for it."""
    return bot.get_partial_messageable(place.channel_id, guild_id=place.guild_id)


def here_and_below(interaction: Interaction) -> list[int]:
    """The ids of the interaction's channel, and then of its threads."""
    threads = getattr(interaction.channel, "threads", ())
    return [interaction.channel_id or 0, *(thread.id for thread in threads)]


def is_source(interaction: Interaction, match: Match) -> bool:
    """Whether the control that was used is on the match's live message."""
    return interaction.message is not None and interaction.message.id == match.message_id


def _find(bot: Caravanserai, match: Match) -> Sent | discord.PartialMessage | None:
    recent = bot.recent.live.get(match.id)
    if recent and recent.id == match.message_id:
        return recent
    if not match.message_id or match.place.private:
        return None
    return channel_of(bot, match.place).get_partial_message(match.message_id)


def keep_token(interaction: Interaction, match: Match, message_id: int | None) -> None:
    """Note that this interaction, which sent or edited the live message, can do so again."""
    assert message_id
    interaction.client.recent.live[match.id] = reply_to(interaction).sent(message_id)


async def edit(
    bot: Caravanserai, interaction: Interaction | None, match: Match, page: layout.Page
) -> bool:
    """Put a page in place of the live message. False if that is gone, or out of reach."""
    try:
        if interaction and is_source(interaction, match) and reply_to(interaction).can_edit_source:
            await reply_to(interaction).rewrite_source(page)
            keep_token(interaction, match, match.message_id)
        elif message := _find(bot, match):
            await message.edit(**page.as_edit())
        else:
            return False
    except discord.HTTPException as error:
        if not (is_barred(error) or error.status in (401, 413)):
            raise
        log.info("Game %s's live message can't be edited: %s", match.id, error)
        return False
    return True


async def retire(bot: Caravanserai, interaction: Interaction | None, match: Match) -> None:
    """Take the controls from what was the live message. If that fails, they refuse to act."""
    message = _find(bot, match)
    with suppress(discord.HTTPException):
        if interaction and interaction.message and is_source(interaction, match):
            changes = without_controls(interaction.message)
            if reply_to(interaction).can_edit_source:
                await reply_to(interaction).change_source(**changes)
            elif message:
                await message.edit(**changes)
        elif message:
            await message.edit(**without_controls(await message.fetch()))


async def hold_source(interaction: Interaction, match: Match) -> None:
    """Answer a press on the live message so that this interaction can still change it.

    It takes one more request, so it is done only where the channel can't be used for that.
    """
    reply = reply_to(interaction)
    unreachable = match.place.private or reply.is_user_install or reply.from_private_message
    if unreachable and is_source(interaction, match) and reply.can_edit_source:
        await reply.defer()
        keep_token(interaction, match, match.message_id)


async def _delete(sent: Sent | None, but: int | None) -> None:
    if sent and sent.id != but:
        with suppress(discord.HTTPException):  # they may have dismissed it
            await sent.delete()


async def close_panel(interaction: Interaction, match: Match) -> None:
    """Delete the caller's private panel and copy, which have done their job or are out of date."""
    reply, source, recent = reply_to(interaction), interaction.message, interaction.client.recent
    if reply.from_private_message and not is_source(interaction, match):
        await reply.delete_source()
    for kept in (recent.panels, recent.copies):
        await _delete(
            kept.pop((match.id, interaction.user.id), None), source.id if source else None
        )


async def _show_privately(
    interaction: Interaction, match: Match, screen: Screen, address: Address | None, in_place: bool
) -> Sent:
    reply, source = reply_to(interaction), interaction.message
    address = address or Address(match.id, match.position)
    in_place &= reply.from_private_message and not is_source(interaction, match)
    if source and in_place and reply.can_edit_source and not reply.announced:
        await reply.edit(screen, address)
        return reply.sent(source.id)
    await hold_source(interaction, match)
    return reply.sent(await reply.send_private(screen, address))


async def show_panel(
    interaction: Interaction,
    match: Match,
    screen: Screen,
    address: Address | None = None,
    *,
    keep_source: bool = False,
) -> None:
    """Show a screen to the caller alone, in place of their last panel for this match."""
    recent, source = interaction.client.recent, interaction.message
    key = match.id, interaction.user.id
    copy = recent.copies.get(key)
    keep_source |= bool(copy and source and copy.id == source.id)
    sent = await _show_privately(interaction, match, screen, address, not keep_source)
    before, recent.panels[key] = recent.panels.get(key), sent
    await _delete(before, sent.id)


async def show_copy(
    interaction: Interaction, match: Match, screen: Screen, address: Address
) -> None:
    """Show the live message's screen to a player who is elsewhere. Panels open beside it."""
    recent, key = interaction.client.recent, (match.id, interaction.user.id)
    sent = await _show_privately(interaction, match, screen, address, in_place=True)
    before, recent.copies[key] = recent.copies.get(key), sent
    await _delete(before, sent.id)
    await _delete(recent.panels.pop(key, None), sent.id)
