from random import Random
from statistics import mean

import pytest

from games.core.timeline import Played, Timeline, Undone, replay, seen_by
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.by_post import coming_roles, waits
from tests.games.silk_road.positions import GAME, PACK, legal, people, position


@pytest.mark.slow
def test_the_invited_orders_bring_three_people_to_60_waits():
    assert mean(waits(GAME, PACK, seed) for seed in range(10)) <= 60
    assert waits(GAME, PACK, 0, ordering=False) > 75


@pytest.mark.parametrize(
    ("board", "roles"),
    [
        ({"acted": (2, 1, 0)}, [(True, False), (True, True), (True, True)]),
        ({"phase": "bid", "turn": 1}, [(False, False), (True, False), (False, True)]),
        ({"phase": "settle", "turn": 2}, [(False, False), (False, False), (False, True)]),
        ({"city": "Tyre"}, [(False, False)] * 3),
    ],
)
def test_an_order_is_invited_only_for_a_say_that_may_come(board, roles):
    state = position(seats=3, **board)
    assert [coming_roles(state.board, seat) for seat in range(3)] == roles


def public_events(timeline):
    events = seen_by(GAME, (x for step in timeline.steps for x in step.events), None)
    return [x for x in events if not isinstance(x, e.OrderFollowed)]


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_an_exported_log_has_the_same_play_and_undos_and_no_order(seats):
    game, rng = Timeline(GAME, people(seats), PACK, seats), Random(seats)
    while not game.result:
        luck, board = rng.random(), game.state.board
        if luck < 0.03 and game.moves > 5:
            game.undo(game.moves - rng.randint(1, 5))
        elif luck < 0.4 and board.has_auctions_left:
            kind = rng.choice(["up-to", "exactly", "sell-at"])
            game.play(m.Order(kind, rng.randint(1, 9)), rng.randrange(seats))
        else:
            game.play(rng.choice(legal(game.state)), board.turn)
    log = GAME.exported_log(game)
    again = replay(GAME, game.options, PACK, game.seed, log)
    assert any(isinstance(x, e.OrderFollowed) for step in game.steps for x in step.events)
    assert any(isinstance(entry, Undone) for entry in log)
    assert not any(isinstance(x, Played) and isinstance(x.move, m.Order) for x in log)
    assert public_events(again) == public_events(game)
    assert again.result == game.result
