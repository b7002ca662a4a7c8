"""From a person's move to the message that answers it. Game cogs need little else."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from msgspec import json

from bot import catalogue
from bot.client import Caravanserai, Interaction
from bot.matches.referee import Referee, Stale
from bot.store import matches as stored_matches
from bot.store.matches import Match, Seat
from cogs.core import confinement, live, match_screens, notifying, watching
from cogs.core.announcing import announce, announce_in_channel, is_away, place_of
from cogs.core.components import without_controls
from cogs.core.ids import Address
from cogs.core.notes import note_blocks
from cogs.core.reply import reply_to
from games.core.errors import Refusal
from games.core.notation import token
from games.core.timeline import seen_by
from rendering.core.screen import Block, Button, Call, Form, Row, Screen
from rendering.core.words import undirected

UNSEEN = "⚠️ Your last move was saved, and this is what came of it. The new command did nothing."


def seat_for(user: discord.abc.User) -> Seat:
    """A seat for a person, under the name that they show here."""
    return Seat(user.id, undirected(user.display_name))


def _stays_here(interaction: Interaction, match: Match) -> bool:
    """A game between people, or in a challenge's thread, goes on there whatever is confined."""
    at_home = interaction.channel_id == match.place.channel_id and not match.place.private
    return at_home and (len(match.people) > 1 or match.sealed)


def _not_theirs(match_id: int) -> Refusal:
    return Refusal(f"Game {match_id} isn't one of yours. /game list shows those.")


def _keep_secret(interaction: Interaction, referee: Referee) -> None:
    """A challenge's game answers its player alone, and aloud only in its own private thread."""
    if interaction.message is None and not referee.match.seats_of(interaction.user.id):
        raise _not_theirs(referee.match.id)  # anybody can type a number, so it names nobody
    referee.seat_of(interaction.user.id)
    reply_to(interaction).always_private = place_of(interaction) != referee.match.place


async def _show_current(interaction: Interaction, referee: Referee, stale: Stale) -> None:
    match, reply, source = referee.match, reply_to(interaction), interaction.message
    if match.owed and not interaction.client.matches.thinking[match.id].locked():
        await announce(interaction, referee)
        return
    if source and not source.flags.ephemeral and source.id < (match.message_id or 0):
        with suppress(discord.HTTPException):  # it kept its controls through some failure
            await reply.change_source(**without_controls(source))
    screen, address = await match_screens.recap(interaction.client, referee, f"⚠️ {stale}")
    show = live.show_copy if is_away(interaction, match) else live.show_panel
    await show(interaction, match, screen, address)


async def play_computers(bot: Caravanserai, match_id: int, interaction: Interaction | None) -> None:
    """Let the computers that are due play, and then announce all their moves together."""
    async with bot.matches.thinking[match_id]:
        try:
            while await bot.matches.play_computer(match_id):
                pass
        finally:
            async with bot.matches.referee(match_id) as referee:
                referee.overdue = False
                if referee.match.owed and interaction:
                    await announce(interaction, referee)
                elif referee.match.owed and not referee.match.place.private:
                    await announce_in_channel(bot, referee)


@asynccontextmanager
async def refereed(interaction: Interaction, match_id: int) -> AsyncIterator[Referee]:
    """The match, locked. A stale control is answered with the current position.

    Once the lock is released, any computers that are due play.
    """
    bot, reply = interaction.client, reply_to(interaction)
    async with bot.matches.referee(match_id) as referee:
        if _stays_here(interaction, referee.match):
            confinement.lift(interaction)
        if referee.match.sealed:
            _keep_secret(interaction, referee)
        referee.overdue &= not bot.matches.thinking[match_id].locked()
        before = referee.match
        try:
            yield referee
        except Stale as stale:
            if interaction.type is discord.InteractionType.modal_submit:
                raise  # so that the form comes back with what was typed
            await _show_current(interaction, referee, stale)
        else:
            at_home = interaction.channel_id == referee.match.place.channel_id
            if at_home and not reply.announced and bot.db.written_by_this_task():
                await notifying.send_due(bot, interaction, referee)
        finally:
            if referee.moved:
                reply.saved = "Your move is saved, so don't make it again."
    if referee.match.computers_due and (reply.announced or referee.match != before):
        await play_computers(bot, match_id, interaction if reply.announced else None)


async def _last_played(
    interaction: Interaction, games: Sequence[str], *, open_first: bool = True
) -> Match:
    """In this channel, or else in one of its threads."""
    channel_ids = live.here_and_below(interaction)
    matches = interaction.client.matches
    return await matches.current(interaction.user.id, channel_ids, games, open_first=open_first)


