"""The list of deletions, kept outside the database so that a restore can apply them again.

Each line is a deletion's random id and a hash of the person's id with it. It names nobody, but
can be matched against the people in a backup.
"""

import os
import re
import secrets
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection

from bot.store import personal, upkeep


def file_for(database: Path, folder: Path | None = None) -> Path:
    """The list beside a database, or its copy in a folder of backups."""
    return (folder or database.parent) / f"{database.name}.deletions"


def _mark(deletion: str, user_id: int) -> str:
    return sha256(f"{deletion}:{user_id}".encode()).hexdigest()


def _read(files: Iterable[Path]) -> dict[str, str]:
    texts = (file.read_text("ascii", "replace") for file in files if file.exists())
    return dict(re.findall(r"\b([0-9a-f]{32}) ([0-9a-f]{64})\b", "\n".join(texts)))


def _append(file: Path, marks: dict[str, str]) -> None:
    with file.open("a", encoding="ascii") as opened:
        # Each starts a line, in case a crash cut the last one short.
        opened.writelines(f"\n{deletion} {mark}" for deletion, mark in marks.items())
        opened.flush()
        os.fsync(opened.fileno())


def record(db: Connection, database: Path, user_id: int) -> None:
    """Call it last in the transaction that erases the person."""
    deletion = secrets.token_hex(16)
    personal.note_deletion(db, deletion)
    _append(file_for(database), {deletion: _mark(deletion, user_id)})


def merge(sources: Iterable[Path], target: Path) -> None:
    """Add to one list whatever only the others have."""
    known = _read([target])
    if new := {key: mark for key, mark in _read(sources).items() if key not in known}:
        _append(target, new)


def apply_again(copy: Path, lists: Iterable[Path], now: float) -> int:
    """Erase from a migrated backup everybody who has deleted their data since. Returns how many."""
    with upkeep.existing(copy) as db:
        had = personal.deletions(db)
        later = {key: mark for key, mark in _read(lists).items() if key not in had}
        gone = [
            user_id
            for user_id in (personal.everybody(db) if later else ())
            if any(_mark(key, user_id) == mark for key, mark in later.items())
        ]
        personal.erase_from_backup(db, gone, later, now)
    return len(gone)
