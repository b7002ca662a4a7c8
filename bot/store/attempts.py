"""People's attempts at challenges, each with a record that only a ruling changes once it stands."""

import hmac
from dataclasses import astuple, dataclass, field, fields
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import json

from bot.store.challenges import OTHER_GAME, Challenge, UndoPolicy
from games.core.design import MARGIN, OPPONENT, SCORE, UNDOS, WON


class Entrant(NamedTuple):
    """A person, with their name in the server and their account's."""

    user_id: int
    name: str
    handle: str


@dataclass(frozen=True)
class Attempt:
    """A row of `challenge_attempts`. Only number 1 can be ranked."""

    challenge_id: int
    user_id: int
    name: str
    handle: str
    number: int = 1
    match_id: int | None = None
    undos: int = 0
    corrections: int = 0
    finished_at: float | None = None  # before the close, or never
    score: int | None = None
    margin: int | None = None
    won: bool = False
    confirmed: bool = False
    struck: str | None = None
    unranked: bool = False
    numbers: dict[str, int] = field(default_factory=dict)  # all others, with facts and ticks
    # These come from other tables.
    has_proof: bool = False
    abandoned: bool = False
    ended_in_time: bool = False  # its match did, if only by a concession

    @property
    def values(self) -> dict[str, int]:
        """Every number that can rank the result or meet a condition, by name."""
        own = {SCORE: self.score, MARGIN: self.margin, WON: self.won, UNDOS: self.undos}
        if self.score is not None and self.margin is not None:
            own[OPPONENT] = self.score - self.margin
        return {name: int(n) for name, n in own.items() if n is not None} | self.numbers

    @property
    def is_over(self) -> bool:
        """It has a row on the leaderboard, with or without a place."""
        return self.finished_at is not None or bool(self.unranked or self.ended_in_time)

    @property
    def is_playing(self) -> bool:
        """Its player is mid-game."""
        return not self.is_over and not self.abandoned

    @property
    def is_unconfirmed(self) -> bool:
        """It has a result, which waits for its player."""
        return self.finished_at is not None and not self.confirmed and self.struck is None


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
    confirmed: bool
    struck: bool

    @property
    def ranked(self) -> bool:
        """Its result counts in a challenge that is still open."""
        return self.sealed and self.first and not self.unranked


_STORED = [each.name for each in fields(Attempt)][:-3]
_NUMBERS = _STORED.index("numbers")
_SELECT = f"""SELECT {", ".join(f"a.{column}" for column in _STORED)},
        EXISTS (SELECT 1 FROM challenge_photos AS p
            WHERE p.challenge_id = a.challenge_id AND p.user_id = a.user_id),
        status IS 'abandoned',
        status IS 'finished' AND m.finished_at < coalesce(closed_at, closes_at)
    FROM challenge_attempts AS a JOIN challenges AS c ON c.id = challenge_id
        LEFT JOIN matches AS m ON m.id = match_id"""


def _where(db: Connection, clause: str, *values: int | str) -> list[Attempt]:
    rows = [list(row) for row in db.execute(f"{_SELECT} WHERE {clause}", values)]
    for row in rows:
        row[_NUMBERS] = json.decode(row[_NUMBERS])
    return [Attempt(*row) for row in rows]


def status_of(db: Connection, match_id: int) -> AttemptStatus | None:
    """None for a match outside any challenge."""
    row = db.execute(
        """SELECT id, undo, closes_at, closed_at IS NULL, number = 1, finished_at IS NOT NULL,
            unranked, confirmed, struck IS NOT NULL
        FROM challenge_attempts JOIN challenges ON id = challenge_id WHERE match_id = ?""",
        (match_id,),
    ).fetchone()
    return row and AttemptStatus(*row)


def of_match(db: Connection, match_id: int) -> Attempt | None:
    """The attempt that a match is."""
    return next(iter(_where(db, "match_id = ?", match_id)), None)


def of_entrant(db: Connection, challenge_id: int, user_id: int) -> list[Attempt]:
    """A person's attempts, in order."""
    return _where(db, "challenge_id = ? AND user_id = ? ORDER BY number", challenge_id, user_id)


def first(db: Connection, challenge_id: int, user_id: int) -> Attempt | None:
    """A person's attempt that can be ranked."""
    return next((a for a in of_entrant(db, challenge_id, user_id) if a.number == 1), None)


def firsts(db: Connection, challenge_id: int) -> list[Attempt]:
    """Everybody's attempt that can be ranked."""
    clause = "challenge_id = ? AND number = 1 ORDER BY a.finished_at, user_id"
    return _where(db, clause, challenge_id)


def in_other_games(db: Connection, user_id: int) -> list[Attempt]:
    """A person's results in games that the bot doesn't run."""
    return _where(db, "user_id = ? AND c.game = ?", user_id, OTHER_GAME)


def any_begun(db: Connection, challenge_id: int) -> bool:
    """Whether anybody has started, even somebody who has since deleted their data."""
    query = """SELECT 1 FROM challenge_attempts WHERE challenge_id = :id
        UNION ALL SELECT 1 FROM challenge_leavers WHERE challenge_id = :id"""
    return db.execute(query, {"id": challenge_id}).fetchone() is not None


def save(db: Connection, attempt: Attempt) -> None:
    """Add an attempt, or replace its record."""
    values = (*astuple(attempt)[:_NUMBERS], json.encode(attempt.numbers).decode())
    slots = ", ".join("?" * len(values))
    db.execute(f"REPLACE INTO challenge_attempts ({', '.join(_STORED)}) VALUES ({slots})", values)


def unrank(db: Connection, match_id: int) -> None:
    """Give up an attempt's place."""
    db.execute("UPDATE challenge_attempts SET unranked = 1 WHERE match_id = ?", (match_id,))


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
