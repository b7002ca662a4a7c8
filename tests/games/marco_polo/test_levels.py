from collections import Counter
from itertools import pairwise
from statistics import median

import pytest

from bot import catalogue
from games.core.playout import play_out
from games.core.plays import Play
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.game import GAME
from games.marco_polo.levels import LEVELS, suggested
from games.marco_polo.state import Options
from tests.games.marco_polo.table import of, offer, play, table

VARIANT = catalogue.builtin_pack(GAME.id)


def test_the_variants_cards_add_up_as_printed():
    assert GAME.check_pack(VARIANT) == []
    actions = Counter(action for card in VARIANT.cards for action in (card.first, card.second))
    assert (actions["contracts-1"], actions["contracts"]) == (8, 7)
    extra = Counter(card.additional for card in VARIANT.cards)
    assert extra == {"complete-contract": 11, "black-die": 7, None: 6}


@pytest.mark.parametrize(
    ("level", "card", "steps"), [(2, 1, 1), (2, 3, 2), (3, 3, 3), (4, 2, 2), (5, 2, 3)]
)
def test_how_far_each_level_travels(level, card, steps):
    before = table(f"travel-{card} camels", options=Options(level=level), position=4)
    assert play(before)[0].position == 4 + steps


@pytest.mark.parametrize(("level", "slots"), [(2, (6, 3)), (3, (6, 3)), (4, (2, 4))])
def test_which_contracts_each_level_takes(level, slots):
    before = table("contracts camels", options=Options(level=level))
    _, events = play(before, offer("4 9 4c 8 7 3"), moves.Other())
    assert of(ev.ContractsTaken, events)[0].slots == slots


def test_level_1_has_3_dice_in_every_round():
    before = table(options=Options(level=1), starter="player")
    assert (before.dice, play(before, moves.Pass())[0].dice) == (3, 3)


@pytest.mark.slow
def test_the_levels_are_10_to_20_vp_apart_and_near_what_the_setup_message_says():
    medians = [
        median(play_out(GAME, GAME.at_level(n), VARIANT, s).result.opponent for s in range(120))
        for n in GAME.levels
    ]
    assert all(10 <= higher - lower <= 20 for lower, higher in pairwise(medians))
    assert medians == pytest.approx([level.median for level in LEVELS.values()], abs=5)


@pytest.mark.parametrize(
    ("level", "verdicts", "following"),
    [
        (2, "lost won", 3),
        (2, "won lost", 2),
        (2, "lost lost", 1),
        (5, "won", 5),
        (1, "lost lost", 1),
    ],
)
def test_the_next_level(level, verdicts, following):
    assert suggested(level, [Play(verdict) for verdict in verdicts.split()]) == following
