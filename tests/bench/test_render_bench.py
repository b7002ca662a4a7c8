import json
from itertools import islice

import pytest
from typer.testing import CliRunner

from bot import catalogue
from bot.bench import render as bench
from bot.cli import app
from rendering.core.scene import render, render_plain


@pytest.mark.parametrize("game_id", catalogue.games())
def test_no_picture_is_drawn_twice(game_id):
    assert len({render(s) for s in islice(bench.different_scenes(game_id, 1), 20)}) == 20


def test_the_warm_up_counts_in_the_cold_ratio_only(monkeypatch):
    fast = iter([50, 10, 5, 5] * len(catalogue.games()))
    monkeypatch.setattr(
        bench, "_timed", lambda draw, scene: (100 if draw is render_plain else next(fast), 1)
    )
    report = bench.bench_render(4, 1)
    assert (report.ratio, report.cold_ratio, report.slowest_ms) == (20, round(400 / 70, 1), 50)


def test_the_command_reports_every_game():
    result = CliRunner().invoke(app, ["bench", "render", "--pictures", "2", "--json"])
    report = json.loads(result.stdout)
    assert report["pictures"] == report["warm_up_pictures"] == len(catalogue.games())
    assert {kind.split()[0] for kind in report["kinds"]} == set(catalogue.games())
    table = CliRunner().invoke(app, ["bench", "render", "--pictures", "2"]).stdout
    assert all(game in table for game in catalogue.games())
