from itertools import pairwise
from random import Random

import pytest

from games.core.playout import play_out
from games.core.seats import ComputerScript
from games.core.timeline import seen_by
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.goods import INDEX
from games.silk_road.pack import MAX_CITIES, City, Pack, Stack, Tile, check_pack
from games.silk_road.traders.expert.estimates import estimate
from games.silk_road.traders.expert.knowledge import WHOLE
from games.silk_road.traders.expert.network import opinion
from games.silk_road.traders.expert.trader import choose, known
from games.silk_road.traders.position import position_of
from games.silk_road.traders.steps import RAISES, steps
from games.silk_road.traders.translation import move_of
from tests.games.silk_road.positions import (
    GAME,
    PACK,
    hand,
    legal,
    people,
    position,
    random_game,
    using,
)


def whole(state):
    return position_of(state.board, state.hands)


def turns(game):
    """Each position, with all that its mover had seen."""
    for number, step in enumerate(game.steps[:-1]):
        events = (x for earlier in game.steps[: number + 1] for x in earlier.events)
        yield step.state, seen_by(GAME, events, step.state.board.turn)


@pytest.mark.parametrize("seats", [3, 6])
def test_it_weighs_every_legal_move_but_the_highest_bids(seats):
    for seed in range(4):
        for state, _ in turns(random_game(seats, seed)):
            board = state.board
            if not (board.tile and board.tile.kind == "swap"):
                moves = legal(state)[: RAISES + 1] if board.phase == "bid" else legal(state)
                assert {move_of(board, step) for step in steps(whole(state))} == set(moves)


def test_it_swaps_within_the_rules_whatever_it_holds():
    rng, sizes = Random(1), set()
    for _ in range(60):
        cubes = {good: rng.choice([0, 0, 1, 2, 5]) for good in INDEX}
        city = rng.choice(["Kucha", "Merv", "Rayy"])
        tile = Tile("swap", printed=city == "Merv")
        state = using(tile, hand(**cubes), hand(silk=10), city=city)
        move = choose(GAME.view(state, 0), [])
        assert move in legal(state)
        sizes.add(len(move.give) if isinstance(move, m.Swap) else 0)
    assert sizes == {0, 2, 4}


def test_in_training_too_the_network_is_shown_no_other_hand():
    for state, seen in turns(random_game(4, 3)):
        p = known(GAME.view(state, state.board.turn), seen)
        blind = opinion(p, steps(p))
        p.cubes = whole(state).cubes
        assert opinion(p, steps(p)) == blind


def test_it_follows_cubes_through_a_purchase_a_theft_and_a_vizier():
    state = position(hand(ivory=3), hand(silk=4, fruit=2), hand(fruit=3, silk=1), hand(jewels=3))
    none, silk = (0,) * 5, (0, 4, 0, 0, 0)
    seen = [e.Exchanged(1, Tile("buy", "silk"), none, silk, -10, False), e.Stole(2, 1, None)]
    p = known(GAME.view(state, 0), seen)
    assert p.silver[:4] == [10, 0, 10, 10]
    assert p.traced[2][INDEX["silk"]] == 4 * WHOLE // 7
    p = known(GAME.view(state, 0), [*seen, e.Summoned(0, "silk", (0, 4, 1, 0), (0, 5, 3, 0))])
    estimate(p)
    assert [p.likely[seat][INDEX["silk"]] for seat in range(4)] == [0, 4 * WHOLE, WHOLE, 0]


@pytest.mark.parametrize("markets", [1, MAX_CITIES - 2])
def test_it_plays_an_owners_map_whose_cities_are_out_of_order(markets):
    names = [f"City {n}" for n in range(markets)]
    middle = [City(name, "west", (onward,), "vizier") for name, onward in pairwise([*names, "End"])]
    tiles = (Stack("sell", "silk", count=100), Stack("swap", count=30), Stack("thief", count=30))
    cities = (City("Start", exits=(names[0],)), *reversed(middle), City("End"))
    pack = Pack(name="Odd", cities=cities, east=(), west=tiles)
    assert not check_pack(pack)
    assert play_out(GAME, people(3), pack, 1, ComputerScript(GAME, ["expert"] * 3, 1)).result


def test_it_wins_most_games_against_easy_traders():
    players = ["expert", "easy", "easy", "easy"]
    games = [
        play_out(GAME, people(4), PACK, n, ComputerScript(GAME, players, n)) for n in range(12)
    ]
    assert sum(0 in game.result.winners for game in games) > 6
