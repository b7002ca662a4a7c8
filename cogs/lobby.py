"""The lobby of any game with seats: its command, its message, and the thread for play."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from bot.client import Caravanserai, Interaction
from bot.lobby import Lobby, computer_seat
from bot.store import lobbies, timers
from bot.store.lobbies import Posted
from bot.store.matches import Place, Seat
from bot.store.timers import Timer
from cogs.core import announcing, confinement, flow, layout, live, match_screens, threads
from cogs.core.game_commands import AnyCommand, start_game
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, timer
from cogs.pack import choosing
from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.seats import titled
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from rendering.core.words import clipped, counted, escape, listed, small

log = logging.getLogger(__name__)


async def open_lobby(
    interaction: Interaction,
    game: AnyGame,
    pack: object,
    message: Callable[[Lobby], Screen] | None = None,
) -> None:
    """Answer with a new lobby that has the caller in it. `message` replaces the usual screen."""
    bot, host = interaction.client, flow.seat_for(interaction.user)
    confinement.require_public(interaction)
    await bot.matches.require_room(host)
    opened = await bot.lobbies.create(game, host, pack, bot.now())
    async with bot.lobbies.hold(opened.id) as lobby:
        screen = (message or _screen)(lobby)
        await _save(interaction, lobby, await reply_to(interaction).send_public(screen))


async def start_alone(
    interaction: Interaction, game: AnyGame, pack: object, levels: Sequence[str], seed: int | None
) -> None:
    """Start a game against computer players. Only such a game may have a chosen seed."""
    seats = [flow.seat_for(interaction.user)]
    assert game.seating
    for level in levels:
        seats.append(computer_seat(game.seating, level, seats))
    await start_game(interaction, game.id, game.seating.options([None, *levels]), pack, seed, seats)


def lobby_command(game: AnyGame, description: str) -> AnyCommand:
    """The start command of a game that has `seating`."""

    @app_commands.command(name=game.command.split()[1], description=description)
    @app_commands.describe(pack=choosing.DESCRIPTION)
    @app_commands.autocomplete(pack=choosing.packs_for(game.id))
    async def start(interaction: Interaction, pack: choosing.PackName | None = None) -> None:
        await open_lobby(interaction, game, await choosing.chosen_pack(interaction, game.id, pack))

    return start


async def close_with_notice(bot: Caravanserai, lobby: Lobby, reason: str) -> None:
    """Close a lobby that the caller holds, and put the reason in place of its message."""
    await bot.db.write(lobbies.close, lobby.id)
    if posted := lobby.stored.posted:
        (page,) = await layout.pages(_closed(lobby, reason))
        channel = live.channel_of(bot, Place(posted.guild_id, posted.channel_id))
        with suppress(discord.HTTPException):  # its buttons say that it has closed
            message = channel.get_partial_message(posted.message_id)
            await message.edit(content=None, **page.as_edit())  # an invitation has content


async def _save(interaction: Interaction, lobby: Lobby, message_id: int) -> None:
    """Store a lobby that the caller holds, with where its message is."""
    lobby.stored.posted = Posted(interaction.guild_id, interaction.channel_id or 0, message_id)
    await interaction.client.lobbies.save(lobby, interaction.client.now())


async def leavers(interaction: Interaction, lobby: Lobby) -> list[Seat]:
    """Those who have left the server. Where the bot isn't a member itself, it can't tell."""
    guild, gone = interaction.client.get_guild(interaction.guild_id or 0), []
    for seat in lobby.seats:
        if guild and seat.user_id not in (None, interaction.user.id):
            try:
                await guild.fetch_member(seat.user_id or 0)
            except discord.NotFound:
                gone.append(seat)
    return gone


def _closed(lobby: Lobby, reason: str) -> Screen:
    return Screen([f"{reason} /{lobby.game.command} opens another."])


def _call(lobby: Lobby, action: str, detail: str = "") -> Call:
    return Call("lobby", f"{lobby.id}:{action}:{detail}")


def _screen(lobby: Lobby, note: str = "") -> Screen:
    game, seating, noun = lobby.game, lobby.seating, lobby.seating.noun
    if not lobby.people:
        return _closed(lobby, f"Everybody left this {game.title} lobby.")
    lines = [
        f"## {game.title}\n{seating.size} seats. {seating.about}",
        small(f"Pack: {escape(clipped(lobby.pack.name, 100))}. It closes after an idle week."),
        *(f"{n}. {escape(titled(s.name, s.computer))}" for n, s in enumerate(lobby.seats, 1)),
    ]
    if seating.filler and (short := seating.fewest - len(lobby.seats)) > 0:
        fillers = counted(short, f"{seating.filler} {noun}")
        lines.append("\n" + small(f"Begin now, and {fillers} will join you."))
    buttons = [
        Button("Begin", _call(lobby, "begin"), "success"),
        Button("Join", _call(lobby, "join"), "primary"),
        Button("Leave", _call(lobby, "leave")),
    ]
    adding = [
        Option(level.title(), _call(lobby, "add", level), seating.descriptions.get(level, ""))
        for level in game.computer_levels
        if len(lobby.seats) < seating.most
    ]
    removing = [Option(s.name, _call(lobby, "remove", s.name)) for s in lobby.seats if s.computer]
    removing += [
        Option(s.name, _call(lobby, "bar", str(s.user_id)), "Only the opener can remove a person")
        for s in lobby.seats
        if s.user_id in lobby.people[1:]
    ]
    menus = Menu(f"Add a computer {noun}…", adding), Menu("Remove a player…", removing)
    return Screen(["\n".join(lines), note, Row(buttons), *menus], seating.accent)


async def _thread(interaction: Interaction, lobby: Lobby) -> discord.Thread | None:
    """A new thread, or None where the bot may not create one or post in it."""
    allowed, message = interaction.app_permissions, interaction.message
    may = allowed.create_public_threads and allowed.send_messages_in_threads
    if not (may and message and isinstance(interaction.channel, discord.TextChannel)):
        return None
    name = f"{lobby.game.title}: {listed(seat.name for seat in lobby.seats if not seat.computer)}"
    try:
        return await message.create_thread(
            name=clipped(name, 100), auto_archive_duration=threads.ARCHIVE_AFTER
        )
    except discord.HTTPException as error:
        log.info("No thread for lobby %s: %s", lobby.id, error)
        return None


class LobbyButtons(Cog):
    @route("lobby")
    async def press(self, interaction: Interaction, payload: str) -> None:
        lobby_id, action, detail = payload.split(":", 2)
        confinement.lift(interaction)  # it opened before play was confined
        async with self.bot.lobbies.hold(int(lobby_id)) as lobby:
            if action != "join":
                lobby.admit(interaction.user.id)
            note = ""
            match action:
                case "begin" if gone := await leavers(interaction, lobby):
                    lobby.seats[:] = [seat for seat in lobby.seats if seat not in gone]
                    names = listed(escape(seat.name) for seat in gone)
                    note = f"⚠️ {names} left the server. Press Begin again to play without them."
                case "begin":
                    await self._begin(interaction, lobby)
                    return
                case "join":
                    lobby.add(flow.seat_for(interaction.user))
                    await self.bot.matches.require_room(lobby.seats[-1])
                case "leave":
                    lobby.leave(interaction.user.id)
                case "add":
                    lobby.add_computer(detail)
                case "remove":
                    lobby.remove_computer(detail)
                case "bar":
                    lobby.remove_person(int(detail), by=interaction.user.id)
            assert interaction.message
            await _save(interaction, lobby, interaction.message.id)
            await reply_to(interaction).edit(_screen(lobby, note))

    @timer(lobbies.TIMER)
    async def lapse(self, fired: Timer) -> None:
        with suppress(Refusal):  # it has closed already
            async with self.bot.lobbies.hold(int(fired.key)) as lobby:
                if await self.bot.db.read(timers.stands, fired):
                    await close_with_notice(
                        self.bot, lobby, f"This {lobby.game.title} lobby has lapsed."
                    )

    async def _begin(self, interaction: Interaction, lobby: Lobby) -> None:
        # First, so that a refusal leaves no empty thread.
        await self.bot.matches.require_room(*lobby.seats)
        options, thread = lobby.fill(), await _thread(interaction, lobby)
        place = announcing.place_of(interaction)
        if thread:
            place = Place(place.guild_id, thread.id, parent_id=place.channel_id)
        closing = partial(lobbies.close, lobby_id=lobby.id)
        match = await self.bot.matches.start(
            lobby.game.id, options, place, lobby.seats, pack=lobby.pack, along=closing
        )
        flow.note_begun(interaction, match)
        players = listed(escape(titled(seat.name, seat.computer)) for seat in lobby.seats)
        where = f" Play is in {thread.mention}." if thread else ""
        begun = f"**{match_screens.title(match)}** has begun, with {players}.{where}"
        with suppress(discord.HTTPException):  # the game goes on without this notice
            await reply_to(interaction).edit(Screen([begun], lobby.seating.accent))
        async with flow.refereed(interaction, match.id) as referee:
            if thread:
                for user_id in lobby.people:
                    with suppress(discord.HTTPException):  # the thread is public, so they can join
                        await thread.add_user(discord.Object(user_id))
                with suppress(discord.HTTPException):
                    if referee.match.owed:
                        await announcing.announce_in_channel(self.bot, referee)
                    return
            await announcing.announce(interaction, referee)
