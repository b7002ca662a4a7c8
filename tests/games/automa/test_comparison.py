"""What a challenge's comparison reads from a finished game."""

from games.automa.game import GAME
from games.automa.goals import GOALS
from games.automa.state import AutomaOptions
from games.core.playout import play_out
from tests.games.automa.tables import checked


def series(text):
    return GOALS.series(play_out(GAME, AutomaOptions(), checked("cards = 3\n" + text), 1).steps)


def test_points_at_a_rounds_end_belong_to_that_round():
    rounds = 'rounds = 3\nturns = 2\nturn = "score 1"\nround_end = "score 10"\nend = "score 100"'
    assert series(rounds)[:3] == ("The automa's score", "round", (12, 24, 136))


def test_one_with_no_score_or_rounds_goes_by_a_counter_or_its_turns():
    turn = 'turn = """\nadd 2 to gold\nif turn = 3: end game\n"""\n'
    assert series(turn + "[counters]\nangry = false\ngold = 1")[:3] == ("Gold", "turn", (3, 5, 7))
    assert series('turn = "if turn = 2: end game"').values == (1, 2)
