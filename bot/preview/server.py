"""The simulator's page, with our stylesheet and script, and a way to skip ahead.

It overrides private methods of simcord, whose version is pinned. The browser test covers them.
"""

import asyncio
from pathlib import Path

import simcord
from aiohttp import web
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._server import PreviewServer

from bot.preview.clock import Clock
from bot.when.durations import DAY, HOUR, WEEK

_ADDED = {"/preview.css": "phone.css", "/app.js": "phone.js"}
_SKIPS = {"hour": HOUR, "day": DAY, "week": WEEK}


class _Pictures(MediaWorker):
    """simcord starts a process for each picture, which a channel full of ours can't wait for."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        if not blob.startswith(b"\x89PNG"):
            return await super()._decode(key, blob, media_time)
        return await asyncio.to_thread(_process_media, blob, media_time)


class Server(PreviewServer):
    """Takes the place of a preview's own server, before the preview is entered."""

    def __init__(self, page: simcord.Preview, port: int, clock: Clock) -> None:
        super().__init__(page, port)
        self._clock = clock
        page._media_worker = _Pictures()

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if ours := _ADDED.get(request.path):
            response.text = f"{response.text}\n{Path(__file__).with_name(ours).read_text('utf-8')}"
        elif request.path.startswith("/fonts/"):  # tens of MB, whose names hold their versions
            response.headers["Cache-Control"] = f"max-age={WEEK}, immutable"
            del response.headers["Pragma"]
        return response

    async def _pages(self, request: web.Request) -> web.Response:
        # A new page starts where this one points, which was the newest message at start-up.
        if first := self.preview._python:
            first.target_id = first.window_end_id = None
        response: web.Response = await super()._pages(request)
        return response

    async def _action(self, request: web.Request) -> web.Response:
        if (skip := _SKIPS.get(request.query.get("skip", ""))) and self._authorized(request):
            await self._clock.catch_up(self.preview, skip)
            return web.json_response({"now": self.preview.env.now().isoformat()})
        async with self._clock.lock:
            response: web.Response = await super()._action(request)
        return response
