"""Numbered migrations. The database's `user_version` says how many it has had."""

import sqlite3
from contextlib import closing
from pathlib import Path

from games.core.errors import Refusal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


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
    steps = "\n".join(file.read_text(encoding="utf-8") for file in MIGRATIONS[version:])
    # `executescript` commits whatever is open first, so the transaction is part of the script.
    with db:
        db.executescript(f"BEGIN IMMEDIATE;\n{steps}\nPRAGMA user_version = {latest};")
