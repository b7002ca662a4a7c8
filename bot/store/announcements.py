"""Which matches have moves that their players haven't been told of."""

from sqlite3 import Connection

from bot.store.matches import Place

# The waits double from a minute, so the last try is about eight hours after the first. What is
# still owed then arrives with the next press or command.
MAX_ATTEMPTS = 10


def delivered(db: Connection, match_id: int, entry: int, place: Place, message_id: int) -> None:
    db.execute(
        """UPDATE matches SET announced = ?, guild_id = ?, channel_id = ?, private = ?,
            message_id = ?, attempts = 0, retry_at = 0
        WHERE id = ?""",
        (entry, place.guild_id, place.channel_id, place.private, message_id, match_id),
    )


def failed(db: Connection, match_id: int, now: float) -> None:
    db.execute(
        "UPDATE matches SET attempts = attempts + 1, retry_at = ? + (60 << attempts) WHERE id = ?",
        (now, match_id),
    )


def due(db: Connection, now: float) -> list[int]:
    rows = db.execute(
        """SELECT id FROM matches
        WHERE announced < entries AND retry_at <= ? AND attempts < ? AND NOT private
            AND status != 'abandoned' AND NOT paused""",
        (now, MAX_ATTEMPTS),
    )
    return [match_id for (match_id,) in rows]
