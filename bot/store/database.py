"""One SQLite file in WAL mode, with a thread that writes and a thread that reads.

A whole transaction is one call on the writer's thread. So no task can be cancelled half way
through one, or hold the write lock while it waits for the event loop.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

from bot.store import timers
from bot.store.schema import migrate
from games.core.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

BUSY_SECONDS = 5.0


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    return db


class _Lane:
    def __init__(self, path: Path, begin: str) -> None:
        self.db, self._begin = connect(path), begin
        self.thread = ThreadPoolExecutor(1, "store")

    def _transaction(self, work: Callable[[], T]) -> T:
        self.db.execute(self._begin)
        with self.db:
            return work()

    async def run(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.thread, self._transaction, work)

    def close(self) -> None:
        self.thread.shutdown()
        self.db.close()


class Database:
    _writer: _Lane
    _reader: _Lane

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lanes: list[_Lane] = []
        self._have_written: WeakSet[object] = WeakSet()
        # Told when the first timer is due, after each write, so no writer need wake the clock.
        self.on_timer: Callable[[float], None] = lambda due: None

    def open(self) -> None:
        if self._lanes:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._writer = _Lane(self.path, "BEGIN IMMEDIATE")
            migrate(self._writer.db, self.path)
            self._reader = _Lane(self.path, "BEGIN")
        except sqlite3.DatabaseError as error:
            raise Refusal(f"{self.path} can't be opened as a database: {error}.") from error
        self._lanes = [self._reader, self._writer]

    def close(self) -> None:
        while self._lanes:
            self._lanes.pop(0).close()

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *a: P.args, **k: P.kwargs
    ) -> T:
        return await self._reader.run(partial(query, self._reader.db, *a, **k))

    async def write(
        self, change: Callable[Concatenate[sqlite3.Connection, P], T], *a: P.args, **k: P.kwargs
    ) -> T:
        """All of `change` is on disk when this returns, or none of it is."""
        db = self._writer.db
        result, due = await self._writer.run(lambda: (change(db, *a, **k), timers.earliest(db)))
        self._have_written.add(asyncio.current_task())
        if due is not None:
            self.on_timer(due)
        return result

    def written_by_this_task(self) -> bool:
        """Each interaction is a task, so this says whether one that failed changed anything."""
        return asyncio.current_task() in self._have_written

    async def rewrite(self, up_to: float = inf) -> None:
        """Leave no trace of deleted rows in the -wal, nor in a database of up to so many bytes.

        `secure_delete` blanks a row, but not the stray copies that SQLite left when it moved the
        row between pages.
        """

        def work(db: sqlite3.Connection) -> None:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if db.execute(size).fetchone()[0] <= up_to:
                db.execute("VACUUM")
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise sqlite3.OperationalError("a reader is still using the -wal")

        await asyncio.get_running_loop().run_in_executor(self._writer.thread, work, self._writer.db)
