"""Reading files that people send, in a child process under caps on memory and time.

A decoder's memory goes back to the system, and a crash or a hang takes nothing else with it.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

from bot.locks import KeyedLocks
from bot.workers import OverCap, run_capped
from games.core.errors import Refusal

MIB = 2**20
MAX_BYTES = 50 * MIB  # the files of one upload together
MEMORY = 400 * MIB
SECONDS = 120

T = TypeVar("T")
Args = TypeVarTuple("Args")

_BY_PERSON = KeyedLocks()
_AT_ONCE = asyncio.Semaphore(4)  # bounds the host's memory


class Upload(NamedTuple):
    """A file's name and bytes."""

    name: str
    data: bytes


class Attachment(Protocol):
    """A file that hasn't been downloaded yet, as Discord offers it."""

    filename: str
    size: int

    async def read(self) -> bytes:
        """Download it."""


async def read_uploads(
    user_id: int, files: Sequence[Attachment], job: Callable[[list[Upload], *Args], T], *args: *Args
) -> T:
    """Download the files and run `job(uploads, *args)`, a top-level function, in a child process.

    One person's uploads are read in turn, and up to four people's side by side.
    """
    if sum(file.size for file in files) > MAX_BYTES:
        raise Refusal(f"That upload is over the limit of {MAX_BYTES // MIB} MiB.")
    async with _BY_PERSON[user_id], _AT_ONCE:  # before the download: a waiting one holds no memory
        uploads = [Upload(file.filename, await file.read()) for file in files]
        try:
            return await run_capped(job, uploads, *args, seconds=SECONDS, memory=MEMORY)
        except OverCap as error:
            raise Refusal("That took too much time or memory to read. Send less.") from error
