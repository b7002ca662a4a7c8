"""The lobby of any game with seats: its command, its message, and the thread for play."""

import logging
from contextlib import suppress
from functools import partial
from typing import Final

import discord
from discord import app_commands

from bot.client import Interaction
from bot.lobby import Lobby
from bot.store import lobbies
from bot.store.matches import Place
from cogs.core import announcing, flow, match_screens
from cogs.core.game_commands import AnyCommand
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.pack import choosing
from games.core.game import AnyGame
from games.core.seats import titled
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from rendering.core.words import clipped, counted, escape, listed, small

log = logging.getLogger(__name__)

WEEK: Final = 10080  # minutes: the longest that Discord leaves an idle thread unarchived


def lobby_command(game: AnyGame, description: str) -> AnyCommand:
    """The start command of a game that has `seating`."""

    @app_commands.command(name=game.command.split()[1], description=description)
    @app_commands.describe(pack=choosing.DESCRIPTION)
    @app_commands.autocomplete(pack=choosing.packs_for(game.id))
    async def start(interaction: Interaction, pack: choosing.PackName | None = None) -> None:
        bot, host = interaction.client, flow.seat_for(interaction.user)
        chosen = await choosing.chosen_pack(interaction, game.id, pack)
        await bot.matches.require_room(host)
        opened = await bot.lobbies.create(game, host, chosen, bot.now())
        await reply_to(interaction).send_public(_screen(opened))

    return start


def _call(lobby: Lobby, action: str, detail: str = "") -> Call:
    return Call("lobby", f"{lobby.id}:{action}:{detail}")


def _screen(lobby: Lobby) -> Screen:
    game, seating, noun = lobby.game, lobby.seating, lobby.seating.noun
    if not lobby.people:
        return Screen([f"Everybody left this {game.title} lobby. /{game.command} opens another."])
    lines = [
        f"## {game.title}\n{seating.size} seats. {seating.about}",
        small(f"Pack: {escape(clipped(lobby.pack.name, 100))}"),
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
    menus = Menu(f"Add a computer {noun}…", adding), Menu(f"Remove a computer {noun}…", removing)
    return Screen(["\n".join(lines), Row(buttons), *menus], seating.accent)


async def _thread(interaction: Interaction, lobby: Lobby) -> discord.Thread | None:
    """A new thread, or None where the bot may not create one or post in it."""
    allowed, message = interaction.app_permissions, interaction.message
    may = allowed.create_public_threads and allowed.send_messages_in_threads
    if not (may and message and isinstance(interaction.channel, discord.TextChannel)):
        return None
    name = f"{lobby.game.title}: {listed(seat.name for seat in lobby.seats if not seat.computer)}"
    try:
        return await message.create_thread(name=clipped(name, 100), auto_archive_duration=WEEK)
    except discord.HTTPException as error:
        log.info("No thread for lobby %s: %s", lobby.id, error)
        return None


class LobbyButtons(Cog):
    @route("lobby")
    async def press(self, interaction: Interaction, payload: str) -> None:
        lobby_id, action, detail = payload.split(":", 2)
        async with self.bot.lobbies.hold(int(lobby_id)) as lobby:
            if action != "join":
                lobby.admit(interaction.user.id)
            match action:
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
            await self.bot.lobbies.save(lobby)
            await reply_to(interaction).edit(_screen(lobby))

    async def _begin(self, interaction: Interaction, lobby: Lobby) -> None:
        await self.bot.matches.require_room(
            *lobby.seats
        )  # so that a refusal leaves no empty thread
        options, thread = lobby.fill(), await _thread(interaction, lobby)
        place = (
            Place(interaction.guild_id, thread.id) if thread else announcing.place_of(interaction)
        )
        close = partial(lobbies.close, lobby_id=lobby.id)
        match = await self.bot.matches.start(
            lobby.game.id, options, place, lobby.seats, pack=lobby.pack, along=close
        )
        flow.note_begun(interaction, match)
        players = listed(escape(titled(seat.name, seat.computer)) for seat in lobby.seats)
        where = f" Play is in {thread.mention}." if thread else ""
        begun = f"**{match_screens.title(match)}** has begun, with {players}.{where}"
        with suppress(discord.HTTPException):  # the game goes on without this notice
            await reply_to(interaction).edit(Screen([begun], lobby.seating.accent))
        async with flow.refereed(interaction, match.id) as referee:
            if thread:
                with suppress(discord.HTTPException):
                    for user_id in lobby.people:
                        await thread.add_user(discord.Object(user_id))
                with suppress(discord.HTTPException):
                    if referee.match.owed:
                        await announcing.announce_in_channel(self.bot, referee)
                    return
            await announcing.announce(interaction, referee)
