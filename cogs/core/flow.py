"""From a person's move to the message that answers it. Game cogs need little else."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

import discord

from bot import catalogue
from bot.client import Caravanserai, Interaction
from bot.matches.referee import Referee, Stale
from bot.store import matches as stored_matches
from bot.store.matches import Match, Place, Seat
from cogs.core import match_screens
from cogs.core.ids import Address
from cogs.core.reply import is_barred, reply_to, send_to_channel
from games.core.errors import Refusal
from games.core.notation import token
from games.core.timeline import seen_by
from rendering.core.screen import Button, Call, Form, Row, Screen

log = logging.getLogger(__name__)

CHANNEL_CLOSED = (
    "The bot can't post in this game's own channel. You can play on from here, or run "
    "`/game move-here` in a channel that all its players can see."
)
UNSEEN = "⚠️ Your last move was saved, and this is what came of it. The new command did nothing."


def place_of(interaction: Interaction) -> Place:
    """The server and channel that an interaction came from."""
    return Place(interaction.guild_id, interaction.channel_id or 0)


def seat_for(user: discord.abc.User) -> Seat:
    """A seat for a person, under the name that they show here."""
    return Seat(user.id, user.display_name)


def _keep_secret(interaction: Interaction, referee: Referee) -> None:
    """A challenge's game answers its player alone, and aloud only in its own private thread."""
    referee.seat_of(interaction.user.id)
    reply_to(interaction).always_private = place_of(interaction) != referee.match.place


@asynccontextmanager
async def refereed(interaction: Interaction, match_id: int) -> AsyncIterator[Referee]:
    """The match, locked. A stale control is answered with the current position."""
    async with interaction.client.matches.referee(match_id) as referee:
        if referee.match.sealed:
            _keep_secret(interaction, referee)
        try:
            yield referee
        except Stale as stale:
            if interaction.type is discord.InteractionType.modal_submit:
                raise  # so that the form comes back with what was typed
            if referee.match.owed:
                await announce(interaction, referee)
            else:
                screen, address = await match_screens.recap(
                    interaction.client, referee, f"⚠️ {stale}"
                )
                await reply_to(interaction).send_private(screen, address)
        finally:
            if referee.moved:
                reply_to(interaction).saved = "Your move is saved, so don't make it again."


async def _last_played(
    interaction: Interaction, games: Sequence[str], *, open_first: bool = True
) -> Match:
    """In this channel, or else in one of its threads."""
    threads = (thread.id for thread in getattr(interaction.channel, "threads", ()))
    channel_ids = [place_of(interaction).channel_id, *threads]
    matches = interaction.client.matches
    return await matches.current(interaction.user.id, channel_ids, games, open_first=open_first)


@asynccontextmanager
async def current(
    interaction: Interaction,
    games: Sequence[str] = (),
    match_id: int | None = None,
    *,
    open_first: bool = True,
) -> AsyncIterator[Referee]:
    """The caller's match of that number, or else the one that they last played here.

    A command that can correct a finished game turns `open_first` off.
    """
    if match_id is None:
        match_id = (await _last_played(interaction, games, open_first=open_first)).id
    async with refereed(interaction, match_id) as referee:
        match = referee.match
        if not match.seats_of(interaction.user.id):
            raise Refusal(f"Game {match_id} isn't one of yours. /game list shows those.")
        if games and match.game not in games:
            raise Refusal(f"Game {match_id} is {referee.game.title}, which has its own commands.")
        reply_to(interaction).about = match_screens.title(match)
        yield referee


def channel_of(bot: Caravanserai, place: Place) -> discord.PartialMessageable:
    """A channel to post in, without asking Discord for it."""
    return bot.get_partial_messageable(place.channel_id, guild_id=place.guild_id)


def _nonce(match: Match, note: str) -> str | None:
    """The same for each try at one announcement, whatever process makes it."""
    if not match.owed:
        return None
    which = (match.place.channel_id, match.id, match.entries, match.moved_at, note)
    return sha256(repr(which).encode()).hexdigest()[:20]


async def announce_in_channel(bot: Caravanserai, referee: Referee, note: str = "") -> None:
    """Announce in the match's own channel, with no interaction to answer."""
    await referee.let_computers_play()
    place = referee.match.place
    screen, address = await match_screens.announcement(bot, referee, note)
    screen, told = await match_screens.with_notice(bot, referee.match, screen)
    nonce = _nonce(referee.match, note)
    message_id = await send_to_channel(channel_of(bot, place), screen, address, nonce=nonce)
    await referee.announced(place, message_id, told)


def _is_away(interaction: Interaction, match: Match) -> bool:
    return len(match.people) > 1 and interaction.channel_id != match.place.channel_id


