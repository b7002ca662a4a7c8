"""The history of changes to challenges' results, and the changes that wait for a host."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection
from typing import Literal

RulingKind = Literal["amend", "strike", "restore"]
_COLUMNS = "challenge_id, user_id, kind, reason, at, what, new, old, done"


@dataclass(frozen=True)
class Ruling:
    """A change to one person's result."""

    challenge_id: int
    user_id: int
    kind: RulingKind
    reason: str
    at: float
    what: str = ""  # the name of the number that is amended
    new: int = 0
    old: int | None = None
    done: bool = False


def add(db: Connection, ruling: Ruling) -> int:
    """It takes the place of any change to the same result that is still waiting."""
    query = "DELETE FROM challenge_rulings WHERE challenge_id = ? AND user_id = ? AND NOT done"
    db.execute(query, (ruling.challenge_id, ruling.user_id))
    query = f"INSERT INTO challenge_rulings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return db.execute(query, astuple(ruling)).lastrowid or 0


def waiting(db: Connection, ruling_id: int) -> Ruling | None:
    """None once it has been carried out or replaced."""
    query = f"SELECT {_COLUMNS} FROM challenge_rulings WHERE id = ? AND NOT done"
    row = db.execute(query, (ruling_id,)).fetchone()
    return row and Ruling(*row)


def amendments(db: Connection, challenge_id: int) -> list[Ruling]:
    """Those that were carried out, oldest first."""
    query = f"""SELECT {_COLUMNS} FROM challenge_rulings
        WHERE challenge_id = ? AND kind = 'amend' AND done ORDER BY id"""
    return [Ruling(*row) for row in db.execute(query, (challenge_id,))]
