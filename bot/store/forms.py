"""Forms that were refused, kept for a week so that nobody types one twice."""

from sqlite3 import Connection

from bot.when.durations import WEEK

KEPT_EACH = 10


def keep(db: Connection, user_id: int, form: bytes, at: float) -> int:
    """Store one, and drop the person's oldest and anybody's expired ones."""
    db.execute(
        """DELETE FROM refused_forms WHERE created_at < ? OR id IN
        (SELECT id FROM refused_forms WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (at - WEEK, user_id, KEPT_EACH - 1),
    )
    query = "INSERT INTO refused_forms VALUES (NULL, ?, ?, ?) RETURNING id"
    return int(db.execute(query, (user_id, at, form)).fetchone()[0])


def load(db: Connection, form_id: int, user_id: int) -> bytes | None:
    """None once it has been dropped, and for anybody but the person who typed it."""
    query = "SELECT form FROM refused_forms WHERE id = ? AND user_id = ?"
    row = db.execute(query, (form_id, user_id)).fetchone()
    return row[0] if row else None
