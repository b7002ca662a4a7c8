"""The real bot and its HTTP client, with interactions handed to it as the gateway would."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import aiohttp
from discord.http import Route

from bot.bench import stand_in
from bot.client import Caravanserai, create_bot
from bot.settings import Limits
from bot.store.matches import Match, Place, Seat
from games.core.notation import token

_GUILD = 1
_ids = count(10**15)


@dataclass
class Timed:
    """Seconds from the interaction's arrival."""

    arrived: float
    first_response: float = float("inf")
    done: float = float("inf")  # the message is sent, and noted as announced
    announced: bool = False  # the answer had a public message


# The tasks that answer an interaction inherit this from the one that delivered it.
_TIMED: ContextVar[Timed | None] = ContextVar("timed", default=None)


async def _note(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    if timed := _TIMED.get():
        timed.first_response = min(timed.first_response, time.perf_counter() - timed.arrived)
        timed.announced |= stand_in.PUBLIC in request.response.headers


class Player:
    """A person with a channel of their own."""

    def __init__(self, bot: Caravanserai) -> None:
        self.bot, self.id = bot, next(_ids)
        self.seat, self.place = Seat(self.id, "Player"), Place(_GUILD, next(_ids))

    async def _interact(self, kind: int, **fields: Any) -> Timed:
        user = stand_in.USER | {"id": str(self.id)}
        payload: Any = fields | {
            "id": str(next(_ids)),
            "application_id": "1",
            "type": kind,
            "token": f"t{next(_ids)}",
            "version": 1,
            "attachment_size_limit": 10 * 2**20,
            "guild_id": str(_GUILD),
            "channel": {"id": self.place.channel_id, "type": 0, "name": "table", "position": 0},
            "member": {"user": user, "roles": [], "flags": 0},
        }
        running, timed = asyncio.all_tasks(), Timed(time.perf_counter())
        mark = _TIMED.set(timed)
        self.bot._connection.parse_interaction_create(payload)
        _TIMED.reset(mark)
        await asyncio.gather(*asyncio.all_tasks() - running)
        timed.done = time.perf_counter() - timed.arrived
        return timed

    async def command(self, name: str, *options: dict[str, Any]) -> Timed:
        return await self._interact(
            2, data={"id": "1", "type": 1, "name": name, "options": options}
        )

    async def open(self, match: Match) -> Timed:
        """`/game status game:N`."""
        game = {"type": 4, "name": "game", "value": match.id}
        return await self.command("game", {"type": 1, "name": "status", "options": [game]})

    async def press(self, match_id: int, position: int, move: Any) -> Timed:
        button = {"component_type": 2, "custom_id": f"move:{match_id}:{position}:{token(move)}"}
        return await self._interact(3, data=button, message=stand_in.message({}))


@asynccontextmanager
async def logged_in(database: Path, address: str) -> AsyncIterator[Caravanserai]:
    """The bot, logged in at the stand-in's address. It never opens a gateway connection."""
    limits = Limits(requests_per_hour=10**9)  # still counted, but a long run must not reach it
    bot, trace = create_bot(database, limits=limits), aiohttp.TraceConfig()
    trace.on_request_end.append(_note)
    bot.http.http_trace = trace
    discord, Route.BASE = Route.BASE, address
    try:
        async with bot:
            await bot.login("benchmark")
            yield bot
    finally:
        Route.BASE = discord
