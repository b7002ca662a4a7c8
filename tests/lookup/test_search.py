from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.lookup.entries import entries
from bot.lookup.search import lookup
from bot.lookup.typos import is_typo
from tests.lookup import measure


def first(question, **where):
    found = lookup().find(question, **where).answers
    return found[0].entry.topic if found else None


def test_nine_first_answers_in_ten_are_right_on_the_tuning_questions():
    asked = measure.questions("tuning")
    assert {topic for q in asked for topic in q.accepted} <= {"none", *entries()}
    assert len(measure.misses(measure.answering(), asked)) <= len(asked) / 10


def test_every_entry_is_found_by_its_title():
    for entry in entries().values():
        if entry.title != "Procedure":
            found = lookup().find(entry.title, game=entry.game)
            assert entry.topic in [each.entry.topic for each in found.answers]


def test_every_entry_is_found_by_its_id():
    for topic in entries():
        assert first(f" {topic.upper()} ") == topic


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("what do I pay to travel", "base/travel"),
        ("what does it cost to travel", "base/travel"),
        ("does it pay to travel", "travel"),
        ("what does the automa pay to travel", "travel"),
        ("it went to the silk market, do I give it anything", "market"),
        ("how many coins do I start with against the automa", "base/setup"),
        ("I went to the Khan, what number does it place", "khan"),
        ("it went to the Khan, what do I get there", "base/khan"),
    ],
)
def test_the_players_rule_is_told_from_the_automas(question, topic):
    assert first(question, played="marco-polo") == f"marco-polo/{topic}"


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("how much silk for a 5", "Silk takes 2 dice"),
        ("how many coins for 5 steps", "Steps cost coins"),
        ("cost from Adana to Kochi", "Adana to Kochi: 15 coins."),
        ("what does Matteo do", "Matteo Polo gets"),
    ],
)
def test_the_row_that_fits_comes_first(question, line):
    best = lookup().find(question, played="marco-polo").answers[0]
    assert best.statements[0].text.startswith(line)
    assert not best.is_whole


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("How do I play Silk Road?", "silk-road/overview"),
        ("how does Tianxia work", "tianxia/round"),
        ("How do I use this bot?", "bot/overview"),
    ],
)
@pytest.mark.parametrize("played", [None, "marco-polo"])
def test_a_question_about_a_whole_game_gets_its_overview(question, topic, played):
    assert first(question, played=played) == topic


@pytest.mark.parametrize("name", ["Carl", "rob", "Oluwaseun", "Siobhán", "Marco", "xX_slayer_99"])
def test_any_name_reads_as_a_person(name):
    assert first(f"can I see how much money {name} has", played="silk-road") == "silk-road/secrets"
    assert first(f"{name} outbid me, can I raise", played="silk-road") == "silk-road/auction"


@pytest.mark.parametrize("name", ["Mark", "Bill", "Grace", "oluwaseun"])
def test_a_name_works_with_no_game_on_the_table(name):
    assert first(f"can {name} steal from me") == "silk-road/thief"
    assert first(f"can {name} outbid me") == "silk-road/auction"


def test_a_name_at_the_table_is_a_person_unless_the_game_has_that_word():
    table = {"played": "silk-road", "people": ["Tianxia", "Thief"]}
    assert first("can Tianxia see my cubes", **table) == "silk-road/secrets"
    assert first("what does the thief do", **table) == "silk-road/thief"


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("THEIF", "silk-road/thief"),
        ("compensaiton", "marco-polo/compensation"),
        ("bartererr", "silk-road/barterer"),
        ("grandvizier", "silk-road/vizier"),
        ("Lǐ Mù’s jade", "tianxia/jade"),
        ("ｂｅｉｊｉｎｇ", "marco-polo/beijing"),
        ("can I nick a cube", "silk-road/thief"),
    ],
)
def test_typos_accents_and_slang_are_understood(question, topic):
    assert first(question) == topic


@pytest.mark.parametrize(("typed", "meant"), [("chief", "thief"), ("cat", "act"), ("rid", "raid")])
def test_a_different_word_is_not_a_typo(typed, meant):
    assert not is_typo(typed, meant)


@pytest.mark.parametrize("game", ["marco-polo", "silk-road"])
def test_the_game_settles_a_question_that_fits_several(game):
    assert first("how does final scoring work", played=game) == f"{game}/scoring"
    assert first("how does final scoring work", game=game) == f"{game}/scoring"
    assert first(f"how does final scoring work in {game}") == f"{game}/scoring"


@pytest.mark.parametrize(
    ("played", "topic"), [("li-mu", "tianxia/li-mu-turn"), ("tianxia-duo", "tianxia/bot-turn")]
)
def test_each_tianxia_opponent_is_played_in_its_own_game(played, topic):
    assert first("when does the automa pass", played=played) == topic
    assert first("how many turns does it get", played=played) == topic


def test_the_played_game_gives_way_but_a_chosen_one_does_not():
    assert first("what does the Crook do", played="tianxia") == "silk-road/crook"
    assert first("silk road setup", played="tianxia") == "silk-road/setup"
    assert first("what does the Crook do", game="tianxia") is None


@pytest.mark.parametrize("played", [None, "marco-polo", "tianxia", "silk-road"])
@pytest.mark.parametrize(
    "question",
    [
        "",
        " ?! ",
        "你好",
        "hello",
        "how do I trade in Catan",
    ],
)
def test_nothing_is_offered_when_nothing_fits(question, played):
    assert first(question, played=played) is None


@pytest.mark.parametrize("topic", ["silk-road/buy", "silk-road/sell"])
def test_a_sentence_model_settles_what_the_words_leave_open(topic):
    model = SimpleNamespace(likeness=lambda _: dict.fromkeys(entries(), 0.1) | {topic: 0.9})
    assert first("price of cubes", played="silk-road", model=model) == topic


def test_query_syntax_is_only_text():
    assert first('"crook* AND (NOT ^') == "silk-road/crook"


@given(st.text(max_size=700) | st.text("abcdeiknorst 019'\"*-", max_size=700))
def test_any_text_can_be_asked(question):
    assert len(lookup().find(question).answers) <= 3
