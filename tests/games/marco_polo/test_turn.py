from collections import Counter

import pytest

from games.core.errors import IllegalMove
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.state import Options
from tests.games.marco_polo.table import of, play, table


def test_the_first_action_comes_before_the_second():
    _, events = play(table("gold silk"))
    assert of(ev.DicePlaced, events) == [ev.DicePlaced("gold", 3, 0)]


def test_too_few_dice_gives_the_second_action_and_says_why():
    _, events = play(table("gold silk", dice=2))
    (card,) = of(ev.CardDrawn, events)
    assert (card.skipped, card.taken) == ((ev.Skip("gold", "too-few-dice", 3, 2),), "silk")


@pytest.mark.parametrize("dice", [5, 2, 1])
def test_the_additional_action_follows_whichever_of_the_three_it_did(dice):
    state, _ = play(table("gold silk black-die", dice=dice))
    assert (state.black, state.black_supply) == (1, 2)


def test_with_no_dice_it_passes_without_drawing():
    state, events = play(table(dice=0), moves.Other(), moves.Other())
    assert len(of(ev.AutomaPassed, events)) == 1
    assert not of(ev.CardDrawn, events)
    assert state.round == 1


def test_it_goes_on_alone_after_the_player_passes():
    _, events = play(
        table("gold silk", "pepper camels", "camels khan", starter="player"), moves.Pass()
    )
    assert [each.space for each in of(ev.DicePlaced, events)] == ["gold", "pepper", "camels"]
    assert of(ev.AutomaPassed, events)


@pytest.mark.parametrize(
    ("action", "dice"),
    [
        ("camels", 1),
        ("pepper", 1),
        ("silk", 2),
        ("gold", 3),
        ("khan", 1),
        ("contracts", 1),
        ("travel-1", 2),
    ],
)
def test_dice_needed(action, dice):
    state, _ = play(table(f"{action} travel-3"))
    assert state.dice == 5 - dice


@pytest.mark.parametrize(("own", "black", "used"), [(3, 2, (3, 0)), (2, 2, (2, 1)), (0, 3, (0, 3))])
def test_its_colour_goes_first_and_black_makes_up_a_shortfall(own, black, used):
    _, events = play(table("gold silk", dice=own, black=black))
    assert of(ev.DicePlaced, events) == [ev.DicePlaced("gold", *used)]


def test_second_visit_needs_black_dice_for_the_whole_count():
    twice = (moves.Other(), moves.Other())
    _, events = play(table("silk camels", "silk camels", black=2), *twice)
    assert of(ev.DicePlaced, events)[1] == ev.DicePlaced("silk", 0, 2)
    _, events = play(table("silk camels", "silk camels", black=1), *twice)
    assert of(ev.CardDrawn, events)[1].skipped == (ev.Skip("silk", "second-visit", 2, 1),)


def test_a_visit_with_black_dice_alone_leaves_the_colours_visit():
    state, _ = play(table("camels pepper", dice=0, black=1))
    assert state.visited == ()


def test_every_length_of_travel_is_one_space():
    _, events = play(table("travel-1 camels", "travel-3 pepper"), moves.Other(), moves.Other())
    assert of(ev.CardDrawn, events)[1].taken == "pepper"


def test_the_market_gains_it_nothing():
    state, _ = play(table("gold silk"))
    assert (state.vp, state.pile, state.black) == (0, (None,), 0)


def test_both_sides_draw_on_three_black_dice():
    state, events = play(
        table("camels pepper black-die"), *[moves.GainBlackDie()] * 3, moves.Other()
    )
    assert state.black == 0
    assert of(ev.BlackDieGained, events) == [ev.BlackDieGained("card", False)]
    with pytest.raises(IllegalMove, match="no black dice"):
        play(state, moves.GainBlackDie())


def test_a_black_die_is_no_use_in_the_turn_that_gains_it():
    _, events = play(table("silk gold black-die", dice=1))
    assert of(ev.CardDrawn, events)[0].taken is None


def test_a_black_die_gained_with_its_last_die_buys_another_turn():
    _, events = play(
        table("camels silk black-die", "pepper silk", dice=1), moves.Other(), moves.Other()
    )
    assert of(ev.DicePlaced, events)[1] == ev.DicePlaced("pepper", 0, 1)


@pytest.mark.parametrize(
    ("report", "khan"), [(moves.Other(), (2,)), (moves.Khan(4), (4, 5)), (moves.Khan(6), (6, 6))]
)
def test_at_the_khan_it_shows_one_more_but_never_more_than_six(report, khan):
    state, _ = play(table("khan camels"), report)
    assert state.khan == (1, 1, *khan)


def test_a_full_khan_is_impossible_for_both_sides():
    state, events = play(table("khan camels", khan=(1, 1, 2)), moves.Khan(2))
    assert of(ev.CardDrawn, events)[0].skipped[0].obstacle == "khan-full"
    with pytest.raises(IllegalMove, match="no free space"):
        play(state, moves.Khan(6))


def test_the_khans_four_spaces_count_as_one():
    _, events = play(table("khan camels", "khan pepper"), moves.Other(), moves.Other())
    assert of(ev.CardDrawn, events)[1].skipped[0].obstacle == "second-visit"


def test_the_players_die_is_at_least_the_one_before():
    with pytest.raises(IllegalMove, match="at least 4"):
        play(table(khan=(1, 1, 4)), moves.Khan(3))


def test_compensation_scores_by_the_roll_and_spends_the_die():
    rolls = Counter()
    for seed in range(600):
        state, events = play(table("gold silk", dice=1, seed=seed))
        (roll,) = (event.roll for event in of(ev.Compensated, events))
        assert (state.vp, state.dice) == ({1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3}[roll], 0)
        rolls[roll] += 1
    assert all(70 <= rolls[face] <= 130 for face in range(1, 7))


@pytest.mark.parametrize(("own", "left"), [(1, (0, 1)), (0, (0, 0))])
def test_compensation_rolls_black_only_without_its_colour(own, left):
    state, _ = play(table("gold khan", dice=own, black=1, khan=(1, 1, 1, 1)))
    assert (state.dice, state.black) == left


@pytest.mark.parametrize(("level", "vp"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_less_luck_is_fixed_and_still_spends_a_die(level, vp):
    state, events = play(table("gold silk", dice=1, options=Options(compensation=level)))
    assert (state.vp, state.dice) == (vp, 0)
    assert of(ev.Compensated, events)[0].roll is None
