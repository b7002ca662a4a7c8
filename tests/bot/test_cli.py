import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def caravan(tmp_path):
    def run(*arguments):
        env = os.environ | {"PYTHONPATH": str(ROOT), "CARAVAN_DATA": str(tmp_path)}
        env.pop("DISCORD_TOKEN", None)
        command = [sys.executable, "-m", "bot", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_simulated_games_are_recorded_and_replay(caravan, tmp_path):
    simulate = ("simulate", "marco-polo", "--games", 3, "--seed", 5, "--json")
    figures = json.loads(caravan(*simulate, "--record", "out").stdout)
    assert (figures["games"], figures["finished"]) == (3, 3)
    assert json.loads(caravan(*simulate).stdout) == figures
    replays = [
        json.loads(caravan("replay", file, "--json").stdout) for file in tmp_path.glob("out/*")
    ]
    assert [(each["game"], each["finished"]) for each in replays] == [("marco-polo", True)] * 3
    assert sorted(each["scores"]["opponent"] for each in replays)[1] == figures["median_score"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "Reset Token"),
        (["simulate", "chess"], "marco-polo"),
        (["simulate", "marco-polo", "--games", "0"], "--games"),
        (["simulate", "marco-polo", "--pack", "notes.txt"], "notes.txt"),
        (["replay", "missing.json"], "missing.json"),
        (["replay", "notes.txt"], "isn't an exported game"),
    ],
)
def test_an_error_names_its_cause_without_a_traceback(caravan, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    done = caravan(*arguments)
    assert done.returncode != 0
    assert done.stdout == ""
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
