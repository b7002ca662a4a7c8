"""A server's games as its moderators find them, and closing one."""

from sqlite3 import Connection

from bot.store import matches
from bot.store.matches import Match

# A challenge's attempts are its hosts' business, and nobody but its player sees a private game.
_PUBLIC = """guild_id = :guild AND NOT private AND NOT EXISTS (
    SELECT 1 FROM challenge_attempts JOIN challenges ON challenges.id = challenge_id
    WHERE match_id = matches.id AND closed_at IS NULL)"""


def games(db: Connection, guild_id: int, *, closed: bool = False) -> list[int]:
    """The open ones, or those that moderators have closed, with the longest idle first."""
    which = "closed_for NOT NULL" if closed else "status = 'open'"
    query = f"SELECT id FROM matches WHERE {_PUBLIC} AND {which} ORDER BY recency"
    return [match_id for (match_id,) in db.execute(query, {"guild": guild_id})]


def labels(db: Connection, guild_id: int, *, closed: bool) -> list[tuple[int, str, int, str]]:
    """The id, game, channel and people's names of each of `games`, the latest first."""
    which = "closed_for NOT NULL" if closed else "status = 'open'"
    query = f"""SELECT id, game, channel_id, (SELECT group_concat(DISTINCT name) FROM seats
            WHERE match_id = id AND user_id NOT NULL)
        FROM matches WHERE {_PUBLIC} AND {which} ORDER BY recency DESC"""
    return db.execute(query, {"guild": guild_id}).fetchall()


def shared_places(db: Connection, guild_id: int) -> list[tuple[int, int | None]]:
    """The channel, and any channel above it, of each open game between people."""
    query = f"""SELECT channel_id, parent_id FROM matches WHERE {_PUBLIC} AND status = 'open'
        AND (SELECT count(DISTINCT user_id) FROM seats WHERE match_id = id) > 1"""
    return db.execute(query, {"guild": guild_id}).fetchall()


def close(db: Connection, match_id: int, reason: str, by: int, at: float) -> Match:
    """With no result. Its players can't resume it."""
    db.execute("UPDATE matches SET closed_for = ? WHERE id = ?", (reason, match_id))
    return matches.set_status(db, match_id, "abandoned", False, by, at)


def reopen(db: Connection, match_id: int, by: int, at: float) -> Match:
    """Undo `close`."""
    db.execute("UPDATE matches SET closed_for = NULL WHERE id = ?", (match_id,))
    return matches.set_status(db, match_id, "open", False, by, at)
