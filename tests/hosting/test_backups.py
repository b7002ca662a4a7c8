import asyncio
import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
import simcord

from bot import settings
from bot.client import create_bot
from bot.hosting import backup
from bot.stand_in.payloads import TOKEN
from bot.store import schema, upkeep
from tests.cogs.marco_polo_player import started
from tests.hosting.processes import environment


def sql(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


@pytest.fixture
async def saved(ann, caravan, tmp_path):
    """A backup of one game, made while the bot runs."""
    await started(ann)
    return Path(json.loads(caravan("backup", "--json")[0])["file"])


async def test_a_backup_has_every_commit_and_nothing_of_a_write_under_way(
    chat, ann, caravan, tmp_path
):
    name = "copy é #1 100%.db"
    await started(ann)
    with closing(sqlite3.connect(chat.database)) as writer:
        writer.execute("DELETE FROM log")
        assert caravan("backup", name)[1] == ""
    assert sql(name, "SELECT * FROM log") == chat.sql("SELECT * FROM log") != []
    assert (tmp_path / name).stat().st_mode & 0o077 == 0 or sys.platform == "win32"
    assert "already exists" in caravan("backup", name)[1]
    assert "already exists" in caravan("backup", chat.database)[1]


def test_there_is_nothing_to_back_up_before_the_first_run(caravan, tmp_path):
    assert "no database" in caravan("backup")[1]
    assert not (tmp_path / "caravanserai.db").exists()


async def test_rotation_keeps_the_newest_and_leaves_other_files(chat, caravan, host, tmp_path):
    host("CARAVAN_BACKUP_KEEP", "2")
    caravan("backup", "backups/caravanserai-before-upgrade.db")
    made = [Path(caravan("backup")[0].strip()).name for _ in range(4)]
    kept = [*made[2:], "caravanserai-before-upgrade.db"]
    assert sorted(file.name for file in (tmp_path / "backups").iterdir()) == kept
    chat.sql("DROP TABLE remembered")
    assert "lost some of its tables" in caravan("backup")[1]
    assert sorted(file.name for file in (tmp_path / "backups").iterdir()) == kept


async def test_a_scheduled_backup_is_due_by_the_age_of_the_last(tmp_path, monkeypatch, caplog):
    database, plan, counts = tmp_path / "caravanserai.db", settings.backups(), []

    async def sleep(seconds):
        made = backup.copies(database, plan.folder)
        counts.append(len(made))
        if len(counts) == 1:
            with closing(sqlite3.connect(database)) as db:
                schema.migrate(db, database)
        if len(counts) in (2, 3):
            age = 23 if len(counts) == 2 else 25
            os.utime(made[-1], (0, time.time() - age * 3600))
        if len(counts) == 5:
            raise asyncio.CancelledError

    monkeypatch.setattr(backup.asyncio, "sleep", sleep)
    with suppress(asyncio.CancelledError):
        await backup.keep_backing_up(database, plan)
    assert counts == [0, 1, 1, 2, 2]
    assert "will be tried again" in caplog.text


async def test_a_restored_game_goes_on_and_what_it_replaced_is_kept(chat, ann, saved, caravan):
    turn = ann.last
    await ann.slash("marcopolo start")
    # As after a crash: the second game is only in the -wal.
    crashed = chat.database.with_name("crashed.db")
    for ending in ("", "-wal", "-shm"):
        shutil.copyfile(f"{chat.database}{ending}", f"{crashed}{ending}")
    report = json.loads(caravan("restore", saved, "--database", crashed, "--json")[0])
    assert report["games"] == 1
    assert not list(crashed.parent.glob("crashed.db-*"))
    assert sql(report["replaced"], "SELECT id FROM matches") == [(1,), (2,)]
    chat.database = crashed
    await chat.restart()
    assert "The automa's 2nd turn" in await ann.press("Other action", on=turn)
    assert "game 3" in await ann.slash("marcopolo start"), "game 2's buttons must stay dead"


async def test_a_ruined_database_is_replaced_and_kept(saved, caravan, tmp_path):
    (tmp_path / "ruined.db").write_text("ruined " * 999)
    (tmp_path / "ruined.db-wal").write_text("stale " * 999)
    assert "Restored 1 game" in caravan("restore", saved, "--database", "ruined.db")[0]
    assert sql("ruined.db", "SELECT count(*) FROM matches") == [(1,)]
    kept = sorted(tmp_path.glob("ruined.db.replaced-*"))
    assert [file.read_text().split()[0] for file in kept] == ["ruined", "stale"]


def cut_short(file):
    file.write_bytes(file.read_bytes()[:20_000])


def scribble(file):
    file.write_bytes(file.read_bytes()[:8192].ljust(12_288, b"x") + file.read_bytes()[12_288:])


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (Path.unlink, "There is no file"),
        (lambda file: file.write_bytes(b""), "isn't a Caravanserai database"),
        (lambda file: file.write_text("milk, eggs " * 99), "not a database"),
        (cut_short, "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "cut short"),
        (scribble, "damaged|malformed"),
        ("PRAGMA user_version = 999", "newer release"),
        ("DROP TABLE timers", "lost some of its tables"),
        ("DELETE FROM pinned_packs", "rows that are missing"),
        ("UPDATE log SET entry = '{}'", "game 1 can't be replayed"),
        ("DELETE FROM log", "game 1 can't be replayed"),
        ("UPDATE matches SET seed = 2", "game 1 can't be replayed"),
    ],
)
async def test_a_bad_backup_replaces_nothing(saved, caravan, tmp_path, harm, cause):
    shutil.copyfile(saved, "live.db")
    before = (tmp_path / "live.db").read_bytes()
    harm(saved) if callable(harm) else sql(saved, harm)
    refusal = caravan("restore", saved, "--database", "live.db")[1]
    assert any(words in refusal for words in cause.split("|")), refusal
    assert (tmp_path / "live.db").read_bytes() == before
    assert not [*tmp_path.glob("*replaced*"), *tmp_path.glob(".caravan*")]


