"""Numbered migrations. The database's `user_version` says how many it has had."""

import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Literal

from games.core.errors import Refusal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*"))


def transaction(
    db: sqlite3.Connection, kind: Literal["DEFERRED", "IMMEDIATE"]
) -> sqlite3.Connection:
    """Begin one, for a `with` block to commit or roll back. IMMEDIATE takes the write lock."""
    db.execute(f"BEGIN {kind}")
    return db


def version_of(db: sqlite3.Connection) -> int:
    """How many migrations the database has had."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def known_version(db: sqlite3.Connection, path: Path) -> int:
    """The same, but a database from a later release is refused."""
    version, latest = version_of(db), len(MIGRATIONS)
    if version > latest:
        raise Refusal(
            f"{path} is from a newer release (schema {version}; this one knows {latest}). "
            "Upgrade Caravanserai, or restore a backup from before the upgrade."
        )
    return version


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Upgrade the database at `path`, after leaving a copy of it beside it."""
    if 0 < (version := known_version(db, path)) < len(MIGRATIONS):
        with closing(sqlite3.connect(path.with_name(f"{path.name}.schema-{version}.bak"))) as copy:
            db.backup(copy)
    upgrade(db)


def upgrade(db: sqlite3.Connection) -> None:
    """Apply all the migrations that the database lacks, or none."""
    if due := MIGRATIONS[version_of(db) :]:
        with transaction(db, "IMMEDIATE"):
            for file in due:
                apply(db, file)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def apply(db: sqlite3.Connection, migration: Path) -> None:
    """Run one migration in the open transaction, which `executescript` would commit."""
    if migration.suffix == ".py":
        import_module(f"bot.store.migrations.{migration.stem}").migrate(db)
        return
    statement = ""
    for part in migration.read_text(encoding="utf-8").split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""
