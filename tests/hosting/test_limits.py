import asyncio

import pytest

from bot import settings
from bot.client import create_bot
from bot.hosting import limits
from bot.hosting.limits import Allowance, OverLimit
from bot.settings import Limits
from bot.store.matches import Place, Seat
from tests.cogs.marco_polo_player import started


@pytest.fixture
def limited(chat, host):
    async def restart(**most):
        for name, value in most.items():
            host(f"CARAVAN_MAX_{name.upper()}", str(value))
        old = chat.bot
        await chat.env.restart_bot(create_bot(chat.database, limits=settings.limits()))
        old.release()

    return restart


async def test_a_flood_is_refused_for_its_sender_alone_and_for_a_while(chat, ann, bob, limited):
    turn = await started(ann)
    await limited(requests_per_hour=3)
    for _ in range(3):
        assert await ann.suggestions("game status", "game")
        await ann.slash("game list")
    assert await ann.suggestions("game status", "game") == []
    log = chat.sql("SELECT * FROM log")
    for refusal in (await ann.press("Other action", on=turn), await ann.slash("game status")):
        assert refusal.private
        assert "up to 3 commands and presses an hour" in refusal
        assert "Try again in 20 minutes" in refusal
    assert chat.sql("SELECT * FROM log") == log
    assert "⚠️" not in await bob.slash("help")
    await chat.wait(hours=1 / 3)
    assert "The automa's 2nd turn" in await ann.press("Other action", on=turn)


def test_ten_long_games_in_no_time_at_all_are_within_the_default():
    allowance = Allowance("presses", Limits().requests_per_hour, lambda: 0)
    for _ in range(10 * 400):
        allowance.spend(1)
    with pytest.raises(OverLimit, match="1 second"):
        all(allowance.spend(1) is None for _ in range(10 * 400))


async def test_imports_and_exports_have_allowances_of_their_own(chat, ann, limited):
    await started(ann)
    file = ("game.json", chat.download((await ann.slash("game export")).files[0]))
    await limited(imports_per_hour=1, exports_per_hour=1, requests_per_hour="off")
    assert "game 2" in await ann.slash("game import", file=file)
    assert "up to 1 uploads an hour" in await ann.slash("game import", file=file)
    panel = await ann.slash("privacy")
    assert (await ann.press("Download my data", on=panel)).files
    assert "Try again in 1 hour" in await ann.press("Download my data", on=panel)


async def test_every_way_into_a_game_respects_the_limit(chat, ann, bob, limited):
    await ann.slash("marcopolo start")
    await ann.slash("game abandon")
    abandoned = await ann.press("Abandon")
    own_lobby = await ann.slash("silkroad start")
    await limited(open_games=1)
    await started(ann)
    file = ("game.json", chat.download((await ann.slash("game export")).files[0]))
    lobby = await bob.slash("silkroad start")
    for refusal in (
        await ann.slash("marcopolo start"),
        await ann.slash("game import", file=file),
        await ann.slash("silkroad start"),
        await ann.press("Resume", on=abandoned),
        await ann.press("Join", on=lobby),
        await ann.press("Begin", on=own_lobby),
        await bob.duo_with(ann),
    ):
        assert refusal.private
        assert "Ann has 1 open game" in refusal
    await bob.slash("marcopolo start")
    await bob.slash("game replace")
    assert "Ann has 1" in await ann.press("Take the seat", on=await bob.press("A volunteer"))
    await ann.slash("game abandon")
    await ann.press("Abandon")
    assert "game 4" in await ann.slash("marcopolo start")


async def test_games_begun_at_once_dont_slip_past_the_limit(chat, ann, limited):
    await ann.slash("marcopolo start")
    await limited(open_games=3)
    async with chat.bot.matches.referee(1) as referee:
        options = (await referee.timeline()).options
    start = ("marco-polo", options, Place(None, chat.channel.id), [Seat(ann.id, "Ann")])
    tries = (chat.bot.matches.start(*start) for _ in range(9))
    await asyncio.gather(*tries, return_exceptions=True)
    assert chat.sql("SELECT count(*) FROM matches") == [(3,)]


def test_an_allowance_neither_grows_with_people_nor_saves_up(monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED", 10)
    now = 0
    allowance = Allowance("things", 2, lambda: now)
    for person in range(100):
        allowance.spend(person)
    assert len(allowance.spent) == 10
    now = 10**6
    allowance.spend(99)
    now = 0  # the clock is put back
    allowance.spend(99)
    with pytest.raises(OverLimit, match="30 minutes"):
        allowance.spend(99)
