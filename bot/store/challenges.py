"""Challenges, and the public messages that they owe their channels."""

from dataclasses import astuple, dataclass, fields
from sqlite3 import Connection
from typing import Literal

UndoPolicy = Literal["unrevealed", "counted", "last-move", "none"]
Repeat = Literal["weekly", "monthly"]
PostKind = Literal["announcement", "results"]


@dataclass(frozen=True)
class Challenge:
    """A row of `challenges`. What the host chose comes first, and a repeat keeps that."""

    guild_id: int
    channel_id: int
    game: str
    difficulty: str
    forecast: bool
    undo: UndoPolicy
    repeat: Repeat | None
    zone: str
    anchor: float  # the series' first closing time
    default_pack: bool  # the host chose no pack
    closes_at: float
    pack: str = ""  # the pinned pack's hash
    rules_version: int = 0
    options: bytes = b""
    seed: int = 0
    salt: str = ""
    closed_at: float | None = None
    season: str | None = None
    follows: int | None = None  # the one before it in its series
    id: int = 0

    @property
    def closed(self) -> bool:
        """Its results are frozen, which may happen a moment after its closing time."""
        return self.closed_at is not None


_COLUMNS = [field.name for field in fields(Challenge)]


def _where(db: Connection, clause: str, *values: object) -> list[Challenge]:
    query = f"SELECT {', '.join(_COLUMNS)} FROM challenges WHERE {clause}"
    return [Challenge(*row) for row in db.execute(query, values)]


def load(db: Connection, challenge_id: int | None) -> Challenge | None:
    """A challenge by its number."""
    return next(iter(_where(db, "id = ?", challenge_id)), None)


def create(db: Connection, challenge: Challenge) -> Challenge:
    """Store a challenge under a new id, and owe its announcement."""
    values = astuple(challenge)[:-1]
    query = f"INSERT INTO challenges ({', '.join(_COLUMNS)}) VALUES ({'?, ' * len(values)} NULL)"
    (stored,) = _where(db, "id = ?", db.execute(query, values).lastrowid)
    _owe(db, stored.id, "announcement")
    return stored


def pack_of(db: Connection, challenge: Challenge) -> bytes:
    """The pack that it opened with."""
    query = "SELECT body FROM pinned_packs WHERE hash = ?"
    return bytes(db.execute(query, (challenge.pack,)).fetchone()[0])


def in_channel(db: Connection, channel_id: int) -> list[Challenge]:
    """Open ones first, and the newest first among them."""
    return _where(db, "channel_id = ? ORDER BY closed_at IS NULL DESC, id DESC", channel_id)


def in_season(db: Connection, channel_id: int, season: str) -> list[Challenge]:
    """Those that closed in a season, oldest first."""
    return _where(db, "channel_id = ? AND season = ? ORDER BY id", channel_id, season)


def successor(db: Connection, challenge_id: int) -> Challenge | None:
    """The next of its series, if that has opened."""
    return next(iter(_where(db, "follows = ?", challenge_id)), None)


def close(db: Connection, challenge_id: int, at: float, season: str) -> None:
    """Freeze the results, and owe them to the channel."""
    query = "UPDATE challenges SET closed_at = ?, season = ? WHERE id = ?"
    db.execute(query, (at, season, challenge_id))
    _owe(db, challenge_id, "results")


def stop_repeating(db: Connection, challenge_id: int) -> None:
    """Make it the last of its series."""
    db.execute("UPDATE challenges SET repeat = NULL WHERE id = ?", (challenge_id,))


def _owe(db: Connection, challenge_id: int, kind: PostKind) -> None:
    query = "INSERT INTO challenge_posts (challenge_id, kind) VALUES (?, ?)"
    db.execute(query, (challenge_id, kind))


def post(db: Connection, challenge_id: int, kind: PostKind) -> tuple[float | None, int | None]:
    """When a message was first tried, and its id once it is known to have arrived."""
    query = "SELECT tried_at, message_id FROM challenge_posts WHERE challenge_id = ? AND kind = ?"
    return db.execute(query, (challenge_id, kind)).fetchone() or (None, None)


def trying(db: Connection, challenge_id: int, kind: PostKind, at: float) -> None:
    """Note the first try at a message, which may arrive even if it seems to fail."""
    db.execute(
        """UPDATE challenge_posts SET tried_at = coalesce(tried_at, ?)
        WHERE challenge_id = ? AND kind = ?""",
        (at, challenge_id, kind),
    )


def posted(db: Connection, challenge_id: int, kind: PostKind, message_id: int) -> None:
    """Note that a message arrived."""
    query = "UPDATE challenge_posts SET message_id = ? WHERE challenge_id = ? AND kind = ?"
    db.execute(query, (message_id, challenge_id, kind))
