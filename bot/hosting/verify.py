"""Whether a database is whole, is ours, and holds games that replay."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from bot.matches import codec
from bot.store import matches, schema, upkeep
from games.core.errors import Refusal


def require_sound(db: sqlite3.Connection, path: Path) -> int:
    """Returns its schema's version."""
    version = schema.known_version(db, path)
    if faults := upkeep.faults(db):
        raise Refusal(f"{path} is damaged: {' '.join('; '.join(faults).split())}.")
    with closing(sqlite3.connect(":memory:")) as model:
        for step in schema.MIGRATIONS[:version]:
            schema.apply(model, step)
        if version < 1 or not upkeep.columns(model) <= upkeep.columns(db):
            raise Refusal(f"{path} isn't a Caravanserai database, or has lost some of its tables.")
    return version


def _replays(db: sqlite3.Connection, match_id: int) -> bool:
    db.execute("BEGIN")  # the bot may be making a move
    try:
        match, (deal, log) = matches.load(db, match_id), matches.deal_and_log(db, match_id)
        assert match is not None
        timeline = codec.timeline_of(deal, log)
        return (
            len(log) == match.entries
            and codec.snapshot_of(match) in (None, timeline.state)
            and codec.result_of(match) == timeline.result
        )
    except Exception:  # damaged options or packs can make the rules fail in any way
        return False
    finally:
        db.rollback()


def damaged_games(db: sqlite3.Connection, match_ids: Iterable[int]) -> list[int]:
    return [match_id for match_id in match_ids if not _replays(db, match_id)]


def numbered(match_ids: list[int]) -> str:
    more = f" and {len(match_ids) - 10} more" if len(match_ids) > 10 else ""
    return f"game{'s' * (len(match_ids) > 1)} {', '.join(map(str, match_ids[:10]))}{more}"
