"""Finding matches by person and by channel."""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from bot.store.matches import Match, existing

# Of those games, or of any: in one of the channels, or in any thread below the first.
_NEARBY = """(parent_id = :here OR channel_id IN (SELECT value FROM json_each(:channels)))
    AND (:games = '[]' OR game IN (SELECT value FROM json_each(:games)))"""


def _nearby(channel_ids: Sequence[int], games: Sequence[str]) -> dict[str, object]:
    return {"here": channel_ids[0], "channels": json.dumps(channel_ids), "games": json.dumps(games)}


def of_person(db: Connection, user_id: int, limit: int) -> list[Match]:
    """Open matches first, and the most recently played first among them."""
    rows = db.execute(
        """SELECT id FROM matches WHERE id IN (SELECT match_id FROM seats WHERE user_id = ?)
        ORDER BY status = 'open' DESC, recency DESC LIMIT ?""",
        (user_id, limit),
    )
    return [existing(db, match_id) for (match_id,) in rows.fetchall()]


def count_of_person(db: Connection, user_id: int) -> int:
    """How many matches they have a seat in."""
    query = "SELECT count(DISTINCT match_id) FROM seats WHERE user_id = ?"
    return int(db.execute(query, (user_id,)).fetchone()[0])


def last_played(
    db: Connection, user_id: int, channel_ids: Sequence[int], games: Sequence[str], open_first: bool
) -> Match | None:
    """The match in which the person last played, by preference in the first of the channels."""
    row = db.execute(
        f"""SELECT id FROM seats JOIN matches ON id = match_id WHERE user_id = :user AND {_NEARBY}
        ORDER BY :open_first AND status = 'open' DESC, status = 'abandoned',
            channel_id = :here DESC, seats.recency DESC, matches.recency DESC""",
        _nearby(channel_ids, games) | {"user": user_id, "open_first": open_first},
    ).fetchone()
    return row and existing(db, row[0])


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
            status = 'open' DESC, matches.recency DESC
        LIMIT ? OFFSET ?""",
        (user_id, user_id, limit, offset),
    )
    return [existing(db, match_id) for match_id, _ in rows.fetchall()]


def public_in(
    db: Connection, channel_ids: Sequence[int], games: Sequence[str], limit: int
) -> list[int]:
    """In the first channel, and the others or any thread below it. Open matches come first."""
    rows = db.execute(
        f"""SELECT id FROM matches WHERE {_NEARBY}
            AND NOT private AND NOT EXISTS (SELECT 1 FROM challenge_attempts WHERE match_id = id)
        ORDER BY status = 'open' DESC, recency DESC LIMIT :limit""",
        _nearby(channel_ids, games) | {"limit": limit},
    )
    return [match_id for (match_id,) in rows]
