"""What an author in a hurry writes does what it seems to say."""

import pytest

from games.automa import events as ev
from tests.games.automa.tables import Play

GOLD = '[{ name = "Mine", colour = "gold", number = 7 }]'


def play(steps, cards=GOLD, level=None):
    top = f'levels = ["easy", "hard"]\ncards = {cards}\nturn = """\n{steps}\n"""\n'
    return Play(top + "[counters]\ngold = 0\n[tables]\nbonus = [4, 9]\n", level)


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("card = 7", True),
        ("card != 7", False),
        ("card in (Mine, hard)", True),
        ("card in 1-6", False),
        ("card.number = 5-8", True),
        ("card.number != 5–8", False),
        ("1 - 6 = -5", True),
        ("card.colour = gold", True),
        ("card.colour in (gold, hard)", True),
        ("card.colour = bonus", False),
        ("card.number - 7 = gold", True),
    ],
)
def test_a_test(test, holds):
    assert play(f"draw\nif {test}: score 1 VP").turn().points == holds


@pytest.mark.parametrize(
    ("answers", "choices"),
    [
        ("yes or no", ("yes", "no")),
        ("yes/no", ("yes", "no")),
        ("red, blue or green", ("red", "blue", "green")),
        ("red, blue, or green", ("red", "blue", "green")),
    ],
)
def test_answers_in_a_step_and_for_a_field(answers, choices):
    assert play(f"ask Well? {answers}").turn().view.question.choices == choices
    field = f'cards = 1\nturn = "draw\\nsay {{card.x}}"\n[fields]\nx = "Well? {answers}"'
    assert Play(field).turn().view.question.choices == choices


def test_a_hyphen_between_two_numbers_is_a_range():
    assert list(play("ask How many? 1-3").turn().view.question.answers) == [1, 2, 3]
    game = play("roll 1-3")
    assert {game.turn()["roll"] for _ in range(30)} == {1, 2, 3}


def test_a_list_is_read_by_a_named_level():
    assert [play("score bonus[level]", level=n).turn().points for n in ("easy", "hard")] == [4, 9]


@pytest.mark.parametrize(
    ("cards", "numbers"),
    [("3", [1, 2, 3]), ("3 cards", [1, 2, 3]), ("1-2, 9", [1, 2, 9]), ("Build, Trade", [1, 2])],
)
def test_cards_in_quotes(cards, numbers):
    game = play("Draw two cards\nreshuffle the deck", f'"{cards}"')
    assert sorted(card["number"] for card in game.pile()) == numbers
    assert len(game.turn().of(ev.Shown)) == 2
