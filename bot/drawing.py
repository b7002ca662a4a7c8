"""Scenes as PNG files, drawn off the event loop: on a thread, or in a rush by a worker process."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import blake2b

from cachetools import LRUCache
from msgspec import msgpack

from bot.batches import Batches
from bot.workers import Workers
from rendering.core.scene import Scene, render

log = logging.getLogger(__name__)

RUSH, MOST_TOGETHER = 5, 30  # pictures waiting
MOST_SECONDS = 30  # for a worker's batch, before the thread draws it instead
# An edit of the live message mostly shows the same pictures again. The size is in bytes.
DRAWN: LRUCache[tuple[type, bytes], bytes] = LRUCache(12 * 2**20, getsizeof=len)


def _draw_here(scenes: list[Scene]) -> list[bytes | Exception]:
    drawn: list[bytes | Exception] = []
    for scene in scenes:
        try:
            drawn.append(render(scene))
        except Exception as error:
            drawn.append(error)
    return drawn


@cache
def _worker() -> Workers:
    return Workers(1)


def _draw(scenes: list[Scene]) -> list[bytes | Exception]:
    """A thread answers one player sooner, but in a rush it fights the event loop for the GIL."""
    if len(scenes) >= RUSH:
        try:
            return _worker().submit(_draw_here, scenes).result(MOST_SECONDS)
        except Exception:
            log.exception("The worker that draws failed, and will be replaced")
            _worker().shutdown(wait=False)
            _worker.cache_clear()
    return _draw_here(scenes)


_THREAD, _WAITING = ThreadPoolExecutor(1, "render"), Batches[Scene, bytes](_draw, MOST_TOGETHER)


async def png(scene: Scene) -> bytes:
    """The scene's picture."""
    key = type(scene), blake2b(msgpack.encode(scene)).digest()
    if (drawn := DRAWN.get(key)) is None:
        drawn = await asyncio.get_running_loop().run_in_executor(_THREAD, _WAITING.add(scene))
        DRAWN[key] = drawn
    return drawn
