"""Whether a database is whole, is ours, and holds games that replay."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from bot.matches import codec
from bot.store import matches, schema, upkeep
from games.core.errors import Refusal
from rendering.core.words import listed

Progress = Callable[[list[int]], Iterable[int]]  # wraps the games' ids in a progress bar


@dataclass(frozen=True)
class Verified:
    """What was found in a database."""

    version: int  # of its schema
    games: int
    open_games: int
    damaged: list[int]


def copy_if_sound(source: Path, copy: Path, mode: upkeep.Mode = "rw") -> None:
    """Copy one moment's state to a `scratch_file`, and check both the source and the copy."""
    try:
        with upkeep.existing(source, mode) as db:
            upkeep.require_sound(db, source)
            upkeep.copy_to(db, copy)
        with upkeep.existing(copy) as db:
            upkeep.require_sound(db, copy)
    except sqlite3.Error as error:
        raise Refusal(f"{source} couldn't be copied to {copy.parents[1]}: {error}.") from error


def _replays(db: sqlite3.Connection, match_id: int) -> bool:
    try:
        match, (deal, log) = matches.existing(db, match_id), matches.deal_and_log(db, match_id)
        timeline = codec.timeline_of(deal, log)
        return (
            len(log) == match.entries
            and codec.snapshot_of(match) in (None, timeline.state)
            and (match.conceded is not None or codec.result_of(match) == timeline.result)
        )
    except Exception:  # damaged options or packs can make the rules fail in any way
        return False


def verify(copy: Path, progress: Progress = iter, *, only_open: bool = False) -> Verified:
    """Migrate a copy, since only today's logs can be read, and replay its games."""
    with upkeep.existing(copy) as db:
        version = schema.version_of(db)
        try:
            schema.upgrade(db)
        except sqlite3.Error as error:
            raise Refusal(f"The upgrade from schema {version} failed: {error}.") from error
        games, open_games = upkeep.match_ids(db), upkeep.match_ids(db, only_open=True)
        damaged = [n for n in progress(open_games if only_open else games) if not _replays(db, n)]
    return Verified(version, len(games), len(open_games), damaged)


def numbered(match_ids: list[int]) -> str:
    """Some games by their numbers: "games 1, 2 and 5"."""
    more = [f"{len(match_ids) - 10} more"] if len(match_ids) > 10 else []
    return f"game{'s' * (len(match_ids) > 1)} {listed([*map(str, match_ids[:10]), *more])}"
