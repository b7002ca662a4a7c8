"""A worker keeps the games that it has thought about, which must never change a move."""

import pytest
from msgspec import json

from bot.matches import codec, computers
from games.core.errors import BadRecord
from games.core.timeline import Timeline
from tests.games.silk_road.positions import GAME, PACK, legal

LEVELS = [None, "easy", "easy"]


def ask(timeline, *more):
    return computers.decide(
        codec.deal_of(timeline), [*map(json.encode, timeline.log), *more], LEVELS
    )


def started():
    return Timeline(GAME, GAME.at_level("easy"), PACK, 5)


def test_a_kept_game_gets_the_moves_that_a_replayed_one_does(monkeypatch):
    timeline, kept, replays = started(), {}, []
    replay = codec.timeline_of
    for turn in range(30):
        if turn == 20:
            timeline.undo(timeline.moves - 3)
        while timeline.state.board.turn == 0:
            timeline.play(legal(timeline.state)[0], 0)
        monkeypatch.setattr(computers, "_kept", {})
        monkeypatch.setattr(codec, "timeline_of", replay)
        afresh = ask(timeline)
        monkeypatch.setattr(computers, "_kept", kept)
        monkeypatch.setattr(
            codec, "timeline_of", lambda *x, n=turn: replays.append(n) or replay(*x)
        )
        assert ask(timeline) == afresh
        if turn != 10:  # those moves are dropped, as when the bot fails to store them
            for played in afresh:
                timeline.enter(played)
    assert replays == [0, 11]


def test_a_damaged_entry_is_explained_in_a_kept_game_too():
    timeline = started()
    for played in ask(timeline):
        timeline.enter(played)
    with pytest.raises(BadRecord, match="stored record is damaged"):
        ask(timeline, b"{")
