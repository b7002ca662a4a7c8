"""What holds for every definition."""

import pytest

from games.automa import events as ev
from games.automa.game import GAME
from games.automa.moves import Answer, EndGame, EndRound, Finish, TakeTurn
from games.automa.program import program_of
from games.automa.state import AutomaOptions
from games.core.errors import IllegalMove, Refusal
from games.core.game import Result
from games.core.tracked import Fix, find
from tests.games.automa.tables import Play, checked

ASKED = """
name = "Asked"
cards = 12
turn = "draw\\nscore card.points for Cards"
[fields]
points = "How many points? 0 to 9"
"""


def test_the_simplest_automa_shows_each_card_once_and_then_reshuffles():
    play = Play("cards = 5")
    shown = [play.turn().shown[0] for _ in range(10)]
    assert sorted(shown[:5]) == sorted(shown[5:]) == [f"Card {n}" for n in range(1, 6)]


def test_a_card_drawn_this_turn_is_not_reshuffled_under_the_player():
    play = Play('cards = 3\nturn = "draw 2 cards"')
    assert all(len(set(play.turn().shown)) == 2 for _ in range(20))


def test_an_extra_reshuffle_leaves_the_next_rounds_cards_as_they_were():
    text = 'cards = 9\nrounds = 2\nround_end = "reshuffle"'
    short, long = Play(text).turn(), Play(text)
    for _ in range(12):
        long.turn()
    assert short.end_round().pile() == long.end_round().pile()


def test_a_missing_field_is_asked_once_and_recalled_for_the_next_game():
    play = Play(ASKED)
    for _ in range(12):
        play.turn().answer(play["card"].index % 10)
    assert (play.points, play.turn().view.question) == (46, None)
    facts = GAME.remembered(play.state)
    assert len(GAME.recall(AutomaOptions(), checked(ASKED), facts).known) == 12
    assert GAME.recall(AutomaOptions(), checked(ASKED.replace("Asked", "Other")), facts).known == {}
    assert len(GAME.recall(AutomaOptions(), checked(ASKED.replace("9", "1")), facts).known) == 4


def test_each_remembered_answer_is_corrected_by_itself():
    play = Play(ASKED, known={f"{n}-points": "0" for n in range(12)})
    play.move(find(GAME.tracked(play.state), "Card 9: points").read("5"))
    assert {key: text for key, text in play.state.known.items() if text != "0"} == {"8-points": "5"}


def test_questions_about_a_pile_do_not_give_its_order_away():
    play = Play(ASKED.replace("card.points", "sum(deck.points)")).turn()
    asked = []
    while play.view.question:
        asked.append(int(play.view.question.text.split()[1].rstrip(":")))
        play.answer(0)
    assert asked == sorted(asked)


def test_a_try_is_only_asked_when_the_answer_matters():
    text = 'cards = 1\nturn = """\ntry:\n  If it has wood, it builds\n  It rests\n"""'
    play = Play(text).turn()
    assert play.of(ev.Said)[0].choices == ("If it has wood, it builds", "It rests")
    assert Play(text.replace("rests", "rests: score 1")).turn("It rests").points == 1


def test_a_step_that_fails_is_skipped_and_the_game_can_still_end():
    play = Play('cards = 1\nturn = "draw to box\\nscore 1"', may_fail=True).turn().turn()
    assert (play.of(ev.Failed)[0].where, play.points) == ("turn, line 1", 2)
    assert play.move(EndGame()).move(Finish(None, 3)).state.result == Result((3,), 2, (0,))


def test_an_endless_turn_is_stopped_and_leaves_no_agenda():
    play = Play('cards = 1\nturn = "do turn\\ndo turn"', may_fail=True).turn()
    assert (len(play.of(ev.Failed)), play.state.agenda) == (1, ())


@pytest.mark.parametrize(
    ("lines", "move", "result"),
    [
        ("", Finish(None, 5, 5), Result((5,), 5, (), draw=True)),
        ('ties = "automa"', Finish(None, 5, 5), Result((5,), 5, ())),
        ('ties = "you"', Finish(None, 5, 5), Result((5,), 5, (0,))),
        ('result = "your score"', Finish(1, 80), Result((80,), None, (0,))),
        ('result = "your score"', Finish(0), Result((), None, ())),
    ],
)
def test_the_result(lines, move, result):
    assert Play(f"cards = 1\n{lines}").move(EndGame()).move(move).state.result == result


def test_a_step_can_decide_who_wins():
    play = Play('cards = 1\nturn = "if turn = 2: end game, you lose"').turn().turn()
    assert play.state.result == Result((), None, ())


@pytest.mark.parametrize("move", [EndRound(), Answer(0), Finish(None, 1, 1), Fix("gold", 1)])
def test_a_move_out_of_place_is_refused(move):
    with pytest.raises(IllegalMove):
        Play("cards = 2\nrounds = 2\nturns = 1").move(move)


def test_an_open_question_comes_first_and_takes_only_its_answers():
    play = Play(ASKED).turn()
    for move in (TakeTurn(), Answer(10), Answer(-1)):
        with pytest.raises(IllegalMove):
            play.move(move)


def test_levels_are_named_as_people_type_them():
    assert Play('cards = 1\nlevels = "1-3"', "Level 2").view.level == "2"
    with pytest.raises(Refusal, match="It has: Easy, Very hard"):
        Play('cards = 1\nlevels = ["Easy", "Very hard"]', "hard")


def test_only_a_counter_that_steps_read_can_give_an_edge():
    text = 'cards = 1\nturn = "if gold: draw"\n[counters]\ngold = 0\ntally = 0'
    edges = {each.key: each.reveals or each.scores for each in GAME.tracked(Play(text).state)}
    assert edges == {"gold": True, "tally": False}


def test_counters_of_every_kind_are_corrected_in_words():
    play = Play("""
        cards = 1
        [counters]
        angry = false
        mood = { choices = ["calm", "very cross"] }
        seen = { start = [], choices = ["old port", "mine"] }
    """)
    for key, text in {"angry": "Yes", "mood": "very cross", "seen": "mine, Old Port"}.items():
        play.move(find(GAME.tracked(play.state), key).read(text))
    assert (play["angry"], play["mood"], play["seen"]) == (True, "very cross", ("mine", "old port"))


def test_the_standard_game_of_a_challenge_asks_no_options():
    text = 'cards = 1\n[options]\ncoal = "Coal?"\nside = "Which side? day, night"'
    assert Play(text, standard=True).view.options == (("Coal", "no"), ("Side", "day"))


def test_a_loop_may_test_every_card_of_a_large_deck():
    steps = ["for each card in deck:", *["  if card.number > 90: score 1"] * 4]
    assert Play('cards = 100\nturn = """\n' + "\n".join(steps) + '"""').turn().points == 40


def test_cells_read_as_spreadsheets_write_them():
    rows = [{"Cost": text} for text in ("2.0", "２", "−2", " +2 ", "–", "YES", "2.5")]
    costs = [card.fields["cost"] for card in program_of(checked("", rows)).cards]
    assert costs == [2, 2, -2, 2, None, True, "2.5"]
