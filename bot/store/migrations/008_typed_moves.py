"""Logs held text as it was typed. Each game is replayed once, and stored with typed moves.

A game that doesn't replay is left as it was, and is reported as damaged when it is opened.
"""

from contextlib import suppress
from sqlite3 import Connection

from msgspec import MsgspecError, json

from bot import catalogue
from games.core.errors import Refusal
from games.core.timeline import LogEntry, replay

_COLUMNS = (
    "ALTER TABLE matches ADD COLUMN finished_at REAL",  # a corrected result keeps its date
    "ALTER TABLE matches ADD COLUMN difficulty TEXT NOT NULL DEFAULT ''",  # as /stats groups it
    "UPDATE matches SET finished_at = moved_at WHERE status = 'finished'",
    # Orders a person's matches by when they last played in each.
    "ALTER TABLE seats ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
    """UPDATE seats SET recency = (SELECT iif(imported AND status = 'finished', 0, recency)
        FROM matches WHERE id = match_id)""",
    # A form that was refused, with what was typed in it.
    """CREATE TABLE refused_forms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        user_id INTEGER NOT NULL,
        created_at REAL NOT NULL,
        form BLOB NOT NULL
    )""",
    "CREATE INDEX refused_forms_by_user ON refused_forms (user_id)",
)


def _upgrade_match(db: Connection, match_id: int) -> None:
    game_id, version, options, pack, seed = db.execute(
        """SELECT game, rules_version, options, body, seed
        FROM matches JOIN pinned_packs ON hash = pack WHERE id = ?""",
        (match_id,),
    ).fetchone()
    rows = db.execute("SELECT entry FROM log WHERE match_id = ? ORDER BY number", (match_id,))
    log = [json.decode(entry, type=LogEntry) for (entry,) in rows]
    game = catalogue.game(game_id, version)
    timeline = replay(game, json.decode(options), json.decode(pack), seed, log, old=True)
    db.executemany(
        "UPDATE log SET entry = ? WHERE match_id = ? AND number = ?",
        ((json.encode(entry), match_id, number) for number, entry in enumerate(timeline.log, 1)),
    )
    difficulty = game.difficulty(timeline.options, timeline.state)
    db.execute(
        "UPDATE matches SET options = ?, snapshot = ?, difficulty = ? WHERE id = ?",
        (json.encode(timeline.options), json.encode(timeline.state), difficulty, match_id),
    )


def migrate(db: Connection) -> None:
    for statement in _COLUMNS:
        db.execute(statement)
    for (match_id,) in db.execute("SELECT id FROM matches").fetchall():
        with suppress(Refusal, MsgspecError, UnicodeError):
            _upgrade_match(db, match_id)
    for number, game, options in db.execute("SELECT id, game, options FROM challenges").fetchall():
        with suppress(Refusal, MsgspecError, UnicodeError):
            upgraded = json.encode(catalogue.game(game).upgrade_options(json.decode(options)))
            db.execute("UPDATE challenges SET options = ? WHERE id = ?", (upgraded, number))
