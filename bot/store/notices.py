"""What each person has been told about a match, and what they have yet to hear."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection

TURN = "turn"


@dataclass(frozen=True)
class Notice:
    match_id: int
    user_id: int
    topic: str  # its kind, and after a colon whatever tells it from others of that kind
    since: float
    told_at: float | None = None
    snoozed_until: float | None = None
    reminded: bool = False

    @property
    def kind(self) -> str:
        return self.topic.partition(":")[0]

    @property
    def number(self) -> int:
        """Of the seat or the request that it is about."""
        return int(self.topic.split(":")[1])


def of_match(db: Connection, match_id: int) -> dict[tuple[int, str], Notice]:
    """By person and topic."""
    rows = db.execute("SELECT * FROM notices WHERE match_id = ? ORDER BY since", (match_id,))
    return {(row[1], row[2]): Notice(*row) for row in rows}


def save(db: Connection, notice: Notice) -> None:
    db.execute("INSERT OR REPLACE INTO notices VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(notice))


def drop(db: Connection, match_id: int, user_id: int, topic: str) -> None:
    query = "DELETE FROM notices WHERE match_id = ? AND user_id = ? AND topic = ?"
    db.execute(query, (match_id, user_id, topic))


def restart_turns(db: Connection, match_id: int, user_id: int | None = None) -> None:
    """If the match still waits for that person, or for anybody, it is for something new."""
    db.execute(
        """DELETE FROM notices
        WHERE match_id = ? AND topic = ? AND user_id = coalesce(?, user_id)""",
        (match_id, TURN, user_id),
    )


def keep_turn_message(
    db: Connection, match_id: int, message_id: int, channel_id: int, seat: int
) -> None:
    """Note a message in a channel that says only that it is a seat's turn."""
    row = match_id, message_id, channel_id, seat
    db.execute("INSERT OR IGNORE INTO turn_messages VALUES (?, ?, ?, ?)", row)


def take_old_turn_messages(db: Connection, match_id: int) -> list[tuple[int, int]]:
    """Forget those whose turn is over, and give the channel and id of each."""
    query = """DELETE FROM turn_messages WHERE match_id = ?1
        AND seat NOT IN (SELECT seat FROM seats WHERE match_id = ?1 AND waiting)
        RETURNING channel_id, message_id"""
    return db.execute(query, (match_id,)).fetchall()
