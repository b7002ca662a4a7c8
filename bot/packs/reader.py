"""Reading uploads away from the event loop.

Pictures, zips and workbooks are read one upload at a time, each in a process of its own. So a
decoder's memory goes back to the system, and a crash or a hang takes nothing else with it.
"""

import asyncio
import faulthandler
import multiprocessing
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Protocol

from bot.packs import files, limits
from bot.packs.entries import Reading
from bot.packs.files import Photos, Upload
from bot.packs.sheet import Grid
from games.core.errors import BadPack

_LIGHT = 32 * 1024  # bytes of text that aren't worth a process


class Attached(Protocol):
    filename: str
    size: int

    @property
    def read(self) -> Callable[[], Awaitable[bytes]]: ...


def _in_time(uploads: list[Upload], game: str | None, grid: Grid | None) -> Reading | Photos:
    faulthandler.dump_traceback_later(limits.READING_SECONDS, exit=True)
    return files.read(uploads, game, grid)


def _apart(uploads: list[Upload], game: str | None, grid: Grid | None) -> Reading | Photos:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            return process.submit(_in_time, uploads, game, grid).result()
        except BrokenExecutor as error:
            raise BadPack(
                "That took too much time or memory to read. Send less at once."
            ) from error


class Reader:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def read(
        self, attached: Sequence[Attached], game: str | None, grid: Grid | None
    ) -> Reading | Photos:
        limits.require_bytes("That upload", sum(a.size for a in attached), limits.UPLOAD_BYTES)
        async with self._turn:  # before the download, so that waiting uploads hold no memory
            uploads = [Upload(each.filename, await each.read()) for each in attached]
            light = all(files.is_text(data) and len(data) <= _LIGHT for _, data in uploads)
            return await asyncio.to_thread(files.read if light else _apart, uploads, game, grid)
