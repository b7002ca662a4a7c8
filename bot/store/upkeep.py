"""Copying, checking and counting a whole database."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Literal

from bot.store import schema
from games.core.errors import Refusal

Mode = Literal["ro", "rw"]

BUSY_SECONDS = 5.0
_BYTES = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


def existing(path: Path, mode: Mode = "rw") -> closing[Connection]:
    """Unlike `connect`, this neither creates the file nor changes its journal."""
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True))


def copy_to(db: Connection, target: Path) -> None:
    """One moment's state, as one file with no free pages. Writers don't wait for it."""
    db.execute("VACUUM INTO ?", (str(target),))


def rewrite(db: Connection, up_to: float) -> None:
    """Empty the -wal, and rebuild a database of up to so many bytes.

    `secure_delete` blanks a row, but not the stray copies that SQLite left when it moved the row
    between pages.
    """
    if db.execute(_BYTES).fetchone()[0] <= up_to:
        db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise sqlite3.OperationalError("a reader is still using the -wal")


def require_sound(db: Connection, path: Path) -> None:
    """Refuse a database that is cut short or corrupt, or lacks the tables of its schema."""
    try:
        version = schema.known_version(db, path)
        faults = [text for (text,) in db.execute("PRAGMA integrity_check(3)") if text != "ok"]
        orphaned = sorted({row[0] for row in db.execute("PRAGMA foreign_key_check")})
        page = db.execute("PRAGMA page_size").fetchone()[0]
    except sqlite3.OperationalError:
        raise  # locked or unreadable, which is no damage
    except sqlite3.DatabaseError as error:
        raise Refusal(f"{path} is damaged or cut short: {error}.") from error
    # SQLite reads zeros for the missing end of a page, and its own check may pass those.
    if path.stat().st_size % page:
        raise Refusal(f"{path} is cut short. If it was copied from elsewhere, copy it again.")
    if faults := faults + [f"rows of {table} refer to rows that are missing" for table in orphaned]:
        raise Refusal(f"{path} is damaged: {' '.join('; '.join(faults).split())}.")
    with closing(sqlite3.connect(":memory:")) as model:
        for step in schema.MIGRATIONS[:version]:
            schema.apply(model, step)
        if version < 1 or not columns(model) <= columns(db):
            raise Refusal(f"{path} isn't a Caravanserai database, or has lost some of its tables.")


def columns(db: Connection) -> set[tuple[str, str]]:
    """Every table and column, by name."""
    query = """SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c
        WHERE m.type = 'table' AND m.name NOT LIKE 'sqlite_%'"""
    return set(db.execute(query))


def match_ids(db: Connection, *, only_open: bool = False) -> list[int]:
    """In order."""
    query = "SELECT id FROM matches WHERE status = 'open' OR NOT ? ORDER BY id"
    return [match_id for (match_id,) in db.execute(query, (only_open,))]


def last_ids(db: Connection) -> dict[str, int]:
    """The highest id that each table has given out."""
    return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))


def skip_ids(db: Connection, used: Mapping[str, int]) -> None:
    """New rows will be numbered after these."""
    for table, last in (dict(used) | last_ids(db)).items():
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        highest = max(last, used.get(table, 0))
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, highest))


def ping(db: Connection) -> None:
    """The cheapest query that touches the file."""
    db.execute("SELECT id FROM matches LIMIT 1").fetchall()


def census(db: Connection, now: float) -> dict[str, int]:
    """The totals that `/metrics` gives."""
    row = db.execute(
        f"""SELECT (SELECT count(*) FROM matches WHERE status = 'open'),
            (SELECT count(*) FROM matches WHERE announced < entries AND status != 'abandoned'),
            (SELECT count(*) FROM timers WHERE due < ? OR attempts),
            ({_BYTES})""",
        (now - 60,),
    ).fetchone()
    names = ("open_games", "owed_announcements", "late_timers", "database_bytes")
    return dict(zip(names, row, strict=True))
