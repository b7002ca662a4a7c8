"""Copies of a running database: on request, on a schedule, and rotated."""

import asyncio
import logging
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.hosting import deletions
from bot.hosting.verify import copy_if_sound
from bot.settings import Backups
from bot.when.durations import DAY, MINUTE
from games.core.errors import Refusal

log = logging.getLogger(__name__)

RETRY = 10 * MINUTE
_SCRATCH = ".caravan-partial-"


def stamp() -> str:
    """The time in UTC, for a file name that sorts by age."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3]


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A private, empty file on the same disk, so that it can be renamed into the folder."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for left in folder.glob(f"{_SCRATCH}*"):  # by a crash
        if left.stat().st_mtime < time.time() - DAY:
            shutil.rmtree(left, ignore_errors=True)
    with TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
        file = Path(scratch) / "copy.db"
        file.touch(0o600)
        yield file


def put_in_place(file: Path, target: Path) -> None:
    """Even after a power cut, the target is all of the file or what it was before."""
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())
    file.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def back_up(database: Path, target: Path) -> Path:
    """To a new file, or under a dated name in a folder."""
    if not database.is_file():
        raise Refusal(f"There is no database at {database} yet. Is CARAVAN_DATA right?")
    if target.is_dir():
        target /= f"{database.stem}-{stamp()}.db"
    if target.exists():
        raise Refusal(f"{target} already exists. Choose another name.")
    with scratch_file(target.parent) as file:
        copy_if_sound(database, file)
        put_in_place(file, target)
    return target


def copies(database: Path, folder: Path) -> list[Path]:
    """Oldest first. Files with any other name are the host's own."""
    dated = re.compile(rf"{re.escape(database.stem)}-\d{{8}}-\d{{6}}-\d{{3}}\.db")
    return sorted(file for file in folder.glob("*.db") if dated.fullmatch(file.name))


def last_backup(database: Path, folder: Path) -> float | None:
    """When the newest dated backup was made."""
    return max((file.stat().st_mtime for file in copies(database, folder)), default=None)


def back_up_and_rotate(database: Path, plan: Backups) -> Path:
    """Old copies go only once the new one has been checked."""
    plan.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    made = back_up(database, plan.folder)
    older = [file for file in copies(database, plan.folder) if file != made]
    for file in older[::-1][plan.keep - 1 :]:
        file.unlink(missing_ok=True)
    tidy(database, plan)
    return made


def tidy(database: Path, plan: Backups) -> None:
    """Copy the list of deletions to the backups, and expire what an upgrade or a restore kept."""
    if plan.folder.is_dir():
        deletions.merge([deletions.file_for(database)], deletions.file_for(database, plan.folder))
    ours = re.compile(rf"{re.escape(database.name)}\.(schema-\d+|replaced-[\d-]+)\.bak(-wal|-shm)?")
    for file in database.resolve().parent.iterdir():
        if ours.fullmatch(file.name) and file.stat().st_mtime < time.time() - plan.lifetime:
            file.unlink(missing_ok=True)


def _back_up_if_due(database: Path, plan: Backups) -> None:
    last = last_backup(database, plan.folder)
    # A copy dated in the future, by a clock that was wrong, must not put backups off.
    if plan.every and (last is None or abs(time.time() - last) >= plan.every):
        log.info("Backed up to %s", back_up_and_rotate(database, plan))
    else:
        tidy(database, plan)


async def keep_backing_up(database: Path, plan: Backups) -> None:
    """The newest copy says when the next is due, so restarts neither skip nor add one."""
    while True:
        wait = MINUTE
        try:
            await asyncio.to_thread(_back_up_if_due, database, plan)
        except (Refusal, OSError) as error:
            log.error("The scheduled backup failed, and will be tried again: %s", str(error))
            wait = RETRY
        await asyncio.sleep(wait)
