"""The stand-in's HTTP API and gateway."""

import asyncio
import multiprocessing
import re
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from typing import Any

import yarl
from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route
from msgspec import json

from bot.stand_in import payloads
from bot.stand_in.payloads import Json, Token
from bot.stand_in.rules import Discord, Files, Refused

_APPLICATION = payloads.user() | {
    "owner": payloads.user(2, "Host"),
    "bot_public": False,
    "bot_require_code_grant": False,
    **dict.fromkeys(("name", "description", "icon", "verify_key"), ""),
}
_FILE_NAME = re.compile(r'filename="(.*)"')
_SESSIONS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}


def _response(value: object, status: int = 200) -> web.Response:
    if value is None:
        return web.Response(status=204)
    # discord.py takes a charset to mean that it isn't JSON, and a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.encode(value), status=status, headers=headers)


async def _contents(request: web.Request) -> tuple[Any, Files]:
    body = await request.read()
    if request.content_type != "multipart/form-data":
        return json.decode(body) if body else None, {}
    # aiohttp's own reader costs more than the bot's whole move, on cores that the two share.
    boundary = body[: body.index(b"\r\n")]
    payload, *files = (part.split(b"\r\n\r\n", 1) for part in body.split(boundary)[1:-1])
    sizes = {_FILE_NAME.findall(head.decode())[0]: len(data) - 2 for head, data in files}
    return json.decode(payload[1]), sizes


class StandIn(Discord):
    """Serves the rules of `Discord` over HTTP, with a gateway that a bot may connect to."""

    def __init__(self) -> None:
        super().__init__()
        self.address = ""
        self.upload_rate = float("inf")  # bytes a second
        self.rate_limited = 0  # so many of the next requests get a 429
        self.refusals: list[tuple[str, str, int]] = []  # the method, path and code, or 429
        self.on_request: Callable[[str, str, Any, Files], None] = lambda *request: None
        self.commands: list[Json] = []
        self.gateway = web.WebSocketResponse()
        self._sequence = count(1)

    def _route(
        self, method: str, path: str, query: Mapping[str, str], body: Any, files: Files
    ) -> Any:
        match path.strip("/").split("/"):
            case ["interactions", _, token, "callback"]:
                return self.respond(Token.read(token), body, files)
            case ["webhooks", _, token]:
                return self.follow_up(Token.read(token), body, files)
            case ["webhooks", _, token, "messages", which]:
                return self.on_answer(method, Token.read(token), which, body, files)
            case ["channels", channel, *rest]:
                return self._channel_route(method, int(channel), rest, query, body, files)
            case ["guilds", _, "members", user]:
                person = payloads.user(int(user), "Player")
                return {"user": person, "roles": [], "joined_at": None, "flags": 0}
            case ["users", "@me", "channels"]:
                return self.dm(int(body["recipient_id"])).payload()
            case ["users" | "applications", "@me"] | ["oauth2", "applications", "@me"]:
                return _APPLICATION
            case ["applications", application, "commands"]:
                if method == "PUT":
                    own = {"id": "1", "application_id": application}
                    self.commands = [own | {"default_member_permissions": None} | c for c in body]
                return self.commands
            case ["gateway", "bot"]:
                url = f"ws://{self.address}/socket"
                return {"url": url, "shards": 1, "session_start_limit": _SESSIONS}
        raise Refused(405, 0, "The stand-in has no such route")

    def _channel_route(
        self,
        method: str,
        channel: int,
        path: list[str],
        query: Mapping[str, str],
        body: Json,
        files: Files,
    ) -> object:
        match method, path:
            case _, []:
                return self.on_channel(method, channel, body)
            case "POST", ["messages"]:
                return self.post(channel, body, files)
            case "GET", ["messages"]:
                return self.history(channel, int(query.get("after", 0)), int(query["limit"]))
            case _, ["messages", message]:
                return self.on_message(method, channel, int(message), body, files)
            case "POST", ["messages", message, "threads"]:
                return self.start_thread(channel, int(message), body)
            case "POST", ["threads"]:
                return self.start_thread(channel, None, body)
            case "PUT", ["thread-members", user]:
                self.add_member(channel, int(user))
                return None
        raise Refused(405, 0, "The stand-in has no such route")

    async def _api(self, request: web.Request) -> web.Response:
        method, path, (body, files) = request.method, request.path, await _contents(request)
        self.on_request(method, path, body, files)
        await asyncio.sleep(sum(files.values()) / self.upload_rate)
        exempt = path.startswith(("/interactions", "/webhooks"))
        wait = 0.05 if self.rate_limited else 0 if exempt else self.wait_for_rate_limit()
        if wait:
            self.rate_limited = max(0, self.rate_limited - 1)
            self.refusals.append((method, path, 429))
            return _response({"message": "You are being rate limited.", "retry_after": wait}, 429)
        try:
            if not exempt and request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            return _response(self._route(method, path, request.query, body or {}, files))
        except Refused as error:
            self.refusals.append((method, path, error.code))
            return _response({"code": error.code, "message": error.message}, error.status)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        self.gateway = gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in gateway:
            if frame.json()["op"] == 1:
                await gateway.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                session = {"session_id": "s", "resume_gateway_url": f"ws://{self.address}/socket"}
                ready = {"user": payloads.user(), "guilds": [], "shard": [0, 1]}
                await self.dispatch("READY", session | ready)
        return gateway

    async def dispatch(self, event: str, data: Json) -> None:
        """Send an event to the bot that is connected to the gateway."""
        await self.gateway.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    def _application(self) -> web.Application:
        app = web.Application(client_max_size=4 * payloads.MAX_UPLOAD)
        app.add_routes([web.get("/socket", self._connect), web.route("*", "/{_:.*}", self._api)])
        return app

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        """Listen at `address`, on this event loop."""
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.address = f"127.0.0.1:{runner.addresses[0][1]}"
            yield self
        finally:
            await runner.cleanup()


def _serve(listener: socket.socket) -> None:
    web.run_app(StandIn()._application(), sock=listener, print=None, access_log=None, backlog=1024)


@contextmanager
def in_own_process() -> Iterator[str]:
    """Run a stand-in where its work isn't timed with the bot's, and yield its address."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        context = multiprocessing.get_context("spawn")
        server = context.Process(target=_serve, args=(listener,), daemon=True)
        server.start()
        try:
            yield f"127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()
            server.join()


@contextmanager
def redirected(address: str) -> Iterator[None]:
    """Point discord.py at a stand-in. No setting does this, so none can send a token elsewhere."""
    before = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY
    Route.BASE = f"http://{address}"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/socket")
    try:
        yield
    finally:
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = before
