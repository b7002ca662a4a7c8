"""A full disk and a locked database, both real: the player hears the truth, and play goes on."""

import resource
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import pytest

from bot import catalogue
from bot.matches.computers import decide
from bot.store import lobbies, matches
from games.core import record
from games.core.playout import play_out
from games.marco_polo.state import Options
from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, fixed_deal  # noqa: F401
from tests.cogs.test_reminders import bobs_turn, reminders
from tests.limits import intercepted

SECOND_TURN = "The automa's 2nd turn"


@contextmanager
def full_disk(chat):
    """The kernel refuses this process every write to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(chat):
    with closing(sqlite3.connect(chat.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture(params=[full_disk, locked])
async def fault(request, chat):
    await chat.bot.db.write(lambda db: db.execute("PRAGMA busy_timeout = 1").fetchall())
    return lambda: request.param(chat)


@contextmanager
def once_discord_has_a_message(fault):
    with ExitStack() as faults:
        waiting = [fault]

        def handle(request, send):
            answer = send()
            if waiting and "components" in request.body:
                faults.enter_context(waiting.pop()())
            return answer

        with intercepted(handle):
            yield


def told(person, words):
    return sum(words in message for message in person.messages)


async def next_move(person):
    """The first move that the live message offers."""
    live = person.last_public
    return await person.press(live.buttons[0], on=live)


def log_of(chat):
    return chat.sql("SELECT * FROM log")


async def test_a_move_that_cant_be_stored_is_not_made(chat, ann, fault, caplog):
    await started(ann)
    before = log_of(chat)
    with fault():
        apologies = [
            await ann.press("Other action"),
            await ann.slash("marcopolo move", move="other"),
            await ann.slash("marcopolo start"),
            await ann.slash("settings", reminder="2h"),
        ]
        assert (await ann.slash("game export")).files, "the game can still be carried off"
        turn = await ann.slash("game status")
    for apology in apologies:
        assert apology.private
        assert "couldn't use its database. That did nothing" in apology
        assert apology.text.split()[-1] in caplog.text
    assert log_of(chat) == before
    assert chat.sql("SELECT id FROM matches") == [(1,)]
    assert SECOND_TURN in await ann.press("Other action", on=turn)
    caplog.clear()


@pytest.mark.parametrize("wait", [0, 600])
async def test_a_message_that_cant_be_noted_is_not_told_again(chat, ann, fault, wait):
    await started(ann)
    with once_discord_has_a_message(fault):
        assert SECOND_TURN in await ann.press("Other action")
        assert chat.sql("SELECT announced < entries FROM matches") == [(1,)]
        await chat.env.advance_time(wait)
    if wait:
        await chat.env.advance_time(60)
        await chat.restart()
    assert not (await next_move(ann)).private
    assert (told(ann, SECOND_TURN), told(ann, "⚠️"), told(ann, "Sent late")) == (1, 0, 0)


async def test_the_outbox_posts_once_though_it_can_store_nothing(chat, ann, fault):
    await started(ann)
    chat.env.inject_error("POST", "/interactions/*", times=2)
    await ann.actor.click(ann.last.raw, label="Other action")
    with fault():
        await chat.env.advance_time(600)
    await chat.env.advance_time(600)
    assert told(ann, SECOND_TURN) == 1
    assert chat.sql("SELECT announced < entries FROM matches") == [(0,)]


async def test_the_outbox_outlives_failures_of_discord_and_the_store(chat, ann, fault, caplog):
    await started(ann)
    chat.env.inject_error("POST", "/*", times=4)
    await ann.actor.click(ann.last.raw, label="Other action")
    with fault():
        await chat.env.advance_time(130)
    assert told(ann, SECOND_TURN) == 0
    await chat.env.advance_time(60)
    assert told(ann, SECOND_TURN) == 1
    caplog.clear()


async def test_a_reminder_waits_for_the_store_and_comes_once(chat, ann, bob, fault, caplog):
    await bob.slash("settings", reminder="10m")
    await bobs_turn(ann, bob)
    with fault():
        await chat.env.advance_time(1200)
    await chat.env.advance_time(300)
    assert len(reminders(bob)) == 1
    caplog.clear()


async def test_a_move_is_saved_though_a_traders_answer_is_not(
    chat, ann, fault, monkeypatch, caplog
):
    async def move(*arguments):
        if waiting:
            faults.enter_context(waiting.pop()())
        return decide(*arguments)

    waiting = []
    monkeypatch.setattr(chat.bot.matches.computers, "moves", move)
    (ann,) = await begun(chat, ann)
    before, waiting = log_of(chat), [fault]
    with ExitStack() as faults:
        assert "Your move is saved" in await ann.press("Pass", on=ann.last_public)
    assert len(log_of(chat)) == len(before) + 1
    await chat.env.advance_time(60)
    assert len(log_of(chat)) > len(before) + 1
    assert "▶️ **Ann**" in ann.last
    caplog.clear()


async def test_an_import_that_fills_the_database_leaves_no_trace(chat, ann, caplog):
    def allow(db, pages):
        db.execute(f"PRAGMA max_page_count = {pages}").fetchall()

    game, pack = catalogue.game("marco-polo"), catalogue.builtin_pack("marco-polo")
    file = "game.json", record.write(record.record_of(play_out(game, Options(), pack, 1)))
    await chat.bot.db.rewrite()  # so that it has no free pages
    await chat.bot.db.write(allow, 1)  # SQLite takes that as the pages that it has
    assert "That did nothing" in await ann.slash("game import", file=file)
    assert "database or disk is full" in caplog.text
    assert chat.sql("SELECT * FROM matches") == log_of(chat) == []
    await chat.bot.db.write(allow, 10**6)
    assert not (await ann.slash("game import", file=file)).private
    caplog.clear()


@pytest.mark.parametrize("step", [(lobbies, "close"), (matches, "create")])
async def test_a_lobby_closes_and_its_game_begins_or_neither(chat, ann, monkeypatch, caplog, step):
    lobby = await ann.slash("silkroad start")
    with monkeypatch.context() as patch:
        patch.setattr(*step, lambda db, *_, **__: db.execute("no such statement"))
        assert "That did nothing" in await ann.press("Begin", on=lobby)
    counts = "SELECT (SELECT count(*) FROM lobbies), (SELECT count(*) FROM matches)"
    assert chat.sql(counts) == [(1, 0)]
    caplog.clear()
