"""Which matches have moves that their players haven't been told of."""

from sqlite3 import Connection

from bot.store.matches import Place

# The waits double from a minute, so the last try is about eight hours after the first. What is
# still owed then arrives with the next press or command.
MAX_ATTEMPTS = 10


def delivered(
    db: Connection,
    match_id: int,
    entry: int,
    place: Place,
    message_id: int,
    live_from: int | None = None,
) -> None:
    """The match is announced up to a log entry, in that live message."""
    db.execute(
        """UPDATE matches SET announced = ?, message_id = ?, live_from = ?, attempts = 0,
            retry_at = 0
        WHERE id = ?""",
        (entry, message_id, live_from, match_id),
    )
    db.execute(  # apart, since it rewrites two indexes and is seldom needed
        """UPDATE matches SET (guild_id, channel_id, private, parent_id) = (?1, ?2, ?3, ?4)
        WHERE id = ?5 AND (guild_id, channel_id, private, parent_id) IS NOT (?1, ?2, ?3, ?4)""",
        (place.guild_id, place.channel_id, place.private, place.parent_id, match_id),
    )


def failed(db: Connection, match_id: int, now: float) -> None:
    db.execute(
        "UPDATE matches SET attempts = attempts + 1, retry_at = ? + (60 << attempts) WHERE id = ?",
        (now, match_id),
    )


def due(db: Connection, now: float) -> list[int]:
    """The matches that owe their channel an announcement, or that wait for a computer."""
    rows = db.execute(
        """SELECT id FROM matches
        WHERE id IN (SELECT id FROM matches WHERE announced < entries AND NOT private
                UNION SELECT match_id FROM seats WHERE waiting AND computer IS NOT NULL)
            AND retry_at <= ? AND attempts < ? AND status != 'abandoned' AND NOT paused""",
        (now, MAX_ATTEMPTS),
    )
    return [match_id for (match_id,) in rows]
