from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.errors import IllegalMove
from games.core.timeline import Played, replay
from games.silk_road import moves as m
from games.silk_road.choices import open_choices
from games.silk_road.goods import GOODS
from tests.games.silk_road.positions import GAME, PACK, legal, people, random_game

every_size = pytest.mark.parametrize("seats", [3, 4, 5, 6])
seeds = given(seed=st.integers(0, 2**53 - 1))
PROBES = [
    *(kind() for kind in (m.Pass, m.SellLead, m.KeepLead, m.Discard, m.Barter)),
    *(kind(n) for kind in (m.Bid, m.Travel, m.Steal, m.Name) for n in range(-1, 21)),
    *(kind(good, n) for kind in (m.Buy, m.Sell) for good in GOODS for n in range(6)),
    *(m.Trade(good, 1, other, "fruit") for good in GOODS for other in GOODS),
    *map(m.Summon, GOODS),
    *(m.Swap(give, "jj") for give in ("ii", "is", "sf", "fp", "i", "")),
]


@every_size
@settings(max_examples=15)
@seeds
def test_games_end_with_75_cubes_and_no_debts(seats, seed):
    game = random_game(seats, seed, orders=0.1)
    for step in game.steps:
        board, hands = step.state.board, step.state.hands
        piles = [board.supply, *(own.cubes for own in hands)]
        assert [sum(counts) for counts in zip(*piles, strict=True)] == [15] * 5
        assert min(*map(min, piles), *(own.silver for own in hands)) >= 0
        assert min(board.crooks + board.barterers) >= 0
        assert board.held == tuple(sum(own.cubes) for own in hands)
    assert len(game.state.board.route) in (14, 15)


@every_size
@settings(max_examples=3)
@seeds
def test_the_offered_moves_are_the_legal_ones(seats, seed):
    for step in random_game(seats, seed).steps[:-1]:
        state, offered = step.state, legal(step.state)
        assert offered
        known = open_choices(state.board)
        assert known is None or (known == offered and len(known) > 1)
        for move in Random(seed).sample(offered, min(len(offered), 40)):
            GAME.apply(state, move, state.board.turn)
        for move in set(PROBES) - set(offered):
            try:
                GAME.apply(state, move, state.board.turn)
            except IllegalMove:
                continue
            pytest.fail(f"{move} is legal, and wasn't offered")


@every_size
@settings(max_examples=5)
@seeds
def test_replay_is_exact_through_json(seats, seed):
    def stored(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)

    game = random_game(seats, seed, orders=0.1)
    log = [Played(entry.seat, stored(entry.move, GAME.move_type)) for entry in game.log]
    assert replay(GAME, people(seats), stored(PACK, GAME.pack_type), seed, log).steps == game.steps
    for step in game.steps[::20]:
        assert stored(step.state, GAME.state_type) == step.state
