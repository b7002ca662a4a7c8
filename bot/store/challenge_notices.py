"""Short messages about a challenge that are still to be sent."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection

from bot.store import timers

TIMER = "challenge-notices"  # keyed by the challenge's id
_COLUMNS = "challenge_id, text, user_id, direct, label, target"


@dataclass(frozen=True)
class Notice:
    """Plain text, which a locked phone shows, with at most one button."""

    challenge_id: int
    text: str
    user_id: int | None = None  # whom it is about
    direct: bool = False  # it is for that person, and not for the channel
    label: str = ""
    target: str = ""  # the button's id


def add(db: Connection, notice: Notice, now: float) -> None:
    """Owe a notice. Nothing goes to the stand-in for somebody who deleted their data."""
    if not notice.direct or (notice.user_id or 0) > 0:
        query = f"INSERT INTO challenge_notices ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(query, astuple(notice))
        timers.schedule(db, TIMER, str(notice.challenge_id), now)


def owed(db: Connection, challenge_id: int) -> dict[int, Notice]:
    """By id, oldest first."""
    query = f"SELECT id, {_COLUMNS} FROM challenge_notices WHERE challenge_id = ? ORDER BY id"
    return {row[0]: Notice(*row[1:]) for row in db.execute(query, (challenge_id,))}


def sent(db: Connection, notice_id: int) -> None:
    """It arrived, or never can."""
    db.execute("DELETE FROM challenge_notices WHERE id = ?", (notice_id,))
