"""One SQLite file in WAL mode, with an aiosqlite connection that writes and one that reads.

A whole transaction is one call on a connection's thread. So no task can be cancelled half way
through one, or hold the write lock while it waits for the event loop. Changes that queue up
share a commit, since a disk syncs only so often.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar
from weakref import WeakSet

import aiosqlite
from aiosqlite.core import _STOP_RUNNING_SENTINEL

from bot.batches import Batches
from bot.store import schema, timers, upkeep
from games.core.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

MOST_TOGETHER = 50  # changes in one commit


def connect(path: Path) -> sqlite3.Connection:
    """A connection whose commits survive a power cut, and whose deletions overwrite."""
    db = sqlite3.connect(path, upkeep.BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    return db


class _Connection(aiosqlite.Connection):
    """Takes a whole function at a time, and starts and stops with no event loop.

    It uses aiosqlite's private members, so the version is pinned and has a contract test.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__(lambda: db, iter_chunk_size=64)
        self._connection = db
        self._thread.daemon = True  # a program that never closes the database can still exit
        self._thread.start()

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result

    def submit(self, work: Callable[[], object]) -> None:
        """Queue a call that reports nothing to the event loop."""
        if self._connection is None:
            raise ValueError("The database is closed.")
        self._tx.put_nowait((None, work))

    def stop(self) -> None:
        # aiosqlite's own reports to the event loop, which may be closed or not yet running.
        self._tx.put_nowait((None, lambda: _STOP_RUNNING_SENTINEL))

    def finish(self) -> None:
        """Wait for the calls that are queued, and close."""
        db, self._connection = self._conn, None
        self.stop()
        self._thread.join()
        db.close()


@dataclass
class _Write(Generic[T]):
    change: Callable[[sqlite3.Connection], T]
    synced: bool = True
    one_match: bool = False


def _undone_alone(db: sqlite3.Connection, write: _Write[T]) -> T | Exception:
    db.execute("SAVEPOINT change")
    outcome: T | Exception
    try:
        outcome = write.change(db)
    except Exception as error:
        if not db.in_transaction:  # as on a full disk, which undoes the earlier changes too
            raise
        db.execute("ROLLBACK TO change")
        outcome = error
    db.execute("RELEASE change")
    return outcome


class Database:
    """Runs the store's functions, each of which takes a `sqlite3.Connection` first."""

    _writer: _Connection
    _reader: _Connection
    _writes: Batches[_Write[Any], Any]

    def __init__(self, path: Path) -> None:
        self.path = path
        self.version = 0  # rises with each commit that may have changed any match
        self._is_open = False
        self._have_written: WeakSet[object] = WeakSet()
        # Told when the first timer is due, after each write, so no writer need wake the clock.
        self.on_timer: Callable[[float], None] = lambda due: None

    def open(self) -> None:
        """Create or migrate the file. It needs no event loop, and does nothing a second time."""
        if self._is_open:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            writer = connect(self.path)
            schema.migrate(writer, self.path)
            self._writer, self._reader = _Connection(writer), _Connection(connect(self.path))
            self._writes = Batches(
                self._writer.submit, partial(self._commit, writer), MOST_TOGETHER
            )
        except sqlite3.DatabaseError as error:
            raise Refusal(f"{self.path} can't be opened as a database: {error}.") from error
        self._is_open = True
        self.version += 1

    def close(self) -> None:
        """Finish the transactions that are queued, and end both threads."""
        if self._is_open:
            self._is_open = False
            self._reader.finish()
            self._writer.finish()

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *a: P.args, **k: P.kwargs
    ) -> T:
        """All of `query` sees one moment's state, and waits for no writer."""

        def work(db: sqlite3.Connection) -> T:
            with schema.transaction(db, "DEFERRED"):
                return query(db, *a, **k)

        return await self._reader.call(work)

    async def write(
        self, change: Callable[Concatenate[sqlite3.Connection, P], T], *a: P.args, **k: P.kwargs
    ) -> T:
        """All of `change` is on disk when this returns, or none of it is."""
        return await self._write(_Write(lambda db: change(db, *a, **k)))

    async def write_to_match(
        self, change: Callable[[sqlite3.Connection], T], *, synced: bool = True
    ) -> T:
        """A `write` that changes no match but one, whose lock the caller holds.

        Unsynced, a power cut before the next `write` may undo it. A crash can't.
        """
        return await self._write(_Write(change, synced, one_match=True))

    async def _write(self, write: _Write[T]) -> T:
        result: T
        result, due = await self._writes.do(write)
        self._have_written.add(asyncio.current_task())
        if due is not None:
            self.on_timer(due)
        return result

    def _commit(self, db: sqlite3.Connection, writes: list[_Write[Any]]) -> list[Any]:
        """Each change's exception, or its result and when the first timer is due."""
        db.execute(f"PRAGMA synchronous = {'FULL' if any(w.synced for w in writes) else 'NORMAL'}")
        try:
            with schema.transaction(db, "IMMEDIATE"):
                alone = len(writes) == 1
                outcomes = [w.change(db) if alone else _undone_alone(db, w) for w in writes]
                due = timers.earliest(db)
        finally:
            self.version += not all(each.one_match for each in writes)
        return [each if isinstance(each, Exception) else (each, due) for each in outcomes]

    def written_by_this_task(self) -> bool:
        """Each interaction is a task, so this says whether one that failed changed anything."""
        return asyncio.current_task() in self._have_written

    async def rewrite(self, up_to: float = inf) -> None:
        """Leave no trace of deleted rows in the -wal, nor in a database of up to so many bytes."""
        await self._writer.call(lambda db: upkeep.rewrite(db, up_to))
