"""Telling a match's players what is owed: in a new message if it is news, or else by an edit."""

import logging
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

import discord

from bot import catalogue
from bot.client import Caravanserai, Interaction
from bot.matches.referee import Referee
from bot.store.matches import Match, Place
from bot.tasks import alongside
from cogs.core import confinement, layout, live, match_screens, notifying
from cogs.core.reply import is_barred, reply_to, send_to_channel
from rendering.core.screen import Screen

log = logging.getLogger(__name__)

CHANNEL_CLOSED = (
    "The bot can't post in this game's own channel. You can play on from here, or run "
    "`/game move-here` in a channel that all its players can see."
)


def place_of(interaction: Interaction) -> Place:
    """The server and channel that an interaction came from. Private where play is confined."""
    parent_id = getattr(interaction.channel, "parent_id", None)
    private = confinement.applies(interaction)
    return Place(interaction.guild_id, interaction.channel_id or 0, private, parent_id)


def is_away(interaction: Interaction, match: Match) -> bool:
    """Whether the match stays in another channel. A lone player's otherwise follows them."""
    if interaction.channel_id == match.place.channel_id:
        return False
    threads = {thread.id for thread in getattr(interaction.channel, "threads", ())}
    below = match.place.parent_id == interaction.channel_id or match.place.channel_id in threads
    # Whoever has just given up the only other seat mustn't take the game with them.
    return match.people != (interaction.user.id,) or (below and not match.place.private)


def _nonce(match: Match, note: str) -> str | None:
    """The same for each try at one announcement, whatever process makes it."""
    if not match.owed:
        return None
    which = (match.place.channel_id, match.id, match.entries, match.moved_at, note)
    return sha256(repr(which).encode()).hexdigest()[:20]


async def _edit_live(bot: Caravanserai, interaction: Interaction | None, referee: Referee) -> bool:
    """Tell what is owed in the live message, unless it needs a new one."""
    match = referee.match
    if not match.owed or not match.message_id:
        return False
    news = await match_screens.is_news(referee)
    if news and not match.quiet:
        return False
    # The player may not have carried out the opponent's turn yet, so an edit goes on showing it.
    for since in [None] if news else [match.live_from, None]:
        screen, address = await match_screens.announcement(bot, referee, since=since)
        first, *rest = await layout.pages(screen, address)
        if not rest:
            if edited := await live.edit(bot, interaction, match, first):
                await referee.announced(match.place, match.message_id, address.first)
            return edited
    return False


async def announce_in_channel(bot: Caravanserai, referee: Referee, note: str = "") -> None:
    """Announce in the match's own channel, with no interaction to answer."""
    match = referee.match
    if note or not await _edit_live(bot, None, referee):
        screen, address = await match_screens.announcement(bot, referee, note)
        channel, nonce = live.channel_of(bot, match.place), _nonce(match, note)
        message_id = await send_to_channel(channel, screen, address, nonce=nonce)
        await referee.announced(match.place, message_id, address.first)
        await live.retire(bot, None, match)
    await notifying.send_due(bot, None, referee)


async def _answer_here(interaction: Interaction, referee: Referee, note: str, fresh: bool) -> None:
    bot, match, reply = interaction.client, referee.match, reply_to(interaction)
    here = place_of(interaction)
    if match.attempt and match.place.private:
        here = replace(here, private=True)
    receipt = await match_screens.receipt(referee) if interaction.message is None else None
    if here == match.place and not (note or fresh) and await _edit_live(bot, interaction, referee):
        if receipt and not reply.announced:  # a command needs an answer of its own
            await live.show_panel(interaction, match, receipt)
        elif not reply.announced:
            await live.close_panel(interaction, match)
        return
    if not match.attempt:
        note = "\n".join(filter(None, [confinement.pointer(interaction), note]))
    screen, address = await match_screens.announcement(bot, referee, note)
    if reply.from_private_message:
        await reply.defer()  # so that it can be changed or deleted afterwards
    await live.hold_source(interaction, match)
    if not reply.announced:  # first, so that no three messages ever have controls
        await live.close_panel(interaction, match)
    message_id = await reply.send(screen, address, private=here.private)
    async with alongside(referee.announced(here, message_id, address.first)):
        # After an edit of its own, the interaction's copy of the message is out of date.
        await live.retire(bot, None if reply.announced else interaction, match)
        live.keep_token(interaction, match, message_id)


async def _answer_away(
    interaction: Interaction, referee: Referee, note: str, everybody: bool
) -> None:
    """A private copy to play on from, while the live message stays where it is."""
    bot, match = interaction.client, referee.match
    screen, address = await match_screens.announcement(bot, referee, note)
    home = f"-# This game is in <#{match.place.channel_id}>: {match_screens.link(match)}"
    await live.show_copy(
        interaction, match, replace(screen, blocks=[home, *screen.blocks]), address
    )
    if reply_to(interaction).always_private:
        await referee.announced(match.place, match.message_id or 0, address.first)
    elif match.owed or everybody:
        try:
            await announce_in_channel(bot, referee, note if everybody else "")
        except discord.HTTPException as error:
            log.warning("Game %s stays owed in its channel: %s", match.id, error)
            if is_barred(error):
                await reply_to(interaction).send_private(CHANNEL_CLOSED)


async def announce(
    interaction: Interaction,
    referee: Referee,
    note: str = "",
    *,
    everybody: bool = False,
    fresh: bool = False,
) -> None:
    """Answer with all that is owed, or with a recap.

    A note is for the caller, unless it is for `everybody`. `fresh` asks for a new message.
    """
    match, reply = referee.match, reply_to(interaction)
    if everybody and match.computers_due:  # their moves will soon be edited over a note
        await send_to_players(interaction, match, match_screens.headed(match, Screen([note])))
        note = ""
    reply.unseen += (await referee.owed()).steps if match.owed and len(match.seats) > 1 else ()
    if is_away(interaction, match) or (reply.always_private and not match.place.private):
        await _answer_away(interaction, referee, note, everybody)
        reply.announced = True
    else:
        await _answer_here(interaction, referee, note, fresh)
        reply.announced = True
        await notifying.send_due(interaction.client, interaction, referee)
    waits = match.computers_due or match.paused
    if len(match.seats) > 1 and match.seats_of(interaction.user.id) and not waits:
        seat = referee.seat_of(interaction.user.id)
        seen = match_screens.bare_sight(match, await referee.state(), reply.unseen, seat)
        if screen := catalogue.presenter(match.game).private_screen(seen):
            await live.show_panel(interaction, match, screen)


async def send_to_players(interaction: Interaction, match: Match, screen: Screen) -> None:
    """Answer with news that isn't a move, where the match's players will see it."""
    reply = reply_to(interaction)
    if is_away(interaction, match):
        await reply.send_private(screen)
        with suppress(discord.HTTPException):  # /game status tells them the same
            await send_to_channel(live.channel_of(interaction.client, match.place), screen)
    else:
        await (reply.send_private if match.place.private else reply.send_public)(screen)
