"""That the benchmarks measure real moves. How fast those are is never tested."""

import asyncio
import sys

import pytest

from bot import catalogue
from bot.bench import load
from bot.bench.growth import bench_growth
from bot.bench.length import bench_length
from bot.bench.memory import bench_memory
from bot.bench.players import Player, logged_in
from bot.bench.scripts import played, scripted
from bot.bench.turn import bench_turn
from bot.stand_in.server import in_own_process
from bot.store import upkeep
from games.core.errors import Refusal


@pytest.fixture(scope="module")
def address():
    with in_own_process() as url:
        yield url


@pytest.fixture
def timed_as(monkeypatch):
    """Every press and command really runs, but seems to take as long as the test says."""

    def install(seconds):
        interact = Player.interact

        async def seeming(self, kind, data, message=None):
            timed = await interact(self, kind, data, message)
            timed.done = seconds(self.bot.db.path.stem, data.get("custom_id"))
            return timed

        monkeypatch.setattr(Player, "interact", seeming)

    return install


async def test_turn_compares_automa_turns_with_the_floor(tmp_path, address, timed_as):
    timed_as(lambda database, button: 0.004 if button == "floor:" else 0.010)
    report = await bench_turn(tmp_path, address, games=1)
    assert (report.ratio, report.turn_ms, report.floor_ms) == (2.5, 10, 4)
    with upkeep.existing(tmp_path / "turn.db") as db:
        [(inserts,)] = db.execute("SELECT count(*) FROM floor")
    assert inserts > report.turns + report.with_more_pictures.turns >= 5, "it also warms up"


async def test_growth_fills_the_larger_database(tmp_path, address, monkeypatch, timed_as):
    timed_as(lambda database, button: {"few": 0.010, "many": 0.015}.get(database, 9))
    monkeypatch.setattr("bot.bench.growth._PASSES", 1)
    report = await bench_growth(tmp_path, address, stored=400, games=1)
    assert (tmp_path / "many.db").stat().st_size > 2 * (tmp_path / "few.db").stat().st_size
    assert (report.ratio, report.turn_ms_few, report.turn_ms_many) == (1.5, 10, 15)


async def test_load_accounts_for_every_press(tmp_path, address):
    report = await load.bench_load(tmp_path, address, open_games=20, players=5, moves=3)
    assert (report.moves, report.lost_moves) == (15, 0)
    assert report.trader_moves > 0


async def test_load_notices_a_lost_move(tmp_path, address, monkeypatch):
    press = Player.play
    monkeypatch.setattr(Player, "play", lambda self, match, _, move: press(self, match, 99, move))
    assert (await load.bench_load(tmp_path, address, 0, players=2, moves=1)).lost_moves == 2


async def test_a_refused_move_is_never_timed(tmp_path, address):
    script = scripted(1)
    script.steps[2] = script.steps[1]
    async with logged_in(tmp_path / "x.db", address) as bot:
        with pytest.raises(Refusal, match="wasn't announced"):
            _ = [each async for each in played(Player(bot), script)]


async def test_a_closed_bot_leaves_no_task_behind(tmp_path, address):
    before = asyncio.all_tasks()
    async with logged_in(tmp_path / "x.db", address):
        pass
    if left := asyncio.all_tasks() - before:
        _, left = await asyncio.wait(left, timeout=5)
    assert not left


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_memory_makes_at_least_the_moves_asked_for(tmp_path, address):
    report = await bench_memory(tmp_path, address, moves=10)
    assert max(report.resident_mib) == report.moves >= 10


async def test_length_plays_a_game_on_a_longer_log(tmp_path, address, monkeypatch):
    only = {"marco-polo": catalogue.game("marco-polo")}
    monkeypatch.setattr(catalogue, "games", lambda: only)
    (lengths,) = (await bench_length(tmp_path, address, times=3)).games.values()
    moves = len(scripted(1).log)
    assert (lengths.usual.entries, lengths.long.entries) == (moves, 3 * moves)
    with upkeep.existing(tmp_path / "length.db") as db:
        stored = db.execute("SELECT entries, status FROM matches ORDER BY id DESC").fetchone()
    assert stored == (3 * moves, "finished")
