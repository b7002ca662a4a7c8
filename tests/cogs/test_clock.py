import pytest

from bot.store import timers
from cogs import clock


@pytest.fixture
async def rung(chat, monkeypatch):
    """The keys of the "bell" timers that fired. The key "cracked" fails three times first."""
    keys = []

    async def ring(timer):
        if timer.key == "cracked" and timer.attempts < 3:
            raise OSError
        keys.append(timer.key)

    monkeypatch.setattr(clock, "handlers_of", lambda bot, mark: {"bell": ring})
    await chat.restart()
    return keys


async def bell(chat, key, seconds):
    await chat.bot.db.write(timers.schedule, "bell", key, chat.env.now().timestamp() + seconds)
    await chat.env.settle()


async def test_timers_fire_on_time_and_once(chat, rung):
    for key, seconds in (("late", 700), ("soon", 30), ("moved", 40), ("moved", 100)):
        await bell(chat, key, seconds)
    for seconds, expected in ((25, []), (20, ["soon"]), (1400, ["soon", "moved", "late"])):
        await chat.env.advance_time(seconds)
        assert rung == expected


async def test_a_timer_that_fell_due_while_the_bot_was_down_fires_once(chat, rung):
    await bell(chat, "missed", 500)
    chat.sql("UPDATE timers SET due = due - 1000")
    await chat.restart()
    await chat.restart()
    assert rung == ["missed"]


async def test_a_failure_backs_off_and_holds_up_no_other(chat, rung):
    await bell(chat, "cracked", 10)
    await bell(chat, "sound", 10)
    await chat.env.advance_time(10 + 60 + 120 + 230)
    assert rung == ["sound"]
    await chat.env.advance_time(20)
    assert rung == ["sound", "cracked"]


async def test_a_timer_goes_with_its_transaction(chat, rung):
    def failing(db):
        timers.schedule(db, "bell", "never", 0)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await chat.bot.db.write(failing)
    await chat.env.advance_time(1000)
    assert rung == []