async def announce(
    interaction: Interaction, referee: Referee, note: str = "", *, everybody: bool = False
) -> None:
    """Answer with all that is owed, or with a recap. A lone player's game follows them about.

    A note is for the caller, unless it is for `everybody`.
    """
    await referee.let_computers_play()
    bot, match, reply = interaction.client, referee.match, reply_to(interaction)
    screen, address = await match_screens.announcement(bot, referee, note)
    private_screen = await match_screens.private_screen(referee, interaction.user.id)
    if _is_away(interaction, match):
        await reply.send_private(screen, address)
        try:
            if match.owed or everybody:
                await announce_in_channel(bot, referee, note if everybody else "")
        except discord.HTTPException as error:
            log.warning("Game %s stays owed in its channel: %s", match.id, error)
            if is_barred(error):
                await reply.send_private(CHANNEL_CLOSED)
    else:
        screen, told = await match_screens.with_notice(bot, match, screen)
        send = reply.send_private if match.place.private else reply.send_public
        message_id = await send(screen, address)
        if reply.always_private and not match.place.private:
            await referee.announced(match.place, match.message_id or 0)
        else:
            here = replace(place_of(interaction), private=match.place.private)
            await referee.announced(here, message_id, told)
    if private_screen:
        await reply.send_private(private_screen, address)


async def send_to_players(interaction: Interaction, match: Match, screen: Screen) -> None:
    """Answer with news that isn't a move, where the match's players will see it."""
    reply = reply_to(interaction)
    if _is_away(interaction, match):
        await reply.send_private(screen)
        with suppress(discord.HTTPException):  # /game status tells them the same
            await send_to_channel(channel_of(interaction.client, match.place), screen)
    else:
        await (reply.send_private if match.place.private else reply.send_public)(screen)


def note_begun(interaction: Interaction, match: Match) -> None:
    """Should anything fail from here on, the apology says that the game exists."""
    reply_to(interaction).saved = f"Game {match.id} is saved, so don't start it again."


async def begin(interaction: Interaction, match: Match) -> None:
    """Announce a match that has just been stored."""
    note_begun(interaction, match)
    async with refereed(interaction, match.id) as referee:
        # The outbox may have come by since the match was stored; then this is a recap.
        await announce(interaction, referee)


async def play(
    interaction: Interaction,
    referee: Referee,
    moves: Sequence[Any],
    position: int | None = None,
    *,
    confirmed: bool = False,
) -> None:
    """Make the caller's moves, all or none, and announce what came of them."""
    await reply_to(interaction).defer_if_busy()
    user_id = interaction.user.id
    # A command has no position, so only this tells a retry after no answer from a second move.
    blind = position is None and not _is_away(interaction, referee.match)
    if blind and await referee.owes_answer(user_id):
        referee.admit(user_id)
        await announce(interaction, referee, UNSEEN)
        return
    if referee.match.ranked and not confirmed and len(moves) == 1:
        view = await referee.view(referee.admit(user_id, position))
        if question := referee.game.confirmation(view, moves[0]):
            yes = Button("Yes", Call("sure", token(moves[0]), addressed=True), "danger")
            address = Address(referee.match.id, referee.match.position)
            await reply_to(interaction).send_private(Screen([question, Row([yes])]), address)
            return
    steps = await referee.play(user_id, moves, position)
    if any(seen_by(referee.game, step.events, None) for step in steps):
        await announce(interaction, referee)
        return
    seen = await match_screens.sight(interaction.client, referee, steps, steps[0].seat)
    lines = catalogue.presenter(referee.match.game).history(seen)
    noted = Screen(["\n".join(lines) or "Noted."])
    await reply_to(interaction).send_private(match_screens.headed(referee.match, noted))


async def open_panel(
    interaction: Interaction, referee: Referee, name: str, in_place: bool = False
) -> None:
    """Show one of the presenter's panels or forms to the caller."""
    match, reply = referee.match, reply_to(interaction)
    seen = await match_screens.sight(
        interaction.client, referee, (), referee.seat_of(interaction.user.id)
    )
    panel: Screen | Form = catalogue.presenter(match.game).panel(name, seen)
    address = Address(match.id, match.position)
    if isinstance(panel, Form):
        await reply.send_form(panel, address)
    else:
        panel = match_screens.headed(match, panel) if reply.about else panel
        await (reply.edit if in_place else reply.send_private)(panel, address)


async def read_only(interaction: Interaction, games: Sequence[str]) -> Referee | None:
    """The match that a command would mean, for autocomplete, which can neither wait nor fail."""
    matches, number = interaction.client.matches, interaction.namespace.game
    try:
        match = await (
            interaction.client.db.read(stored_matches.load, number)
            if isinstance(number, int)
            else _last_played(interaction, games)
        )
        if match is None or (games and match.game not in games):
            return None
        referee = matches.read_only(match)
        referee.seat_of(interaction.user.id)
        await referee.state()
    except Refusal:
        return None
    return referee


async def callers_view(interaction: Interaction, games: Sequence[str]) -> Any | None:
    """The caller's view of that match."""
    referee = await read_only(interaction, games)
    return await referee.view(referee.seat_of(interaction.user.id)) if referee else None
