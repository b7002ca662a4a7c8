"""The bot offers only the answers that are still possible, and every one is a button."""

from functools import cache

import pytest

from bot import catalogue
from bot.effort import Effort
from games.core.playout import play_out
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.contracts import Contract
from games.marco_polo.figures import figures, taps
from games.marco_polo.game import GAME
from games.marco_polo.state import RULES, Options
from rendering.core.presenter import Sight
from rendering.marco_polo.presenter import PRESENTER
from tests.games.marco_polo.table import asked, fixed, of, offer, play, table

VARIANT = catalogue.builtin_pack(GAME.id)
TAKES, COMPLETES = "contracts camels complete-contract", "pepper camels complete-contract"
OTHER, top = moves.Other(), moves.NameContract


@cache
def scripted(seed, level):
    """A whole game, which several tests read and none changes."""
    return play_out(GAME, Options(level=level), VARIANT, seed)


def after_taking_two(**fields):
    """It has taken two of an unknown offer, and asks what the first is."""
    return play(table(TAKES, COMPLETES, pile=(), completed=(Contract(1),), **fields))[0]


def codes(state):
    return " ".join(each.code for each in asked(state).contracts)


def test_the_best_of_six_beats_five_others():
    # The box's five worst are a 2, three plain 3s and a 3c, and a plain 4 is next.
    assert codes(after_taking_two()) == "9 8c 8 7c 7 6c 6d 6 5c 5d 5 4c 4"


def test_the_second_taken_is_no_better_than_the_first():
    assert codes(play(after_taking_two(), top("5"), OTHER)[0]) == "5 4c 4 3c"


def test_a_level_that_takes_the_worst_first_has_no_worse_one_next():
    before = after_taking_two(options=Options(level=3))
    assert codes(play(before, top("7"), OTHER)[0]) == "8c 8 7"  # a 9 would need four more 9s


def test_it_beat_what_was_still_on_offer():
    assert codes(play(after_taking_two(), offer("8 7 5 3"))[0]) == "9 8c 8"


def test_one_possible_answer_isnt_asked_for_except_under_the_first_rules():
    before, _ = play(after_taking_two(), offer("8c 8 8 3"))
    assert (asked(before), before.vp) == (None, 9)
    old, _ = play(after_taking_two(rules=RULES[1]), offer("8c 8 8 3"))
    assert codes(old) == "9"


def test_a_correction_ends_the_deductions():
    state, _ = play(after_taking_two(), top("5"))
    assert codes(play(fixed(state, "automa-pile", "? ?")[0])[0]).startswith("9 8c")


def test_an_answer_that_wasnt_offered_is_taken_since_the_table_wins():
    assert play(after_taking_two(), top("5"), OTHER, top("9"))[0].vp == 5 + 9


def test_the_bot_draws_its_starting_contract_except_under_the_first_rules():
    drawn = {GAME.setup(Options(), VARIANT, seed)[0].pile[0].code for seed in range(40)}
    assert drawn == {"1", "2", "3", "4", "4d", "5c"}
    assert catalogue.game(GAME.id, 1).setup(Options(), VARIANT, 1)[0].pile == (None,)


def test_after_a_die_that_the_bot_wasnt_told_it_names_no_value():
    state, events = play(table("khan camels"), moves.Khan())
    told = " ".join(
        b for b in PRESENTER.screen(Sight(GAME.view(state, 0), events)).blocks if isinstance(b, str)
    )
    assert "showing **one more than yours" in told
    assert not GAME.view(state, 0).khan_dice


@pytest.mark.parametrize(
    ("words", "event"),
    [("contract done", moves.CompleteContract()), ("black die", moves.GainBlackDie())],
)
def test_a_side_event_and_an_action_in_one_report_are_the_two_reports(words, event):
    assert play(table(), moves.OtherWith(words))[0] == play(table(), event, OTHER)[0]


@pytest.mark.parametrize("level", [3, 4])
def test_the_taps_that_are_counted_are_those_of_the_screens(level):
    """The script answers from a table of its own, so this also checks every deduction."""
    for seed in range(25):
        game = scripted(seed, level)
        ways = Effort(game).ways()
        played = (
            each for each in ways if not isinstance(each[0].move, moves.Setup | moves.Scoring)
        )
        needed = [(step.move, len(way.controls)) for step, way in played]
        assert list(taps([event for step in game.steps for event in step.events])) == needed


def test_a_game_posts_a_message_for_each_turn_and_at_most_12_others():
    for seed in range(10):
        game = scripted(seed, 4)
        with_a_turn = sum(bool(of(ev.CardDrawn, step.events)) for step in game.steps)
        assert with_a_turn < Effort(game).messages() <= with_a_turn + 12


def test_the_khan_panel_of_older_messages_still_opens():
    _, *rows = PRESENTER.panel("khan", Sight(GAME.view(table(khan=(1, 1, 5)), 0))).blocks
    assert [b.action for row in rows for b in row.buttons] == [moves.Khan(5), moves.Khan(6)]


@pytest.mark.slow
def test_a_turn_takes_at_most_1_6_taps():
    games = (scripted(seed, 4).steps for seed in range(100))
    events = [[event for step in steps for event in step.events] for steps in games]
    assert figures(events)["mean_taps_per_turn"] <= 1.6
