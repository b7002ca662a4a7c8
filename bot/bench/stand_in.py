"""Just enough of Discord's HTTP API for the benchmarks, on loopback in a process of its own.

The simulator that the tests use wraps every callback and keeps every message, so under load it
would be measured instead of the bot.
"""

import json
import multiprocessing
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from aiohttp import web

USER = {"id": "1", "username": "Caravanserai", "discriminator": "0", "avatar": None}
PUBLIC = "X-Public-Message"  # a header on the response, for the benchmark to check
_EPHEMERAL = 64
_APPLICATION = {
    "id": "1",
    "name": "Caravanserai",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}
_ids = count(1)


def message(body: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": str(next(_ids)),
        "channel_id": "1",
        "author": USER,
        "type": 0,
        "content": "",
        "flags": body.get("flags", 0),
        "components": body.get("components", []),
    }


async def _body(request: web.Request) -> Any:
    if request.content_type == "multipart/form-data":
        return json.loads(str((await request.post())["payload_json"]))
    return await request.json() if request.can_read_body else {}


async def _answer(request: web.Request) -> web.Response:
    path, body = request.path, await _body(request)
    answer: Any
    shown = None
    if path.endswith("/@me"):
        answer = USER if "/users/" in path else _APPLICATION
    elif path.endswith("/commands"):
        answer = []
    elif path.endswith("/callback"):
        answer = {"interaction": {"id": "1", "type": 3}}
        if body["type"] == 4:
            shown = message(body["data"])
            answer["interaction"]["response_message_id"] = shown["id"]
            answer["resource"] = {"type": 4, "message": shown}
    else:
        answer = shown = message(body)
    public = request.method == "POST" and shown and not shown["flags"] & _EPHEMERAL
    # With no charset, since discord.py compares the whole content type.
    headers = {"Content-Type": "application/json"} | ({PUBLIC: "1"} if public else {})
    return web.Response(body=json.dumps(answer).encode(), headers=headers)


def _serve(listener: socket.socket) -> None:
    app = web.Application(client_max_size=10 * 2**20)
    app.router.add_route("*", "/{path:.*}", _answer)
    web.run_app(app, sock=listener, print=None, access_log=None, backlog=1024)


@contextmanager
def stand_in() -> Iterator[str]:
    """Its address."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        context = multiprocessing.get_context("spawn")
        server = context.Process(target=_serve, args=(listener,), daemon=True)
        server.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()
            server.join()