@asynccontextmanager
async def current(
    interaction: Interaction,
    games: Sequence[str] = (),
    match_id: int | None = None,
    *,
    open_first: bool = True,
    watch: bool = False,
) -> AsyncIterator[Referee]:
    """The caller's match of that number, or else the one that they last played here.

    A command that can correct a finished game turns `open_first` off. One that shows only what is
    public turns `watch` on, and may then get somebody else's match.
    """
    if match_id is None:
        try:
            match_id = (await _last_played(interaction, games, open_first=open_first)).id
        except Refusal:
            if not watch or (match_id := await watching.latest(interaction, games)) is None:
                raise
    async with refereed(interaction, match_id) as referee:
        match = referee.match
        seated = match.seats_of(interaction.user.id)
        if not (seated or (watch and await watching.may_watch(interaction, match))):
            raise _not_theirs(match_id)
        if games and match.game not in games:
            raise Refusal(f"Game {match_id} is {referee.game.title}, which has its own commands.")
        reply_to(interaction).about = match_screens.title(match)
        yield referee


def note_begun(interaction: Interaction, match: Match) -> None:
    """Should anything fail from here on, the apology says that the game exists."""
    reply_to(interaction).saved = f"Game {match.id} is saved, so don't start it again."


async def start_once(
    interaction: Interaction, game_id: str, options: object, seats: Sequence[Seat], pack: object
) -> Match:
    """A new match from a button. A second press gives the first one, if nobody has moved in it."""
    bot = interaction.client
    with suppress(Refusal):
        last = await _last_played(interaction, [game_id])
        deal, _ = await bot.db.read(stored_matches.deal_and_log, last.id)
        moved, _ = await bot.db.read(stored_matches.last_act, last.id, interaction.user.id)
        same = deal.pack == json.encode(pack) and len(last.people) == 1 and not last.attempt
        if same and last.status == "open" and not moved and not last.imported:
            return last
    return await bot.matches.start(game_id, options, place_of(interaction), seats, pack=pack)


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
    async with await reply_to(interaction).place_in_queue():
        await _play(interaction, referee, moves, position, confirmed)


async def _play(
    interaction: Interaction,
    referee: Referee,
    moves: Sequence[Any],
    position: int | None,
    confirmed: bool,
) -> None:
    user_id = interaction.user.id
    # A command has no position, so only this tells a retry after no answer from a second move.
    blind = position is None and not is_away(interaction, referee.match)
    if blind and await referee.owes_answer(user_id):
        referee.admit(user_id)
        await announce(interaction, referee, UNSEEN)
        return
    if referee.match.ranked and not confirmed and len(moves) == 1:
        view = await referee.view(referee.admit(user_id, position))
        if question := referee.game.confirmation(view, moves[0]):
            yes = Button("Yes", Call("sure", token(moves[0]), addressed=True), "danger")
            await live.show_panel(interaction, referee.match, Screen([question, Row([yes])]))
            return
    draw_ahead = partial(match_screens.draw_ahead, interaction.client)
    steps = await referee.play(user_id, moves, position, draw_ahead)
    if any(seen_by(referee.game, step.events, None) for step in steps):
        await announce(interaction, referee)
        return
    seen = await match_screens.sight(interaction.client, referee, steps, steps[0].seat)
    presenter = catalogue.presenter(referee.match.game)
    blocks: list[Block] = ["\n".join(presenter.history(seen)) or "Noted."]
    if interaction.message and presenter.quiet_panel:
        panel = presenter.panel(presenter.quiet_panel, seen)
        blocks += panel.blocks if isinstance(panel, Screen) else []
    await live.show_panel(
        interaction, referee.match, match_screens.headed(referee.match, Screen(blocks))
    )


async def open_panel(interaction: Interaction, referee: Referee, name: str) -> None:
    """Show one of the presenter's panels or forms to the caller."""
    if name in watching.PANELS and await watching.is_watcher(interaction, referee.match):
        await watching.show_panel(interaction, referee, name)
        return
    match, seat = referee.match, referee.seat_of(interaction.user.id)
    seen = await match_screens.sight(interaction.client, referee, (), seat)
    panel = catalogue.presenter(match.game).panel(name, seen)
    if isinstance(panel, Form):
        await reply_to(interaction).send_form(panel, Address(match.id, match.position))
    else:
        if name == "table":
            panel = replace(panel, blocks=[*panel.blocks, *await note_blocks(interaction, match)])
        panel = match_screens.headed(match, panel) if reply_to(interaction).about else panel
        await live.show_panel(interaction, match, panel)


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
