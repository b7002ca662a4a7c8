"""Finding matches by person and by channel."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.store.matches import Match, existing


def of_person(
    db: Connection,
    user_id: int,
    *,
    channel_id: int | None = None,
    games: Sequence[str] = (),
    limit: int = 25,
    offset: int = 0,
) -> list[Match]:
    """Open matches first, and the most recently played first among them."""
    among = f"AND game IN ({', '.join('?' * len(games))})" if games else ""
    rows = db.execute(
        f"""SELECT id FROM matches
        WHERE id IN (SELECT match_id FROM seats WHERE user_id = ?)
            AND coalesce(? = channel_id, 1) {among}
        ORDER BY status = 'open' DESC, recency DESC LIMIT ? OFFSET ?""",
        (user_id, channel_id, *games, limit, offset),
    )
    return [existing(db, match_id) for (match_id,) in rows.fetchall()]


def game_in_channel(db: Connection, channel_id: int, user_id: int) -> str | None:
    """What is being played here: the person's own open game, or else anybody's, or the last."""
    row = db.execute(
        """SELECT game, id IN (SELECT match_id FROM seats WHERE user_id = ?) AS own FROM matches
        WHERE channel_id = ? AND (own OR NOT private)
        ORDER BY status = 'open' DESC, own DESC, recency DESC LIMIT 1""",
        (user_id, channel_id),
    ).fetchone()
    return row[0] if row else None


def by_urgency(db: Connection, user_id: int, limit: int, offset: int) -> list[Match]:
    """Those waiting on the person first, led by the ones that keep other people waiting."""
    rows = db.execute(
        """SELECT id, status = 'open' AND NOT paused AND max(mine.waiting) AS due
        FROM seats AS mine JOIN matches ON id = mine.match_id WHERE mine.user_id = ? GROUP BY id
        ORDER BY due DESC,
            due AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND user_id != ?) DESC,
            status = 'open' DESC, recency DESC
        LIMIT ? OFFSET ?""",
        (user_id, user_id, limit, offset),
    )
    return [existing(db, match_id) for match_id, _ in rows.fetchall()]
