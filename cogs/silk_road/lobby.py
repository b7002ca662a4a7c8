"""The lobby's message and buttons, and the thread that a game begins in."""

import logging
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.client import Interaction
from bot.lobby import FILLER, Lobby
from bot.store import lobbies
from bot.store.matches import Place
from cogs.core import flow, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.silk_road.game import GAME
from games.silk_road.state import LEVELS, MAX_SEATS, MIN_SEATS
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from rendering.core.words import clipped, counted, escape, listed, small
from rendering.silk_road.presenter import ACCENT
from rendering.silk_road.words import titled

log = logging.getLogger(__name__)

ABOUT = {
    "easy": "Looks one step ahead, and makes slips",
    "normal": "Looks a market or two ahead",
    "hard": "Remembers who holds what, and searches further",
}
WEEK: Final = 10080  # minutes: the longest that Discord lets a thread lie quiet


def _call(lobby: Lobby, action: str, detail: str = "") -> Call:
    return Call("lobby", f"{lobby.id}:{action}:{detail}")


def screen(lobby: Lobby) -> Screen:
    if not lobby.people:
        return Screen(["Everybody left this Silk Road lobby. /silkroad start opens another."])
    lines = [
        f"## Silk Road\n{MIN_SEATS} to {MAX_SEATS} seats. No box is needed: the bot runs it all.",
        small(f"Pack: {escape(clipped(lobby.pack.name, 100))}"),
        *(
            f"{number}. {escape(titled(s.name, s.computer))}"
            for number, s in enumerate(lobby.seats, 1)
        ),
    ]
    if (short := MIN_SEATS - len(lobby.seats)) > 0:
        lines.append(
            "\n" + small(f"Begin now, and {counted(short, f'{FILLER} trader')} will join you.")
        )
    buttons = [
        Button("Begin", _call(lobby, "begin"), "success"),
        Button("Join", _call(lobby, "join"), "primary"),
        Button("Leave", _call(lobby, "leave")),
    ]
    levels = LEVELS if len(lobby.seats) < MAX_SEATS else ()
    adding = [Option(level.title(), _call(lobby, "add", level), ABOUT[level]) for level in levels]
    removing = [Option(s.name, _call(lobby, "remove", s.name)) for s in lobby.seats if s.computer]
    menus = Menu("Add a computer trader…", adding), Menu("Remove a trader…", removing)
    return Screen(["\n".join(lines), Row(buttons), *menus], ACCENT)


async def _thread(interaction: Interaction, lobby: Lobby) -> discord.Thread | None:
    """None wherever the bot may not make one, or couldn't play in it."""
    allowed, message = interaction.app_permissions, interaction.message
    may = allowed.create_public_threads and allowed.send_messages_in_threads
    if not (may and message and isinstance(interaction.channel, discord.TextChannel)):
        return None
    name = f"Silk Road: {listed(seat.name for seat in lobby.seats if not seat.computer)}"
    try:
        return await message.create_thread(name=clipped(name, 100), auto_archive_duration=WEEK)
    except discord.HTTPException as error:
        log.info("No thread for lobby %s: %s", lobby.id, error)
        return None


class SilkRoadLobby(Cog):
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
                    lobby.join(flow.seat_for(interaction.user))
                    await self.bot.matches.require_room(lobby.seats[-1])
                case "leave":
                    lobby.leave(interaction.user.id)
                case "add":
                    lobby.add_trader(detail)
                case "remove":
                    lobby.remove_trader(detail)
            await self.bot.lobbies.save(lobby)
            await reply_to(interaction).edit(screen(lobby))

    async def _begin(self, interaction: Interaction, lobby: Lobby) -> None:
        await self.bot.matches.require_room(*lobby.seats)  # before it has a thread
        options, thread = lobby.fill(), await _thread(interaction, lobby)
        place = Place(interaction.guild_id, thread.id) if thread else flow.place_of(interaction)
        close = partial(lobbies.close, lobby_id=lobby.id)
        match = await self.bot.matches.start(
            GAME.id, options, place, lobby.seats, pack=lobby.pack, along=close
        )
        flow.note_begun(interaction, match)
        players = listed(escape(titled(seat.name, seat.computer)) for seat in lobby.seats)
        where = f" Play is in {thread.mention}." if thread else ""
        begun = f"**{match_screens.title(match)}** has begun, with {players}.{where}"
        with suppress(discord.HTTPException):  # the game matters more than its notice
            await reply_to(interaction).edit(Screen([begun], ACCENT))
        async with flow.refereed(interaction, match.id) as referee:
            if thread:
                with suppress(discord.HTTPException):
                    for user_id in lobby.people:
                        await thread.add_user(discord.Object(user_id))
                with suppress(discord.HTTPException):
                    if referee.match.owed:
                        await flow.announce_in_channel(self.bot, referee)
                    return
            await flow.announce(interaction, referee)
