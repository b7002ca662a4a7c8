import asyncio
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot import catalogue
from bot.matches.referee import Stale
from bot.matches.service import Matches
from bot.store import matches, schema
from bot.store.database import Database
from bot.store.matches import Place, Progress, Seat
from games.core.errors import IllegalMove, Refusal
from games.marco_polo import moves
from games.marco_polo.state import Options

ANN = 1


@pytest.fixture
def db(tmp_path):
    database = Database(tmp_path / "games.db")
    database.open()
    yield database
    database.close()


@pytest.fixture
def service(db):
    return Matches(db, lambda: 0.0)


@pytest.fixture
async def match(service):
    return await service.start("marco-polo", Options(), Place(None, 1), [Seat(ANN, "Ann")], seed=1)


def pragma(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]


async def test_commits_are_durable(db):
    assert await db.write(lambda c: c.execute("PRAGMA synchronous").fetchone()) == (2,)
    assert pragma(db.path, "journal_mode") == "wal"


async def test_fifty_presses_at_once_make_one_move(db, service, match):
    async def press():
        async with service.referee(match.id) as referee:
            return await referee.play(ANN, [moves.CompleteContract()], match.position)

    outcomes = await asyncio.gather(*(press() for _ in range(50)), return_exceptions=True)
    assert sum(isinstance(outcome, Stale) for outcome in outcomes) == 49
    assert (await db.read(matches.load, match.id)).entries == 1


async def test_several_moves_are_made_all_or_none(db, service, match):
    async with service.referee(match.id) as referee:
        with pytest.raises(IllegalMove):
            await referee.play(ANN, [moves.CompleteContract(), moves.Khan(9)])
    assert await db.read(matches.load, match.id) == match


async def test_a_move_number_is_unique_and_a_failed_write_leaves_nothing(db, match):
    first = await db.write(matches.append, match, Progress([b"1"], 1, b"a", None, [0]), ANN, 0)
    with pytest.raises(sqlite3.IntegrityError):
        await db.write(matches.append, match, Progress([b"2"], 1, b"b", None, [0]), ANN, 0)
    assert await db.read(matches.load, match.id) == first


async def test_a_game_plays_on_under_its_pinned_pack(service, match, monkeypatch):
    house = catalogue.builtin_pack("marco-polo")
    monkeypatch.setattr(catalogue, "builtin_pack", lambda game: replace(house, cards=()))
    async with service.referee(match.id) as referee:
        await referee.play(ANN, [moves.Begin()])
        assert (await referee.timeline()).state.pack == house


def upgraded(db, tmp_path, monkeypatch, sql):
    db.close()
    (tmp_path / "next.sql").write_text(sql)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])
    db.open()


def test_a_migration_follows_a_backup(db, tmp_path, monkeypatch):
    version = pragma(db.path, "user_version")
    upgraded(db, tmp_path, monkeypatch, "CREATE TABLE later (x);")
    assert pragma(db.path, "user_version") == version + 1
    assert pragma(tmp_path / f"games.db.schema-{version}.bak", "user_version") == version


def test_a_migration_that_fails_changes_nothing(db, tmp_path, monkeypatch):
    version = pragma(db.path, "user_version")
    with pytest.raises(Refusal):
        upgraded(db, tmp_path, monkeypatch, "DROP TABLE log; NONSENSE;")
    assert (pragma(db.path, "user_version"), pragma(db.path, "table_info(log)")) == (version, 0)


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db")) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(Refusal, match="newer release"):
        Database(tmp_path / "new.db").open()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes.db").write_text("my notes " * 100)
    with pytest.raises(Refusal, match="can't be opened"):
        Database(tmp_path / "notes.db").open()
    assert (tmp_path / "notes.db").read_text() == "my notes " * 100


def test_migrations_are_numbered_from_one_with_no_gap_or_repeat():
    numbers = [int(file.name[:3]) for file in schema.MIGRATIONS]
    assert numbers == list(range(1, len(numbers) + 1))
