import json
import subprocess
import sys

import pytest

from bot import arena
from tests.games.silk_road.positions import GAME, PACK


def caravan(*arguments):
    command = [sys.executable, "-m", "bot", "arena", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_shares_come_in_the_order_given_whatever_the_number_of_processes():
    asked = ("--players", "random,greedy,random", "--games", "9", "--seed", "2", "--json")
    one, two = (json.loads(caravan(*asked, "--jobs", jobs).stdout) for jobs in "12")
    assert one["win_share"] == two["win_share"]
    assert sum(one["win_share"]) == pytest.approx(1)
    assert one["win_share"][1] > 0.5


def test_the_table_shows_intervals():
    assert "95% interval" in caravan("--players", "easy,easy,random", "--games", "1").stdout


def test_every_player_sits_in_every_seat(monkeypatch):
    seatings, real = [], arena.play_out

    def spy(*arguments):
        seatings.append(arguments[-1].levels)
        return real(*arguments)

    monkeypatch.setattr(arena, "play_out", spy)
    for number in range(3):
        arena.play_game(GAME, ["greedy", "random", "easy"], PACK, 1, number)
    assert [set(seat) for seat in zip(*seatings, strict=True)] == [{"greedy", "random", "easy"}] * 3


def test_wilson_intervals():
    assert arena.wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("players", "reason"), [("hard,hrad,easy", "no player called hrad"), ("hard,easy", "3 to 6")]
)
def test_bad_players(players, reason):
    result = caravan("--players", players)
    assert (result.returncode, result.stdout) == (1, "")
    assert reason in result.stderr
    assert "Traceback" not in result.stderr


def test_a_game_without_computer_players_is_refused():
    assert "has no computer players" in caravan("--game", "Marco Polo").stderr
