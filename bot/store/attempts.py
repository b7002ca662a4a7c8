"""People's attempts at challenges. Each is a match, with a record that the close freezes."""

import hmac
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.challenges import Challenge, UndoPolicy
from games.core.contest import Outcome


class Entrant(NamedTuple):
    """A person, with their name in the server and their account's."""

    user_id: int
    name: str
    handle: str


@dataclass(frozen=True)
class Attempt:
    """A row of `challenge_attempts`."""

    user_id: int
    number: int
    match_id: int | None
    name: str
    handle: str
    undos: int
    corrections: int
    finished_at: float | None
    score: int | None
    margin: int | None
    struck: str | None
    unranked: bool = False


@dataclass(frozen=True)
class AttemptStatus:
    """What a match has to do with a challenge."""

    challenge_id: int
    undo: UndoPolicy
    closes_at: float
    sealed: bool  # the challenge hasn't closed, so the match is its player's secret
    first: bool
    scored: bool  # in time
    unranked: bool  # its player gave up their place

    @property
    def ranked(self) -> bool:
        """Its result counts in a challenge that is still open."""
        return self.sealed and self.first and not self.unranked


_SELECT = """SELECT user_id, number, match_id, name, handle, undos, corrections, finished_at, score,
    margin, struck, unranked FROM challenge_attempts"""


def status_of(db: Connection, match_id: int) -> AttemptStatus | None:
    """None for a match outside any challenge."""
    row = db.execute(
        """SELECT id, undo, closes_at, closed_at IS NULL, number = 1, finished_at IS NOT NULL,
            unranked
        FROM challenge_attempts JOIN challenges ON id = challenge_id WHERE match_id = ?""",
        (match_id,),
    ).fetchone()
    return row and AttemptStatus(*row)


def latest(db: Connection, challenge_id: int, user_id: int) -> Attempt | None:
    """A person's latest attempt."""
    query = f"{_SELECT} WHERE challenge_id = ? AND user_id = ? ORDER BY number DESC"
    row = db.execute(query, (challenge_id, user_id)).fetchone()
    return row and Attempt(*row)


def firsts(db: Connection, challenge_id: int) -> list[Attempt]:
    """Everybody's first attempt, which is the only one that can be ranked."""
    query = f"{_SELECT} WHERE challenge_id = ? AND number = 1 ORDER BY finished_at, user_id"
    return [Attempt(*row) for row in db.execute(query, (challenge_id,))]


def add(db: Connection, challenge_id: int, entrant: Entrant, number: int, match_id: int) -> None:
    """Record a new attempt."""
    db.execute(
        """INSERT INTO challenge_attempts (challenge_id, user_id, name, handle, number, match_id)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (challenge_id, *entrant, number, match_id),
    )


def note(
    db: Connection, match_id: int, undos: int, corrections: int, outcome: Outcome | None, at: float
) -> None:
    """Nothing changes once the attempt is scored or its time is up, even if the close is late."""
    scored = (at, outcome.score, outcome.margin) if outcome else (None, None, None)
    db.execute(
        """UPDATE challenge_attempts
        SET undos = undos + ?, corrections = corrections + ?, finished_at = ?, score = ?, margin = ?
        WHERE match_id = ? AND finished_at IS NULL AND NOT unranked AND EXISTS (
            SELECT 1 FROM challenges WHERE id = challenge_id AND closed_at IS NULL AND ? < closes_at
        )""",
        (undos, corrections, *scored, match_id, at),
    )


def unrank(db: Connection, match_id: int) -> None:
    """Give up an attempt's place."""
    db.execute("UPDATE challenge_attempts SET unranked = 1 WHERE match_id = ?", (match_id,))


def strike(db: Connection, challenge_id: int, user_id: int, reason: str | None) -> None:
    """With no reason, put the result back."""
    db.execute(
        """UPDATE challenge_attempts SET struck = ?
        WHERE challenge_id = ? AND user_id = ? AND number = 1""",
        (reason, challenge_id, user_id),
    )


def _mark(salt: str, user_id: int) -> bytes:
    return hmac.digest(salt.encode(), str(user_id).encode(), "sha256")


def mark_leaver(db: Connection, user_id: int) -> None:
    """Mark somebody who deletes their data in each open challenge that they entered."""
    entered = db.execute(
        """SELECT DISTINCT id, salt FROM challenges JOIN challenge_attempts ON id = challenge_id
        WHERE user_id = ? AND closed_at IS NULL""",
        (user_id,),
    )
    marks = [(challenge_id, _mark(salt, user_id)) for challenge_id, salt in entered]
    db.executemany("INSERT OR IGNORE INTO challenge_leavers VALUES (?, ?)", marks)


def first_number(db: Connection, challenge: Challenge, user_id: int) -> int:
    """Somebody who entered, and then deleted their data, goes straight to practice."""
    query = "SELECT 1 + count(*) FROM challenge_leavers WHERE challenge_id = ? AND mark = ?"
    key = (challenge.id, _mark(challenge.salt, user_id))
    return int(db.execute(query, key).fetchone()[0])
