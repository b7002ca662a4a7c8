"""Putting a backup in the database's place. All checks are made on a copy, beforehand."""

import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.hosting.backup import put_in_place, scratch_file, stamp
from bot.hosting.lock import claim
from bot.hosting.verify import damaged_games, numbered, require_sound
from bot.store import schema, upkeep
from games.core.errors import Refusal

Watch = Callable[[list[int]], Iterable[int]]


@dataclass(frozen=True)
class Restored:
    games: int
    damaged: list[int]
    replaced: Path | None = None


def _beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)


def _prepare(backup: Path, staged: Path, allow_damaged: bool, watch: Watch) -> Restored:
    if not backup.is_file():
        raise Refusal(f"There is no file {backup}.")
    try:
        with upkeep.existing(backup, "ro") as db:
            require_sound(db, backup)
            upkeep.copy_to(db, staged)
        with upkeep.existing(staged) as db:
            schema.migrate(db, staged)
            games = upkeep.match_ids(db)
            damaged = damaged_games(db, watch(games))
    except sqlite3.Error as error:
        raise Refusal(f"{backup} can't be restored: {error}. Nothing was changed.") from error
    if damaged and not allow_damaged:
        raise Refusal(
            f"In {backup}, {numbered(damaged)} can't be replayed. Nothing was changed. Try "
            "another backup, or add --allow-damaged to restore this one as it is."
        )
    return Restored(len(games), damaged)


def check(backup: Path, folder: Path, allow_damaged: bool = False, watch: Watch = iter) -> Restored:
    with scratch_file(folder) as staged:
        return _prepare(backup, staged, allow_damaged, watch)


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
    backup: Path, database: Path, allow_damaged: bool = False, watch: Watch = iter
) -> Restored:
    database = database.resolve()
    if backup.resolve() == database:
        raise Refusal(f"{backup} is the database itself. Name a backup of it.")
    with claim(database), scratch_file(database.parent) as staged:
        found, kept = _prepare(backup, staged, allow_damaged, watch), None
        if database.exists():
            kept = _keep(database)
            # Buttons of the games that are now lost must never act on new ones.
            with (
                suppress(sqlite3.Error),
                upkeep.existing(database) as old,
                upkeep.existing(staged) as db,
            ):
                upkeep.skip_ids(db, upkeep.last_ids(old))
        # SQLite would apply the old file's journal to the new one, and ruin it.
        for ending in ("-wal", "-shm", "-journal"):
            _beside(database, ending).unlink(missing_ok=True)
        put_in_place(staged, database)
    return Restored(found.games, found.damaged, kept)
