"""Challenges, and the messages that they owe their channels."""

from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection
from typing import Any, Literal

from bot.store import packs

UndoPolicy = Literal["counted", "last-move", "none"]
Repeat = Literal["weekly", "monthly"]
PostKind = Literal["announcement", "results"]


@dataclass(frozen=True)
class Terms:
    """What the host chose. A repeat keeps them."""

    guild_id: int
    channel_id: int
    game: str
    difficulty: str
    forecast: bool
    undo: UndoPolicy
    repeat: Repeat | None
    zone: str
    anchor: float


@dataclass(frozen=True)
class Draw:
    """What is new in each challenge of a series."""

    rules_version: int
    options: bytes
    seed: int
    salt: str
    closes_at: float


@dataclass(frozen=True)
class Challenge:
    terms: Terms
    draw: Draw
    id: int
    closed_at: float | None
    season: str | None
    follows: int | None  # the one before it in its series

    def is_open(self, now: float) -> bool:
        return self.closed_at is None and now < self.draw.closes_at


@dataclass(frozen=True)
class Post:
    tried_at: float | None
    message_id: int | None


_TERMS = "guild_id, channel_id, game, difficulty, forecast, undo, repeat, zone, anchor"
_DRAW = "rules_version, options, seed, salt, closes_at"
_SELECT = f"SELECT {_TERMS}, {_DRAW}, id, closed_at, season, follows FROM challenges"


def _challenge(row: tuple[Any, ...]) -> Challenge:
    terms = Terms(*row[:9])
    return Challenge(replace(terms, forecast=bool(terms.forecast)), Draw(*row[9:14]), *row[14:])


def load(db: Connection, challenge_id: int) -> Challenge | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (challenge_id,)).fetchone()
    return row and _challenge(row)


def create(
    db: Connection, terms: Terms, draw: Draw, pack: bytes, follows: int | None = None
) -> Challenge:
    values = (*astuple(terms), *astuple(draw), packs.pin(db, pack), follows)
    (challenge_id,) = db.execute(
        f"""INSERT INTO challenges ({_TERMS}, {_DRAW}, pack, follows)
        VALUES ({", ".join("?" * len(values))}) RETURNING id""",
        values,
    ).fetchone()
    _owe(db, challenge_id, "announcement")
    return Challenge(terms, draw, challenge_id, None, None, follows)


def pack_of(db: Connection, challenge_id: int) -> bytes:
    query = "SELECT body FROM challenges JOIN pinned_packs ON hash = pack WHERE id = ?"
    return bytes(db.execute(query, (challenge_id,)).fetchone()[0])


def in_channel(db: Connection, channel_id: int, limit: int, offset: int = 0) -> list[Challenge]:
    """Open ones first, and the newest first among them."""
    rows = db.execute(
        f"{_SELECT} WHERE channel_id = ? ORDER BY closed_at IS NULL DESC, id DESC LIMIT ? OFFSET ?",
        (channel_id, limit, offset),
    )
    return [_challenge(row) for row in rows]


def in_season(db: Connection, channel_id: int, season: str) -> list[int]:
    query = "SELECT id FROM challenges WHERE channel_id = ? AND season = ? ORDER BY id"
    return [challenge_id for (challenge_id,) in db.execute(query, (channel_id, season))]


def seasons(db: Connection, channel_id: int) -> list[str]:
    """The latest first."""
    rows = db.execute(
        """SELECT DISTINCT season FROM challenges WHERE channel_id = ? AND season IS NOT NULL
        ORDER BY season DESC""",
        (channel_id,),
    )
    return [season for (season,) in rows]


def successor(db: Connection, challenge_id: int) -> Challenge | None:
    row = db.execute(f"{_SELECT} WHERE follows = ?", (challenge_id,)).fetchone()
    return row and _challenge(row)


def close(db: Connection, challenge_id: int, at: float, season: str) -> None:
    query = "UPDATE challenges SET closed_at = ?, season = ? WHERE id = ?"
    db.execute(query, (at, season, challenge_id))
    _owe(db, challenge_id, "results")


def stop_repeating(db: Connection, challenge_id: int) -> None:
    db.execute("UPDATE challenges SET repeat = NULL WHERE id = ?", (challenge_id,))


def _owe(db: Connection, challenge_id: int, kind: PostKind) -> None:
    query = "INSERT INTO challenge_posts (challenge_id, kind) VALUES (?, ?)"
    db.execute(query, (challenge_id, kind))


def post(db: Connection, challenge_id: int, kind: PostKind) -> Post | None:
    query = "SELECT tried_at, message_id FROM challenge_posts WHERE challenge_id = ? AND kind = ?"
    row = db.execute(query, (challenge_id, kind)).fetchone()
    return row and Post(*row)


def trying(db: Connection, challenge_id: int, kind: PostKind, at: float) -> None:
    db.execute(
        """UPDATE challenge_posts SET tried_at = coalesce(tried_at, ?)
        WHERE challenge_id = ? AND kind = ?""",
        (at, challenge_id, kind),
    )


def posted(db: Connection, challenge_id: int, kind: PostKind, message_id: int) -> None:
    query = "UPDATE challenge_posts SET message_id = ? WHERE challenge_id = ? AND kind = ?"
    db.execute(query, (message_id, challenge_id, kind))
