"""Just enough of Discord's API and gateway, on loopback, for a real `caravan run` to talk to."""

import asyncio
import base64
import json
import os
import signal
import socket
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from aiohttp import web

from tests.limits import Request, check_request, walk

APPLICATION = 123456789012345678
TOKEN = f"{base64.b64encode(str(APPLICATION).encode()).decode()}.G4bcde.{'made-up_' * 5}"
BOT = {"id": str(APPLICATION), "username": "Caravanserai", "discriminator": "0", "avatar": None}
ANN = BOT | {"id": "77", "username": "Ann"}

# The product has no setting that sends its token elsewhere, so the library is redirected here.
LAUNCH = """
import discord, sys, yarl
if sys.argv[1] != "preview":  # which has a simulator of its own
    discord.http.Route.BASE = "http://{0}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://{0}/socket")
{1}
from bot.cli import main
main()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def environment(folder, **settings):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CARAVAN_", "DISCORD_"))}
    ours = {"PYTHONPATH": str(Path(__file__).parents[2]), "CARAVAN_DATA": str(folder)}
    return kept | ours | {"DISCORD_TOKEN": TOKEN} | settings


def _json(value, status=200):
    # discord.py doesn't take a content type with a charset for JSON.
    return web.Response(body=json.dumps(value), status=status, content_type="application/json")


async def _contents(request):
    """Its JSON, and the sizes of its files by name."""
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, {}
    form = dict(await request.post())
    body = json.loads(form.pop("payload_json"))
    return body, {each.filename: len(each.file.read()) for each in form.values()}


class Running:
    def __init__(self, process):
        self.process, self.log = process, ""

    async def says(self, words):
        async with asyncio.timeout(60):
            while words not in self.log:
                line = await self.process.stdout.readline()
                assert line, self.log
                self.log += line.decode()

    async def ended(self):
        """The pipe closes only when the workers, which share it, have gone too."""
        async with asyncio.timeout(60):
            self.log += (await self.process.stdout.read()).decode()
            return await self.process.wait()


class Loopback:
    def __init__(self, folder):
        self.folder, self.commands, self.started = folder, [], []
        self.messages = asyncio.Queue()
        self._numbers, self._requests = count(1), []

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes([web.get("/socket", self._gateway), web.route("*", "/{_:.*}", self._api)])
        self._runner, port = web.AppRunner(app, access_log=None, shutdown_timeout=0.1), free_port()
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.address = f"127.0.0.1:{port}"
        return self

    async def __aexit__(self, *error):
        for running in self.started:
            with suppress(ProcessLookupError):
                os.killpg(running.process.pid, signal.SIGKILL)
            await running.ended()
        await self._runner.cleanup()
        for request in self._requests:
            check_request(request)

    async def caravan(self, *arguments, before="", **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", LAUNCH.format(self.address, before), *map(str, arguments)),
            cwd=self.folder,
            env=environment(self.folder, **settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self.started.append(Running(process))
        return self.started[-1]

    async def connected(self, **options):
        running = await self.caravan("run", **options)
        await running.says("has connected to Gateway")
        return running

    async def _api(self, request):
        path, (body, files) = request.path, await _contents(request)
        self._requests.append(Request(request.method, path, json.dumps(body), files))
        if path.startswith(("/interactions", "/webhooks", "/channels")):
            return self._message(body or {})
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if path.endswith("/commands"):
            if request.method == "PUT":
                ids = {"id": "1", "application_id": BOT["id"], "default_member_permissions": None}
                self.commands = [ids | each for each in body]
            return _json(self.commands)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://{self.address}/socket"
            return _json({"url": url, "shards": 1, "session_start_limit": limit})
        about = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
        return _json(BOT | about | {"owner": ANN, "bot_public": 0, "bot_require_code_grant": 0})

    def _message(self, body):
        if components := (body.get("data") or body).get("components"):
            self.messages.put_nowait(list(walk(components)))
        sent = {"id": "5", "channel_id": "9", "author": BOT, "content": "", "type": 0}
        return _json(sent | {"interaction": {"id": "1", "response_message_id": "5"}})

    async def _gateway(self, request):
        self.socket = gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in gateway:
            if frame.json()["op"] == 1:
                await gateway.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                resume = {"session_id": "s", "resume_gateway_url": f"ws://{self.address}/socket"}
                await self._send("READY", resume | {"user": BOT, "guilds": [], "shard": [0, 1]})
        return gateway

    async def _send(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self._numbers), "d": data})

    async def _interact(self, kind, data):
        await self._send(
            "INTERACTION_CREATE",
            {
                "id": str(next(self._numbers)),
                "application_id": BOT["id"],
                "type": kind,
                "token": "interaction-secret",
                "version": 1,
                "attachment_size_limit": 2**23,
                "user": ANN,
                "channel": {"id": "9", "type": 1, "recipients": [ANN]},
                "data": data,
            },
        )

    async def slash(self, name, **options):
        family, member = name.split()
        given = [{"name": key, "type": 4, "value": value} for key, value in options.items()]
        inner = [{"name": member, "type": 1, "options": given}]
        await self._interact(2, {"id": "1", "name": family, "type": 1, "options": inner})

    async def press(self, parts, label):
        button = next(part for part in parts if part.get("label") == label)
        await self._interact(3, {"custom_id": button["custom_id"], "component_type": 2})

    async def message(self):
        return await asyncio.wait_for(self.messages.get(), 60)
