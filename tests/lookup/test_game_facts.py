import pytest
from msgspec.structs import replace

from bot import catalogue
from bot.lookup import game_facts
from games.silk_road.state import Hand

NAMES = ["Ann", "Bob", "Cy"]


def start(game_id):
    game = catalogue.game(game_id)
    return game, game.setup(game.options_type(), catalogue.builtin_pack(game_id), 1)[0]


def answers(game, state, question):
    if not game_facts.asks_about_now(question):
        return []
    return game_facts.fitting(game_facts.facts_of(game, state, 0, NAMES), question, game.id, NAMES)


def test_only_the_askers_own_hand_is_told():
    game, state = start("silk-road")
    assert answers(game, state, "how much money do I have") == ["You have 10 silver."]
    others = (Hand(77, (0, 0, 0, 0, 3)), Hand(55, (3, 0, 0, 0, 0)))
    changed = replace(state, hands=(state.hands[0], *others))
    assert game_facts.facts_of(game, changed, 0, NAMES) == game_facts.facts_of(
        game, state, 0, NAMES
    )


@pytest.mark.parametrize(
    ("game_id", "question", "told"),
    [
        ("silk-road", "how many cubes does Bob have", "Bob has 3"),
        ("silk-road", "how much ivory is left in the supply", "The supply has"),
        ("silk-road", "where is the caravan", "Chang'An"),
        ("silk-road", "what does silk cost me now", "No tile here lets you buy silk"),
        ("marco-polo", "what round is it", "Round: **1**"),
        ("marco-polo", "how many points does the automa have", "VP: **0**"),
        ("marco-polo", "where is the automa", "Venice"),
        ("li-mu", "which round are we in", "ound: **1**"),
    ],
)
def test_a_value_is_found_by_the_words_that_players_use(game_id, question, told):
    assert told in answers(*start(game_id), question)[0]


@pytest.mark.parametrize(
    "question", ["how many camels is a reroll", "how much is Beijing worth", "what is compensation"]
)
def test_a_question_about_a_rule_gets_no_value(question):
    assert answers(*start("marco-polo"), question) == []
