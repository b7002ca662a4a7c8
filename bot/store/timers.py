"""Things to do later. Set one in the transaction of the change that needs it."""

from dataclasses import dataclass
from sqlite3 import Connection

FIRST_RETRY, LONGEST_RETRY = 60, 3600


@dataclass(frozen=True)
class Timer:
    """The cog that handles its `kind` is called with it when it falls due."""

    id: int
    kind: str
    key: str
    due: float
    attempts: int


def schedule(db: Connection, kind: str, key: str, due: float) -> None:
    """There is one timer of a kind and key, so this moves any that is already set."""
    db.execute("INSERT OR REPLACE INTO timers (kind, key, due) VALUES (?, ?, ?)", (kind, key, due))


def cancel(db: Connection, kind: str, key: str) -> None:
    """Remove that timer, if it is set."""
    db.execute("DELETE FROM timers WHERE kind = ? AND key = ?", (kind, key))


def earliest(db: Connection) -> float | None:
    """When the first timer is due."""
    first: float | None = db.execute("SELECT min(due) FROM timers").fetchone()[0]
    return first


def due(db: Connection, now: float, limit: int) -> list[Timer]:
    """The timers whose time has come, oldest first."""
    query = "SELECT id, kind, key, due, attempts FROM timers WHERE due <= ? ORDER BY due LIMIT ?"
    return [Timer(*row) for row in db.execute(query, (now, limit))]


def stands(db: Connection, timer: Timer) -> bool:
    """False once it has been moved or cancelled."""
    return db.execute("SELECT 1 FROM timers WHERE id = ?", (timer.id,)).fetchone() is not None


def is_retrying(db: Connection, kind: str, key: str) -> bool:
    """Whether its handler has begun and not finished. Setting it again would lose its wait."""
    query = "SELECT 1 FROM timers WHERE kind = ? AND key = ? AND attempts"
    return db.execute(query, (kind, key)).fetchone() is not None


def done(db: Connection, timer: Timer) -> None:
    """By id, so that a timer which was set again meanwhile stays."""
    db.execute("DELETE FROM timers WHERE id = ?", (timer.id,))


def attempt(db: Connection, timer: Timer, now: float) -> None:
    """It falls due again after a wait, unless it is `done` by then."""
    wait = min(FIRST_RETRY << min(timer.attempts, 16), LONGEST_RETRY)
    query = "UPDATE timers SET attempts = attempts + 1, due = ? WHERE id = ?"
    db.execute(query, (now + wait, timer.id))