async def test_one_damaged_game_need_not_cost_the_others(saved, caravan, tmp_path):
    sql(saved, "DELETE FROM log")
    restore = ("restore", saved, "--database", "live.db", "--allow-damaged")
    assert "Can't replay game 1" in caravan(*restore, "--check")[0]
    assert not (tmp_path / "live.db").exists()
    assert "Restored 1 game" in caravan(*restore)[0]


def test_a_backup_from_an_older_release_is_upgraded_and_left_as_it_was(caravan, tmp_path):
    with closing(sqlite3.connect("old.db")) as db:
        db.executescript(f"{schema.MIGRATIONS[0].read_text()}; PRAGMA user_version = 1")
    assert caravan("restore", "old.db")[1] == ""
    assert sql("old.db", "PRAGMA user_version") == [(1,)]
    with upkeep.existing(tmp_path / "caravanserai.db") as db:
        assert schema.version_of(db) == len(schema.MIGRATIONS)
    assert "the database itself" in caravan("restore", "caravanserai.db")[1]


def test_a_database_of_the_first_release_is_whole_to_every_command(caravan, host, tmp_path):
    host("DISCORD_TOKEN", TOKEN)
    kept = Path(__file__).parents[1] / "fixtures" / "0.1.0" / "caravanserai.sqlite.gz"
    (tmp_path / "caravanserai.db").write_bytes(gzip.decompress(kept.read_bytes()))
    [(games,)] = sql("caravanserai.db", "SELECT count(*) FROM matches")
    report, refusal = caravan("doctor")
    assert (refusal, "upgrades it from schema 7" in report) == ("", True)
    assert caravan("backup", "old.db")[1] == ""
    for file in ("caravanserai.db", "old.db"):
        assert sql(file, "PRAGMA user_version") == [(7,)]
    sql("caravanserai.db", "UPDATE log SET entry = '{}'")
    assert "Can't replay game" in caravan("doctor")[0]
    restored = json.loads(caravan("restore", "old.db", "--json")[0])
    assert (restored["games"], restored["damaged"]) == (games, [])
    assert caravan("doctor")[1] == ""


async def test_a_database_that_is_cut_short_is_blamed_and_not_the_destination(saved, caravan):
    cut_short(saved)
    refusal = caravan("backup", "copy.db", "--database", saved)[1]
    assert refusal.startswith(f"{saved} is damaged or cut short")
    assert "copy.db" not in refusal


async def test_bots_of_one_process_share_the_lock_and_a_finished_one_lets_go(tmp_path, caravan):
    def restore_from_outside():
        command = [sys.executable, "-m", "bot", "restore", "missing.db"]
        return subprocess.run(command, env=environment(tmp_path), capture_output=True).stderr

    first, second = (create_bot(tmp_path / "caravanserai.db") for _ in range(2))
    first.open()
    async with simcord.run(second):
        first.release()
        assert b"Another Caravanserai process" in restore_from_outside()
    assert b"There is no file" in restore_from_outside()
    second.release()


async def test_a_name_that_ends_in_a_slash_is_a_folder(saved, caravan, tmp_path):
    made = [Path(caravan("backup", "nightly/")[0].strip()) for _ in range(2)]
    assert sorted((tmp_path / "nightly").iterdir()) == [tmp_path / each for each in made]


@pytest.mark.parametrize("every", ["1 day", "off"])
async def test_what_an_upgrade_or_a_restore_kept_expires_with_the_backups(
    chat, saved, host, tmp_path, every
):
    host("CARAVAN_BACKUP_EVERY", every)
    ages = {"schema-7.bak": 15, "replaced-1-2.bak": 15, "replaced-1-2.bak-wal": 15}
    for name, days in (ages | {"schema-8.bak": 13, "mine.bak": 99}).items():
        (file := tmp_path / f"caravanserai.db.{name}").touch()
        os.utime(file, (0, time.time() - days * 86_400))
    backup._back_up_if_due(chat.database, settings.backups())
    left = sorted(file.name for file in tmp_path.glob("*.bak*"))
    assert left == ["caravanserai.db.mine.bak", "caravanserai.db.schema-8.bak"]
