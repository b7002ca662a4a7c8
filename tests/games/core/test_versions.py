"""A later release may refuse a move that an earlier one logged."""

from pathlib import Path

import pytest

from bot import catalogue
from games.core import record
from games.core.errors import IllegalMove, require

RECORDED = sorted((Path(__file__).parents[2] / "replays" / "0.1.0").glob("*.json"))


@pytest.mark.parametrize("file", RECORDED, ids=lambda file: file.stem)
def test_a_new_refusal_stops_new_moves_and_no_replay(file, monkeypatch):
    old = record.read(file.read_bytes())
    monkeypatch.setattr(type(catalogue.game(old.game)), "check", lambda *_: require(False, "New."))
    timeline = record.rebuild(old, catalogue.game)
    assert (timeline.result, timeline.game.rules_version) == (old.result, 1)
    (first, *_) = timeline.undo(0)
    with pytest.raises(IllegalMove, match="New"):
        timeline.play(first.move, first.seat)


@pytest.mark.parametrize("file", RECORDED, ids=lambda file: file.stem)
def test_an_old_game_is_exported_again_in_todays_format_under_its_own_rules(file):
    timeline = record.rebuild(record.read(file.read_bytes()), catalogue.game)
    again = record.read(record.write(record.record_of(timeline)))
    assert (again.format, again.rules_version) == (2, 1)
    assert record.rebuild(again, catalogue.game).state == timeline.state
