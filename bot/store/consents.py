"""Who has agreed to what. A match's next public move clears them all."""

from sqlite3 import Connection

from bot.store.matches import Match


def give(db: Connection, match: Match, proposal: str, user_id: int, at: float) -> dict[int, float]:
    """Returns everybody who has agreed, and when."""
    key = (match.id, match.position, proposal)
    db.execute("INSERT OR IGNORE INTO consents VALUES (?, ?, ?, ?, ?)", (*key, user_id, at))
    query = "SELECT user_id, at FROM consents WHERE match_id = ? AND position = ? AND proposal = ?"
    return dict(db.execute(query, key).fetchall())


def is_asked(db: Connection, match: Match, proposal: str) -> bool:
    query = "SELECT 1 FROM consents WHERE match_id = ? AND proposal = ?"
    return db.execute(query, (match.id, proposal)).fetchone() is not None


def clear(db: Connection, match: Match, proposal: str) -> None:
    db.execute("DELETE FROM consents WHERE match_id = ? AND proposal = ?", (match.id, proposal))
