"""Challenges, and the public messages that they owe their channels."""

from dataclasses import dataclass, fields, replace
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from msgspec import json, structs

from games.core.design import Design
from games.core.errors import Refusal

OTHER_GAME = "other"  # the `game` of a challenge that the bot doesn't run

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
    design: Design = Design()  # noqa: RUF009 - it is immutable
    id: int = 0

    @property
    def closed(self) -> bool:
        """Its results are frozen, which may happen a moment after its closing time."""
        return self.closed_at is not None

    def is_open(self, now: float) -> bool:
        """Whether a result can still be given."""
        return not self.closed and now < self.closes_at

    def with_design(self, **changes: Any) -> "Challenge":
        """A copy with some fields of its design changed."""
        return replace(self, design=structs.replace(self.design, **changes))


class ChallengePost(NamedTuple):
    """One of a challenge's two public messages."""

    tried_at: float | None = None  # of the first try, which may have arrived even if it failed
    message_id: int | None = None  # once it is known to have arrived
    outdated: int = 0  # how many changes it doesn't show yet


_COLUMNS = [field.name for field in fields(Challenge)]


def _where(db: Connection, clause: str, *values: object) -> list[Challenge]:
    query = f"SELECT {', '.join(_COLUMNS)} FROM challenges WHERE {clause}"
    rows = (dict(zip(_COLUMNS, row, strict=True)) for row in db.execute(query, values))
    return [Challenge(**row | _decoded(row)) for row in rows]


def _decoded(row: dict[str, Any]) -> dict[str, Any]:
    flags = {name: bool(row[name]) for name in ("forecast", "default_pack")}
    return {**flags, "design": json.decode(row["design"], type=Design)}


def _encoded(challenge: Challenge) -> dict[str, Any]:
    return vars(challenge) | {"design": json.encode(challenge.design).decode()}


def load(db: Connection, challenge_id: int | None) -> Challenge | None:
    """A challenge by its number."""
    return next(iter(_where(db, "id = ?", challenge_id)), None)


def existing(db: Connection, challenge_id: int) -> Challenge:
    """A challenge that a button or another row names."""
    if (challenge := load(db, challenge_id)) is None:
        raise Refusal(
            f"There is no challenge {challenge_id}. /challenge list shows this channel's."
        )
    return challenge


def update(db: Connection, challenge: Challenge) -> None:
    """Store a host's edits."""
    changes = ", ".join(f"{column} = :{column}" for column in _COLUMNS[:-1])
    db.execute(f"UPDATE challenges SET {changes} WHERE id = :id", _encoded(challenge))


def create(db: Connection, challenge: Challenge) -> Challenge:
    """Store a challenge under a new id, and owe its announcement."""
    slots = ", ".join(f":{column}" for column in _COLUMNS)
    query = f"INSERT INTO challenges ({', '.join(_COLUMNS)}) VALUES ({slots})"
    stored = existing(db, db.execute(query, _encoded(challenge) | {"id": None}).lastrowid or 0)
    _owe(db, stored.id, "announcement")
    return stored


def in_channel(db: Connection, channel_id: int) -> list[Challenge]:
    """Open ones first, and the newest first among them."""
    return _where(db, "channel_id = ? ORDER BY closed_at IS NULL DESC, id DESC", channel_id)


def in_season(db: Connection, channel_id: int, season: str) -> list[Challenge]:
    """Those that closed in a season, oldest first."""
    return _where(db, "channel_id = ? AND season = ? ORDER BY closed_at, id", channel_id, season)


def entered_by(db: Connection, user_id: int) -> list[Challenge]:
    """Every closed challenge of each channel in which a person has entered one, oldest first."""
    clause = """closed_at IS NOT NULL AND channel_id IN (SELECT channel_id FROM challenges
        JOIN challenge_attempts ON challenge_id = id WHERE user_id = ?) ORDER BY closed_at, id"""
    return _where(db, clause, user_id)


def awarding(db: Connection, role: int) -> list[Challenge]:
    """The closed challenges whose winner gets a role, the latest first."""
    clause = """closed_at IS NOT NULL AND json_extract(design, '$.winner_role') = ?
        ORDER BY closed_at DESC, id DESC"""
    return _where(db, clause, role)


def role_holders(db: Connection, role: int) -> set[int]:
    """Whom the bot has given a winner's role."""
    query = "SELECT user_id FROM challenge_winners WHERE role = ?"
    return {user_id for (user_id,) in db.execute(query, (role,))}


def set_role_holder(db: Connection, role: int, user_id: int, holds: bool) -> None:
    """Note that the bot gave a winner's role, or took it back."""
    db.execute("DELETE FROM challenge_winners WHERE role = ? AND user_id = ?", (role, user_id))
    if holds:
        db.execute("INSERT INTO challenge_winners VALUES (?, ?)", (role, user_id))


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


def post(db: Connection, challenge_id: int, kind: PostKind) -> ChallengePost:
    """How far one of its messages has got."""
    query = """SELECT tried_at, message_id, outdated FROM challenge_posts
        WHERE challenge_id = ? AND kind = ?"""
    return ChallengePost(*db.execute(query, (challenge_id, kind)).fetchone() or ())


def outdate(db: Connection, challenge_id: int) -> None:
    """Note that its messages, unless they are yet to be tried, no longer say what is so."""
    query = """UPDATE challenge_posts SET outdated = outdated + 1
        WHERE challenge_id = ? AND tried_at IS NOT NULL"""
    db.execute(query, (challenge_id,))


def refreshed(db: Connection, challenge_id: int, kind: PostKind, changes: int) -> None:
    """Note that a message shows so many more changes. Any made meanwhile are still owed."""
    query = "UPDATE challenge_posts SET outdated = outdated - ? WHERE challenge_id = ? AND kind = ?"
    db.execute(query, (changes, challenge_id, kind))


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
