"""Scenes as PNG files. What is new is drawn on a thread, or in a rush by a worker process."""

import logging
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from time import monotonic

from cachetools import LRUCache
from msgspec import msgpack

from bot.batches import Batches
from bot.workers import Workers
from rendering.core.scene import Scene, render, render_if_ready

log = logging.getLogger(__name__)

BUSY = 100  # pictures in a minute
RUSH, RUSH_SECONDS = 5, 2  # so many pictures waiting are a rush, which lasts that long after
MOST_TOGETHER = 30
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


def _fill_cache(scenes: list[Scene]) -> None:
    _draw_here(scenes)


class _Drawer:
    """A thread answers one player sooner, but in a rush it fights the event loop for the GIL."""

    def __init__(self) -> None:
        self.worker: Workers | None = None
        self.warm: Future[None] = Future()
        self._latest: deque[tuple[float, Scene]] = deque(maxlen=BUSY)
        self._rush_until = 0.0

    def note(self, scene: Scene) -> None:
        """A busy bot starts the worker ahead of any rush, and fills its cache."""
        if self.worker is None:
            self._latest.append((monotonic(), scene))
            if len(self._latest) == BUSY and monotonic() - self._latest[0][0] < 60:
                _THREAD.submit(self._start, [each for _, each in self._latest])
                self._latest.clear()

    @property
    def in_a_rush(self) -> bool:
        return monotonic() < self._rush_until

    def _start(self, scenes: list[Scene]) -> None:
        try:
            worker = self.worker or Workers(1)
            self.worker, self.warm = worker, worker.submit(_fill_cache, scenes)
        except OSError as error:
            log.warning("No worker could be started to draw in a rush: %s", error)

    def draw(self, scenes: list[Scene]) -> list[bytes | Exception]:
        if len(scenes) >= RUSH:
            self._rush_until = monotonic() + RUSH_SECONDS
        if self.worker and self.warm.done() and self.in_a_rush:
            try:
                return self.worker.submit(_draw_here, scenes).result(MOST_SECONDS)
            except Exception:
                log.exception("The worker that draws failed, and will be replaced")
                self.worker = None
        return _draw_here(scenes)


_THREAD, _DRAWER = ThreadPoolExecutor(1, "render"), _Drawer()
_WAITING = Batches[Scene, bytes](_THREAD.submit, _DRAWER.draw, MOST_TOGETHER)


async def _draw(scene: Scene) -> bytes:
    # Handing a picture to the thread takes longer than pasting it together.
    if not _DRAWER.in_a_rush and (drawn := render_if_ready(scene)):
        return drawn
    return await _WAITING.do(scene)


async def png(scene: Scene) -> bytes:
    """The scene's picture."""
    _DRAWER.note(scene)
    key = type(scene), blake2b(msgpack.encode(scene)).digest()
    if (drawn := DRAWN.get(key)) is None:
        drawn = DRAWN[key] = await _draw(scene)
    return drawn
