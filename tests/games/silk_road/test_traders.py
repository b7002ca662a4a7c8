import json
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import astuple, replace

from games.core.playout import play_out
from games.core.seats import ComputerScript
from games.core.timeline import seen_by
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.goods import INDEX
from games.silk_road.pack import Tile
from games.silk_road.scoring import scores
from games.silk_road.state import LEVELS, Options
from games.silk_road.traders import levels
from games.silk_road.traders.beliefs import guesses
from games.silk_road.traders.expert.advice import advise
from games.silk_road.traders.expert.following import follow
from games.silk_road.traders.expert.knowledge import knowledge_of
from games.silk_road.traders.expert.trader import steps_of
from games.silk_road.traders.greedy import roughly_greedy
from games.silk_road.traders.levels import BASELINES, decide
from games.silk_road.traders.playout import Draws, advance
from games.silk_road.traders.position import NONE, OVER, PHASES, position_of
from games.silk_road.traders.random_play import random_step
from games.silk_road.traders.search import Method
from games.silk_road.traders.steps import plain, score, steps, tiles_left
from games.silk_road.traders.translation import move_of, step_of
from games.silk_road.traders.valuation import road_of
from tests.games.silk_road.positions import (
    GAME,
    PACK,
    hand,
    legal,
    people,
    play,
    position,
    random_game,
    using,
)

NEEDS_OPENSPIEL = pytest.mark.skipif(not find_spec("pyspiel"), reason="needs the arena extra")
PLAYERS = (*(each for each in BASELINES if each != "ismcts"), *LEVELS)
ISMCTS = pytest.param("ismcts", marks=NEEDS_OPENSPIEL)
RECORDS = sorted(Path(__file__).parent.glob("decisions-*.json"))
RECORDED = [game for path in RECORDS for game in json.loads(path.read_text())]


@pytest.fixture
def light_work(monkeypatch):
    for player, method in levels.METHODS.items():
        lighter = Method(method.policy, 150, method.horizon, method.track)
        monkeypatch.setitem(levels.METHODS, player, lighter)


def history(game, moves, seat):
    return seen_by(GAME, (x for step in game.steps[: moves + 1] for x in step.events), seat)


def opening(state, seat):
    """The history of a position set up by hand, as if those hands had been dealt."""
    return [e.Began(state.board.supply), e.Dealt(seat, state.hands[seat].cubes)]


def as_a_search_plays(p, board, move, luck):
    advance(p, step_of(board, move), Draws([luck]))


def as_the_expert_plays(p, board, move, luck):
    for step in steps_of(board, move):
        follow(p, step, luck)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_fast_copy_plays_as_the_rules_do(seats):
    fields = "silver cubes held supply crooks barterers summoned auctioneer bid acted may_barter"
    for seed in range(5):
        game = random_game(seats, seed)
        for before, after in pairwise(game.steps):
            board, hands, luck = before.state.board, before.state.hands, 0.0
            if isinstance(stole := after.events[0], e.Stole):
                cubes = hands[stole.victim].cubes
                luck = (sum(cubes[: INDEX[stole.good]]) + 0.5) / sum(cubes)
            real = position_of(after.state.board, after.state.hands)
            goal = real.phase, real.turn, tiles_left(real)
            for p, make in (
                (position_of(board, hands), as_a_search_plays),
                (knowledge_of(position_of(board, hands)), as_the_expert_plays),
            ):
                make(p, board, after.move, luck)
                # The rules make forced moves by themselves, and take one of two equal tiles.
                while (p.phase, p.turn, tiles_left(p)) != goal:
                    forced = steps(p)
                    if PHASES[p.phase] == "take":
                        assert len({tuple(p.tiles[p.city][x.number]) for x in forced}) == 1
                    else:
                        assert len(forced) == 1
                    advance(p, forced[0], Draws([0.0]))
                for field in fields.split():
                    assert getattr(p, field) == getattr(real, field), field
        assert p.phase == OVER
        assert [score(p, seat) for seat in range(seats)] == [
            s.total for s in scores(game.state.hands)
        ]


def at_random(state, luck):
    return random_step(position_of(state.board, state.hands), road_of(state.board), luck)


def test_flat_monte_carlo_plays_out_legal_moves_only():
    rng = Random(1)
    for step in random_game(4, 2).steps[:-1]:
        assert move_of(step.state.board, at_random(step.state, rng)) in legal(step.state)


@pytest.mark.parametrize(
    "tile", [Tile("sell", "silk"), Tile("buy", "silk"), Tile("trade", "silk", ("fruit", "ivory"))]
)
def test_a_playout_discards_a_tile_it_cannot_use_whatever_its_luck(tile):
    state = using(tile, hand(silver=0), crooks=(1, 0, 0, 0))
    luck = iter([0.99] * 1000).__next__  # runs out, so that drawing forever fails and doesn't hang
    assert at_random(state, SimpleNamespace(random=luck)) == plain(NONE)


