"""A person's plays, from their finished matches."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import DecodeError, json

from bot import catalogue
from bot.spreadsheet import as_csv
from bot.store import plays
from games.core.errors import Refusal
from games.core.game import Result
from games.core.plays import Play, play_of
from rendering.stats.words import LoggedPlay

COLUMNS = "number finished game difficulty result score opponent margin others challenge ranking"


def logged_plays(db: Connection, user_id: int, zone: str) -> tuple[list[LoggedPlay], int]:
    """A person's plays, oldest first, and how many more are too damaged to read."""
    finished, logged = plays.of_person(db, user_id), []
    for each in finished:
        with suppress(Refusal, DecodeError, UnicodeError, IndexError):
            play = play_of(json.decode(each.result, type=Result), each.seat)
            when = datetime.fromtimestamp(each.at, ZoneInfo(zone))
            about = (each.id, each.game, catalogue.game(each.game).title, each.difficulty)
            logged.append(
                LoggedPlay(*about, when, play, each.company, each.challenge, each.ranking)
            )
    return logged, len(finished) - len(logged)


def results(db: Connection, user_id: int, game_id: str) -> list[tuple[str, Play]]:
    """A person's results that count in one game, each with its difficulty, oldest first."""
    logged, _ = logged_plays(db, user_id, "UTC")
    return [(each.difficulty, each.play) for each in logged if each.game == game_id and each.counts]


def _row(logged: LoggedPlay) -> list[object]:
    play = logged.play
    about = [logged.number, f"{logged.finished:%Y-%m-%d %H:%M}", logged.title, logged.difficulty]
    result = [play.verdict, play.score, play.rival, play.margin]
    return [*about, *result, logged.company, logged.challenge, logged.ranking]


def csv_of(logged: Sequence[LoggedPlay]) -> bytes:
    """With a byte-order mark, without which Excel garbles names."""
    return as_csv([COLUMNS.split(), *map(_row, logged)]).encode("utf-8-sig")
