"""Copying, checking and counting a whole database."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Literal

from bot.store.database import BUSY_SECONDS


def existing(path: Path, mode: Literal["ro", "rw"] = "rw") -> closing[Connection]:
    """Unlike `connect`, this neither creates the file nor changes its journal."""
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True))


def copy_to(db: Connection, target: Path) -> None:
    """One moment's state, as one file with no free pages. Writers don't wait for it."""
    db.execute("VACUUM INTO ?", (str(target),))


def faults(db: Connection) -> list[str]:
    found = [text for (text,) in db.execute("PRAGMA integrity_check(3)") if text != "ok"]
    orphaned = {row[0] for row in db.execute("PRAGMA foreign_key_check")}
    return found + [f"rows of {table} refer to rows that are missing" for table in sorted(orphaned)]


def columns(db: Connection) -> set[tuple[str, str]]:
    query = """SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c
        WHERE m.type = 'table' AND m.name NOT LIKE 'sqlite_%'"""
    return set(db.execute(query))


def match_ids(db: Connection, *, only_open: bool = False) -> list[int]:
    query = "SELECT id FROM matches WHERE status = 'open' OR NOT ? ORDER BY id"
    return [match_id for (match_id,) in db.execute(query, (only_open,))]


def last_ids(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))


def skip_ids(db: Connection, used: Mapping[str, int]) -> None:
    """New rows will be numbered after these."""
    for table, last in (dict(used) | last_ids(db)).items():
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        highest = max(last, used.get(table, 0))
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, highest))


def answers(db: Connection) -> None:
    db.execute("SELECT id FROM matches LIMIT 1").fetchall()


def census(db: Connection, now: float) -> dict[str, int]:
    row = db.execute(
        """SELECT (SELECT count(*) FROM matches WHERE status = 'open'),
            (SELECT count(*) FROM matches WHERE announced < entries AND status != 'abandoned'),
            (SELECT count(*) FROM timers WHERE due < ? OR attempts),
            (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size)""",
        (now - 60,),
    ).fetchone()
    names = ("open_games", "owed_announcements", "late_timers", "database_bytes")
    return dict(zip(names, row, strict=True))