@pytest.mark.usefixtures("light_work")
@pytest.mark.parametrize(
    "players", [PLAYERS[:6], PLAYERS[4:], pytest.param(["ismcts"] * 3, marks=NEEDS_OPENSPIEL)]
)
def test_every_player_finishes_a_game_with_legal_moves(players):
    assert play_out(GAME, people(len(players)), PACK, 3, ComputerScript(GAME, players, 4)).result


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_guesses_fit_all_that_is_public_and_beat_a_blind_deal(seats):
    errors = {True: 0, False: 0}
    for seed in range(6):
        game = random_game(seats, seed)
        for moves in range(0, game.moves, 9):
            state, seen = game.steps[moves].state, history(game, moves, 1)
            for track in errors:
                for guess in guesses(GAME.view(state, 1), seen, 3, Random(seed), track=track):
                    assert guess[1] == state.hands[1]
                    assert [h.silver for h in guess] == [h.silver for h in state.hands]
                    assert tuple(sum(h.cubes) for h in guess) == state.board.held
                    piles = [state.board.supply, *(h.cubes for h in guess)]
                    assert [sum(counts) for counts in zip(*piles, strict=True)] == [15] * 5
                    assert min(map(min, piles)) >= 0
                    errors[track] += sum(g != h for g, h in zip(guess, state.hands, strict=True))
    assert errors[True] < errors[False]


def test_what_a_vizier_showed_is_remembered():
    state = position(hand(ivory=3), hand(silk=3), hand(fruit=3), hand(jewels=2, silk=1))
    seen = [*opening(state, 0), e.Summoned(1, "silk", (0, 3, 0, 1), (0, 5, 0, 3))]
    for guess in guesses(GAME.view(state, 0), seen, 20, Random(1), track=True):
        assert [own.cubes[INDEX["silk"]] for own in guess] == [0, 3, 0, 1]


@pytest.mark.usefixtures("light_work")
@pytest.mark.parametrize("player", [*PLAYERS, ISMCTS])
def test_a_decision_ignores_what_the_seat_cannot_see(player):
    game = random_game(4, 5)
    for moves in range(0, game.moves, 17):
        state = game.steps[moves].state
        seat, seen = state.board.turn, history(game, moves, state.board.turn)
        hands = guesses(GAME.view(state, seat), seen, 1, Random(moves), track=False)[0]
        other = replace(state, seed=99, hands=tuple(hands))
        first, second = (decide(player, GAME.view(s, seat), seen, 7) for s in (state, other))
        assert first == second
        assert first in legal(state)


@pytest.mark.parametrize("seats", [3, 6])
def test_compiling_changes_no_decision(seats, monkeypatch):
    game, made = random_game(seats, 8), {}
    for compiled in (True, False):
        method = Method(roughly_greedy, 600, horizon=3, compiled=compiled)
        monkeypatch.setitem(levels.METHODS, "hard", method)
        made[compiled] = [
            decide("hard", GAME.view(state, seat), history(game, moves, seat), moves)
            for moves in range(0, game.moves, 7)
            for state in [game.steps[moves].state]
            for seat in GAME.waiting(state)
        ]
    assert made[True] == made[False]


def last_market():
    market = Tile("sell", "ivory"), Tile("sell", "silk"), Tile("swap")
    others = [hand(silk=1, fruit=2)] * 3
    return position(hand(silk=3), *others, city="Tyre", market=market)


@pytest.mark.parametrize("player", ["greedy", "flat-mc", "normal", "hard", "expert", ISMCTS])
def test_thinking_players_sell_what_they_hold(player):
    state = last_market()
    assert decide(player, GAME.view(state, 0), opening(state, 0), 1) == m.Take(1)


def test_advice_prices_a_blunder():
    state = play(last_market(), m.Take(1))
    better, points = advise(GAME.view(state, 0), opening(state, 0), 1, m.Discard())
    assert isinstance(better, m.Sell)
    assert 2 <= points <= 8  # 9 silver for 3 cubes, give or take a majority
    assert advise(GAME.view(state, 0), opening(state, 0), 1, better) == (better, 0)


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: "-".join(recorded["seats"]))
def test_each_level_decides_as_it_did_when_it_was_released(recorded):
    """A challenge's entrants must meet the same traders before and after an upgrade."""
    game = play_out(GAME, Options(tuple(recorded["seats"])), PACK, recorded["seed"])
    made = [(step.seat, type(step.move).__name__, *astuple(step.move)) for step in game.steps[1:]]
    assert [":".join(map(str, move)) for move in made] == recorded["moves"].split()
