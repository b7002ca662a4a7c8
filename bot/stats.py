"""A person's book of plays, from their finished matches."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import DecodeError, json

from bot import catalogue
from bot.spreadsheet import as_csv
from bot.store import plays
from bot.store.plays import Finished
from games.core.errors import Refusal
from games.core.game import Result
from games.core.plays import Play, play_of
from rendering.stats.words import Entry

COLUMNS = "number finished game difficulty result score opponent margin others challenge"


def entries_of(finished: Sequence[Finished], zone: str) -> Iterator[Entry]:
    for each in finished:
        with suppress(Refusal, DecodeError, UnicodeError, IndexError):  # damage hides no other
            game = catalogue.game(each.game)
            yield Entry(
                each.id,
                game.id,
                game.title,
                each.difficulty,
                datetime.fromtimestamp(each.at, ZoneInfo(zone)),
                play_of(json.decode(each.result, type=Result), each.seat),
                each.company,
                each.challenge,
            )


def results(db: Connection, user_id: int, game_id: str) -> list[tuple[str, Play]]:
    """A person's results in one game, each with its difficulty, oldest first."""
    entries = entries_of(plays.of_person(db, user_id), "UTC")
    return [(entry.difficulty, entry.play) for entry in entries if entry.game == game_id]


def _row(entry: Entry) -> list[object]:
    play = entry.play
    about = [entry.number, f"{entry.finished:%Y-%m-%d %H:%M}", entry.title, entry.difficulty]
    return [
        *about,
        play.verdict,
        play.score,
        play.rival,
        play.margin,
        entry.company,
        entry.challenge,
    ]


def csv_of(entries: Sequence[Entry]) -> bytes:
    """With a byte-order mark, without which Excel garbles names."""
    return as_csv([COLUMNS.split(), *map(_row, entries)]).encode("utf-8-sig")
