"""That the benchmarks measure real moves. How fast those are is never tested."""

import asyncio
import sys

import pytest

from bot.bench import load
from bot.bench.growth import bench_growth
from bot.bench.memory import bench_memory
from bot.bench.scripts import played, scripted
from bot.bench.stage import Player, staged
from bot.bench.stand_in import stand_in
from bot.bench.turn import bench_turn
from games.core.errors import Refusal


@pytest.fixture(scope="module")
def address():
    with stand_in() as url:
        yield url


async def test_turn_compares_automa_turns_with_the_floor(tmp_path, address):
    report = await bench_turn(tmp_path, address, games=1)
    assert report.turns >= 5
    assert report.ratio == pytest.approx(report.turn_ms / report.floor_ms, abs=0.02)


async def test_growth_fills_the_larger_database(tmp_path, address, monkeypatch):
    monkeypatch.setattr("bot.bench.growth._PASSES", 1)
    report = await bench_growth(tmp_path, address, stored=400, games=1)
    assert (tmp_path / "many.db").stat().st_size > 2 * (tmp_path / "few.db").stat().st_size
    assert report.ratio == pytest.approx(report.turn_ms_many / report.turn_ms_few, abs=0.02)


async def test_load_accounts_for_every_press(tmp_path, address):
    report = await load.bench_load(tmp_path, address, open_games=20, players=5, moves=3)
    assert (report.moves, report.lost_moves) == (15, 0)
    assert report.trader_moves > 0


async def test_load_notices_a_lost_move(tmp_path, address, monkeypatch):
    press = Player.press
    monkeypatch.setattr(Player, "press", lambda self, match, _, move: press(self, match, 99, move))
    assert (await load.bench_load(tmp_path, address, 0, players=2, moves=1)).lost_moves == 2


async def test_a_refused_move_is_never_timed(tmp_path, address):
    script = scripted(1)
    script.steps[2] = script.steps[1]
    async with staged(tmp_path / "x.db", address) as bot:
        with pytest.raises(Refusal, match="wasn't announced"):
            _ = [each async for each in played(Player(bot), script)]


async def test_a_closed_bot_leaves_no_task_behind(tmp_path, address):
    before = asyncio.all_tasks()
    async with staged(tmp_path / "x.db", address):
        pass
    if left := asyncio.all_tasks() - before:
        _, left = await asyncio.wait(left, timeout=5)
    assert not left


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_memory_makes_at_least_the_moves_asked_for(tmp_path, address):
    report = await bench_memory(tmp_path, address, moves=10)
    assert max(report.resident_mib) == report.moves >= 10
