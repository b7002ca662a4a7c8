"""Putting a backup in the database's place. All checks are made on a copy, beforehand."""

import shutil
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from bot.hosting import deletions
from bot.hosting.backup import put_in_place, scratch_file, stamp
from bot.hosting.lock import claim
from bot.hosting.verify import Progress, Verified, copy_if_sound, numbered, verify
from bot.store import upkeep
from games.core.errors import Refusal


def _beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)


def _prepare(backup: Path, copy: Path, allow_damaged: bool, progress: Progress) -> Verified:
    if not backup.is_file():
        raise Refusal(f"There is no file {backup}.")
    copy_if_sound(backup, copy, "ro")
    found = verify(copy, progress)
    if found.damaged and not allow_damaged:
        raise Refusal(
            f"In {backup}, {numbered(found.damaged)} can't be replayed. Nothing was changed. Try "
            "another backup, or add --allow-damaged to restore this one as it is."
        )
    return found


def check(backup: Path, folder: Path, allow_damaged: bool, progress: Progress) -> Verified:
    """Make a restore's checks, on a copy in `folder`, and change nothing."""
    with scratch_file(folder) as copy:
        return _prepare(backup, copy, allow_damaged, progress)


def _keep(database: Path) -> Path:
    """Byte for byte, since it may be damaged, and with its -wal, which has its latest moves."""
    kept = _beside(database, f".replaced-{stamp()}.bak")
    for ending in ("-wal", ""):
        if _beside(database, ending).exists():
            with scratch_file(database.parent) as file:
                shutil.copyfile(_beside(database, ending), file)
                put_in_place(file, _beside(kept, ending))
    return kept


def restore(
    backup: Path, database: Path, backups: Path, allow_damaged: bool, progress: Progress
) -> tuple[Verified, int, Path | None]:
    """Returns what the backup held, how many people were erased again, and the old database."""
    database = database.resolve()
    if backup.resolve() == database:
        raise Refusal(f"{backup} is the database itself. Name a backup of it.")
    with claim(database), scratch_file(database.parent) as copy:
        found, kept = _prepare(backup, copy, allow_damaged, progress), None
        listed = deletions.file_for(database)
        deletions.merge((deletions.file_for(database, f) for f in (backups, backup.parent)), listed)
        erased = deletions.apply_again(copy, [listed], time.time())
        if database.exists():
            kept = _keep(database)
            # Buttons of the games that are now lost must never act on new ones.
            with (
                suppress(sqlite3.Error),
                upkeep.existing(database) as old,
                upkeep.existing(copy) as db,
            ):
                upkeep.skip_ids(db, upkeep.last_ids(old))
        # SQLite would apply the old file's journal to the new one, and ruin it.
        for ending in ("-wal", "-shm", "-journal"):
            _beside(database, ending).unlink(missing_ok=True)
        put_in_place(copy, database)
    return found, erased, kept
