"""The real bot and its HTTP client, with interactions handed to it as the gateway would."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp
import discord
from msgspec import json

from bot.client import Caravanserai, create_bot
from bot.settings import Limits
from bot.stand_in import payloads
from bot.stand_in.payloads import Channel, Json
from bot.stand_in.server import redirected
from bot.store.matches import Match, Place, Seat
from games.core.game import Tagged
from games.core.notation import token


def _public(response: bytes) -> Json | None:
    """The message in one of Discord's responses, if everybody sees it."""
    body = json.decode(response) if response.startswith(b"{") else {}
    message: Json = body.get("resource", {}).get("message", body)
    return message if message.get("viewer") == 0 else None


@dataclass
class Timed:
    """One interaction. Times are seconds from its arrival."""

    arrived: float
    first_response: float = float("inf")
    done: float = float("inf")  # every message is sent, and noted as announced
    announced: bool = False  # a public message, new or edited, showed what came of it
    responses: list[bytes] = field(default_factory=list)  # Discord's, read only after the timing

    def public_messages(self) -> list[Json]:
        """Those that the bot sent or edited, in order."""
        return list(filter(None, map(_public, self.responses)))


# The tasks that answer an interaction inherit this from the one that delivered it.
_TIMED: ContextVar[Timed | None] = ContextVar("timed", default=None)


async def _note(_: object, __: object, got: aiohttp.TraceResponseChunkReceivedParams) -> None:
    if timed := _TIMED.get():
        if got.url.path.endswith("/callback"):
            timed.first_response = min(timed.first_response, time.perf_counter() - timed.arrived)
        timed.responses.append(got.chunk)


class Player:
    """A person, by default with a channel of their own and every permission."""

    def __init__(
        self, bot: Caravanserai, name: str = "Player", channel: Channel | None = None
    ) -> None:
        self.bot, self.id, self.channel = bot, payloads.snowflake(), channel or Channel()
        self.seat, self.permissions = Seat(self.id, name), discord.Permissions.all()
        self._live: Json | None = None  # the message with the latest controls of their game

    @property
    def place(self) -> Place:
        """Where they play."""
        return Place(None if self.channel.type == payloads.DM else payloads.GUILD, self.channel.id)

    async def interact(self, kind: int, data: Json, message: Json | None = None) -> Timed:
        """Deliver an interaction, and wait until the bot has finished with it."""
        person = payloads.user(self.id, self.seat.name)
        payload = payloads.interaction(kind, data, person, self.channel, self.permissions, message)
        loop, timed = asyncio.get_running_loop(), Timed(time.perf_counter())
        started: list[asyncio.Task[Any]] = []

        def start(loop: asyncio.AbstractEventLoop, work: Any, **named: Any) -> asyncio.Task[Any]:
            started.append(asyncio.Task(work, loop=loop, **named))
            return started[-1]

        mark = _TIMED.set(timed)
        loop.set_task_factory(start)
        self.bot._connection.parsers["INTERACTION_CREATE"](payload)
        loop.set_task_factory(None)
        _TIMED.reset(mark)
        for task in started:
            await task
        timed.done = time.perf_counter() - timed.arrived
        return timed

    async def command(self, name: str, /, **options: str | int | bool) -> Timed:
        """Run a slash command."""
        timed = await self.interact(2, payloads.command(name, **options))
        timed.announced = bool(timed.public_messages())
        return timed

    def _follow(self, timed: Timed, match_id: int, after: int) -> Timed:
        """Only controls for a later position announce a move: a refusal may be an edit too."""
        timed.announced = False
        for response in timed.responses:
            position = max(map(int, re.findall(rb":%d:(\d+):" % match_id, response)), default=-1)
            if position > after and (message := _public(response)):
                self._live, timed.announced, after = message, True, position
        return timed

    async def open(self, match: Match) -> Timed:
        """`/game status game:N`."""
        return self._follow(await self.command("game status", game=match.id), match.id, -1)

    async def play(self, match_id: int, position: int, move: Tagged) -> Timed:
        """Press a move's button on the game's latest message."""
        button = {"component_type": 2, "custom_id": f"move:{match_id}:{position}:{token(move)}"}
        return self._follow(await self.interact(3, button, self._live), match_id, position)


@asynccontextmanager
async def logged_in(database: Path, address: str) -> AsyncIterator[Caravanserai]:
    """The bot, logged in at a stand-in's address, and not connected to its gateway."""
    limits = Limits(requests_per_hour=10**9)  # still counted, but a long run must not reach it
    bot, trace = create_bot(database, limits=limits), aiohttp.TraceConfig()
    trace.on_response_chunk_received.append(_note)
    bot.http.http_trace = trace
    with redirected(address):
        async with bot:
            await bot.login(payloads.TOKEN)
            yield bot
