"""All that is stored about one person: reading it for them, and erasing it.

What other people's games and results rest on stays, under a stand-in: a negative id, which no
Discord account has, and the name "Former player".
"""

import secrets
from collections.abc import Collection, Iterable
from sqlite3 import Connection
from typing import Any

import msgspec

from bot.store import attempts, scheduling, schema, timers

FORMER = "Former player"
VACATED_TIMER = "vacated"  # its key is the match's id and the stand-in's

# Every table with a person's id or name, and what erasing does to their rows that are left once
# the games that were theirs alone have gone.
TABLES = {
    "seats": f"""UPDATE seats SET user_id = -1 - seat, name = '{FORMER} ' || (seat + 1)""",
    "log": "UPDATE log SET user_id = NULL",
    "handovers": "UPDATE handovers SET user_id = -1 - seat",
    "challenge_attempts": f"""UPDATE challenge_attempts SET user_id = :stand_in, name = '{FORMER}',
        handle = '{FORMER}', struck = iif(struck IS NULL, NULL, 'The reason was erased')""",
    "challenge_rulings": """UPDATE challenge_rulings SET user_id = :stand_in,
        reason = 'The reason was erased'""",
} | {
    table: f"DELETE FROM {table}"
    for table in (
        "consents",
        "requests",
        "notices",
        "vacancies",
        "lobby_seats",
        "remembered",
        "person_settings",
        "packs",
        "pack_drafts",
        "refused_forms",
        "game_notes",
        "face_uploads",
        "rulebooks",
        "challenge_photos",
        "challenge_drafts",
        "challenge_notices",
        "challenge_winners",
    )
}

_PLAYED = """SELECT match_id FROM seats WHERE user_id = :user
    UNION SELECT match_id FROM handovers WHERE user_id = :user"""


def _theirs(table: str) -> str:
    # The log is far too long to search by person.
    return "WHERE user_id = :user" + (f" AND match_id IN ({_PLAYED})" if table == "log" else "")


def _rows(db: Connection, query: str, **values: int) -> list[dict[str, Any]]:
    def readable(value: Any) -> Any:
        try:
            return msgspec.json.decode(value) if isinstance(value, bytes) else value
        except (msgspec.DecodeError, UnicodeError):
            return value

    cursor = db.execute(query, values)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, map(readable, row), strict=True)) for row in cursor]


def match_ids(db: Connection, user_id: int) -> list[int]:
    """Of the matches in which they have, or once had, a seat."""
    return sorted(match_id for (match_id,) in db.execute(_PLAYED, {"user": user_id}))


def lobby_ids(db: Connection, user_id: int) -> list[int]:
    """Of the lobbies in which they have a seat."""
    query = "SELECT lobby_id FROM lobby_seats WHERE user_id = ? ORDER BY 1"
    return [lobby_id for (lobby_id,) in db.execute(query, (user_id,))]


def counts(db: Connection, user_id: int) -> dict[str, int]:
    """How many rows of each table are theirs."""
    queries = {table: f"SELECT count(*) FROM {table} {_theirs(table)}" for table in TABLES}
    queries["matches"] = f"SELECT count(*) FROM ({_PLAYED})"
    return {name: db.execute(q, {"user": user_id}).fetchone()[0] for name, q in queries.items()}


