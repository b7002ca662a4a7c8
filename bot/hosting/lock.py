"""One process to a database. The system holds the lock, so it ends when the process does."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from games.core.errors import Refusal


class InUse(Refusal):
    """Another process has the database."""


@contextmanager
def claim(database: Path) -> Iterator[None]:
    """A process may claim a database that it already has."""
    real = database.resolve()
    real.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(f"{real}.lock", thread_local=False, is_singleton=True, fallback_to_soft=False)
    try:
        # Long enough to outlast `caravan doctor`, which looks by taking the lock.
        lock.acquire(timeout=0.3)
    except Timeout:
        raise InUse(
            f"Another Caravanserai process is using {database}. Stop it first, or set "
            "CARAVAN_DATA to another folder."
        ) from None
    try:
        yield
    finally:
        lock.release()
