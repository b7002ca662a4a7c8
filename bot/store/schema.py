"""Numbered migrations. The database's `user_version` says how many it has had."""

import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

from games.core.errors import Refusal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*"))


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def known_version(db: sqlite3.Connection, path: Path) -> int:
    version, latest = version_of(db), len(MIGRATIONS)
    if version > latest:
        raise Refusal(
            f"{path} is from a newer release (schema {version}; this one knows {latest}). "
            "Upgrade Caravanserai, or restore a backup from before the upgrade."
        )
    return version


def migrate(db: sqlite3.Connection, path: Path) -> None:
    version, latest = known_version(db, path), len(MIGRATIONS)
    if version == latest:
        return
    if version:
        with closing(sqlite3.connect(path.with_name(f"{path.name}.schema-{version}.bak"))) as copy:
            db.backup(copy)
    db.execute("BEGIN IMMEDIATE")
    with db:
        for file in MIGRATIONS[version:]:
            apply(db, file)
        db.execute(f"PRAGMA user_version = {latest}")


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