def records(db: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """All but their moves. No row is another person's, or holds a game's secret."""
    queries = {table: f"SELECT * FROM {table} {_theirs(table)}" for table in TABLES} | {
        "matches": f"""SELECT id, game, status, guild_id, channel_id, created_at, moved_at, result
            FROM matches WHERE id IN ({_PLAYED})""",
        # The rest of a proposal may name another person.
        "requests": """SELECT id, match_id, substr(proposal, 1, instr(proposal, ':') - 1) AS kind
            FROM requests WHERE user_id = :user""",
        "challenge_photos": "SELECT id, challenge_id FROM challenge_photos WHERE user_id = :user",
        "game_notes": "SELECT id, match_id, at, text FROM game_notes WHERE user_id = :user",
        "pack_shares": """SELECT pack_id, guild_id FROM pack_shares JOIN packs ON id = pack_id
            WHERE user_id = :user""",
    }
    return {name: _rows(db, q, user=user_id) for name, q in queries.items() if name != "log"}


def moves(db: Connection, match_id: int, user_id: int) -> list[dict[str, Any]]:
    """Their own entries in one log."""
    query = "SELECT number, at, entry FROM log WHERE match_id = :match AND user_id = :user"
    return _rows(db, f"{query} ORDER BY number", match=match_id, user=user_id)


def _delete_lone_matches(db: Connection, user_id: int) -> None:
    pinned = db.execute(
        f"""DELETE FROM matches WHERE id IN ({_PLAYED}) AND NOT EXISTS
            (SELECT 1 FROM seats WHERE match_id = id AND user_id > 0 AND user_id != :user)
        RETURNING pack""",
        {"user": user_id},
    ).fetchall()
    if pinned:
        db.execute(
            """DELETE FROM pinned_packs
            WHERE hash NOT IN (SELECT pack FROM matches UNION SELECT pack FROM challenges)"""
        )


def erase(db: Connection, user_id: int, now: float) -> None:
    """Each open match that goes on without them gets a timer, to tell its players."""
    values = {"user": user_id, "stand_in": -1 - secrets.randbits(62)}
    # Other people's requests to replace them carry their id.
    db.execute("DELETE FROM requests WHERE instr(proposal, ':' || :user || ':')", values)
    db.execute(
        f"""UPDATE matches SET closed_for = 'The reason was erased'
        WHERE closed_for NOT NULL AND id IN ({_PLAYED})""",
        values,
    )
    attempts.mark_leaver(db, user_id)
    query = (
        "DELETE FROM challenge_attempts WHERE user_id = ? AND (number > 1 OR finished_at IS NULL)"
    )
    db.execute(query, (user_id,))
    _delete_lone_matches(db, user_id)
    vacated = db.execute(
        """SELECT match_id, -1 - seat, status FROM seats JOIN matches ON id = match_id
        WHERE user_id = :user""",
        values,
    ).fetchall()
    # The log comes first, because it is found through the seats.
    for table in dict.fromkeys(["log", *TABLES]):
        db.execute(f"{TABLES[table]} {_theirs(table)}", values)
    db.executemany("INSERT OR REPLACE INTO vacancies VALUES (?, ?, 1, 1)", (v[:2] for v in vacated))
    db.execute(
        "DELETE FROM lobbies WHERE id NOT IN (SELECT lobby_id FROM lobby_seats WHERE user_id)"
    )
    for match_id, stand_in, status in vacated:
        scheduling.follow(db, match_id, None, now)
        if status == "open":
            timers.schedule(db, VACATED_TIMER, f"{match_id}:{stand_in}", now)


def everybody(db: Connection) -> list[int]:
    """The id of each person of whom anything is stored."""
    query = " UNION ".join(f"SELECT user_id FROM {table}" for table in TABLES if table != "log")
    return [user_id for (user_id,) in db.execute(f"SELECT * FROM ({query}) WHERE user_id > 0")]


def note_deletion(db: Connection, deletion: str) -> None:
    """Record that this database has had a deletion, by its random id."""
    db.execute("INSERT INTO deletions VALUES (?)", (deletion,))


def deletions(db: Connection) -> set[str]:
    """The ids of those that it has had."""
    return {deletion for (deletion,) in db.execute("SELECT id FROM deletions")}


def erase_from_backup(
    db: Connection, people: Collection[int], deletions: Iterable[str], now: float
) -> None:
    """Apply deletions to a copy that no bot has open, and leave no byte of those people."""
    db.execute("PRAGMA foreign_keys = ON")  # a deleted match takes its log with it
    with schema.transaction(db, "IMMEDIATE"):
        for user_id in people:
            erase(db, user_id, now)
        for deletion in deletions:
            note_deletion(db, deletion)
    if people:
        db.execute("VACUUM")
