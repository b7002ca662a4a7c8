import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot import catalogue
from bot.matches.referee import Stale
from bot.matches.service import Matches
from bot.store import matches, preferences, schema, timers
from bot.store.database import MOST_TOGETHER, Database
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
    assert await db.write(lambda c: c.execute("PRAGMA fullfsync").fetchone()) == (1,)
    assert pragma(db.path, "journal_mode") == "wal"


async def test_only_a_write_that_asks_is_unsynced_and_never_one_beside_it(db):
    def synchronous(connection):
        return connection.execute("PRAGMA synchronous").fetchone()[0]

    assert await db.write_to_match(synchronous, synced=False) == 1
    assert await db.write(synchronous) == await db.write_to_match(synchronous) == 2
    both = db.write_to_match(synchronous, synced=False), db.write(synchronous)
    assert await together(db, *both) == [2, 2]


async def together(db, *writes):
    """Queue them behind a write that waits, so that they share the next commit."""
    begun, go_on = threading.Event(), threading.Event()
    first = asyncio.create_task(db.write(lambda _: (begun.set(), go_on.wait(30))))
    await asyncio.to_thread(begun.wait, 30)
    queued = asyncio.gather(*writes, return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    await first
    return await queued


def setting(kind, then=lambda connection: None):
    def change(connection):
        timers.schedule(connection, kind, "", 1)
        then(connection)
        return kind

    return change


async def test_of_changes_that_share_a_commit_one_that_fails_is_undone_alone(db):
    statements = []
    await db.write(lambda connection: connection.set_trace_callback(statements.append))
    statements.clear()
    changes = setting("a"), setting("b", lambda _: 1 / 0), setting("c")
    first, failed, last = await together(db, *map(db.write, changes))
    assert (first, type(failed), last) == ("a", ZeroDivisionError, "c")
    assert sorted(timer.kind for timer in await db.read(timers.due, 9, 9)) == ["a", "c"]
    assert statements.count("COMMIT") == 2, "the one that they waited for, and their own"


async def test_no_change_is_called_saved_when_another_ends_their_transaction(db):
    def as_on_a_full_disk(connection):
        connection.execute("ROLLBACK")
        raise sqlite3.OperationalError("database or disk is full")

    changes = setting("a"), setting("b", as_on_a_full_disk), setting("c")
    outcomes = await together(db, *map(db.write, changes))
    assert [type(each) for each in outcomes] == [sqlite3.OperationalError] * 3
    assert await db.read(timers.due, 9, 9) == []
    assert await db.write(setting("d")) == "d"


async def test_aiosqlite_runs_a_whole_transaction_as_one_call_on_its_thread(db):
    """The contract that the store needs of aiosqlite's private members."""
    begun, go_on = threading.Event(), threading.Event()

    def change(connection):
        timers.schedule(connection, "first", "", 1)
        begun.set()
        go_on.wait(30)
        timers.schedule(connection, "second", "", 2)

    writing = asyncio.create_task(db.write(change))
    await asyncio.to_thread(begun.wait, 30)
    writing.cancel()
    assert await db.read(timers.earliest) is None, "a reader neither waits nor sees half"
    go_on.set()
    thread = await db.write(lambda _: threading.current_thread())
    assert thread._target.__module__ == "aiosqlite.core"
    assert [timer.kind for timer in await db.read(timers.due, 9, 9)] == ["first", "second"]
    db.close()
    assert not thread.is_alive()
    with pytest.raises(ValueError, match="no active connection"):
        await db.read(timers.earliest)


def test_a_program_that_never_closes_the_database_exits_quietly(tmp_path):
    script = "import pathlib, sys, bot.client as c; b = c.create_bot(pathlib.Path(sys.argv[1]))"
    command = [sys.executable, "-c", f"{script}; b.db.open()", tmp_path / "x.db"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")


async def test_fifty_presses_at_once_make_one_move(db, service, match):
    async def press():
        async with service.referee(match.id) as referee:
            return await referee.play(ANN, [moves.CompleteContract()], match.position)

    outcomes = await asyncio.gather(*(press() for _ in range(50)), return_exceptions=True)
    assert sum(isinstance(outcome, Stale) for outcome in outcomes) == 49
    assert (await db.read(matches.load, match.id)).entries == 1


async def test_a_referee_always_has_the_match_as_it_is_stored(db, service, match):
    async def as_refereed():
        async with service.referee(match.id) as referee:
            assert referee.match == await db.read(matches.load, match.id)
            return referee.match

    async with service.referee(match.id) as referee:
        await referee.play(ANN, [moves.Begin()])
        await referee.announced(Place(None, 2), 77, 1)
    assert (await as_refereed()).message_id == 77
    await db.write(preferences.change_person, ANN, quiet=True)
    assert (await as_refereed()).quiet
    async with service.referee(match.id):
        await db.write(matches.set_status, match.id, "abandoned", False, None, 0)
    assert (await as_refereed()).status == "abandoned"


async def test_a_move_whose_task_was_cancelled_mid_commit_is_still_seen(db, service, match):
    async def press():
        async with service.referee(match.id) as referee:
            pressing.get_loop().call_soon(pressing.cancel)
            await referee.play(ANN, [moves.Begin()])

    async with service.referee(match.id):
        pass
    pressing = asyncio.create_task(press())
    await asyncio.gather(pressing, return_exceptions=True)
    await db.write_to_match(lambda _: None)
    async with service.referee(match.id) as referee:
        assert (pressing.cancelled(), referee.match.entries) == (True, 1)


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


async def test_a_cancelled_change_is_made_and_holds_up_none_beside_it(db):
    cancelled = asyncio.create_task(db.write(setting("a")))
    kept = asyncio.create_task(db.write(setting("b")))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert await kept == "b"
    assert sorted(timer.kind for timer in await db.read(timers.due, 9, 9)) == ["a", "b"]


async def test_more_changes_than_one_commit_holds_are_all_made_in_order(db):
    kinds, made = [str(number) for number in range(2 * MOST_TOGETHER + 1)], []
    changes = [setting(kind, lambda _, kind=kind: made.append(kind)) for kind in kinds]
    assert await together(db, *map(db.write, changes)) == kinds == made


async def test_every_write_to_a_closed_database_is_refused(db):
    db.close()
    for _ in range(2):
        with pytest.raises(ValueError, match="closed"):
            await asyncio.wait_for(db.write(setting("a")), 30)
