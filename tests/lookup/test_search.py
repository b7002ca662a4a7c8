import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.lookup.entries import entries
from bot.lookup.search import lookup, phrasings
from bot.lookup.typos import is_typo
from tests.lookup import measure


def first(question, **where):
    found = lookup().answers(question, **where)
    return found[0].topic if found else None


@pytest.mark.parametrize(
    "asked",
    [
        measure.tuned(),
        measure.held_out(),
        *map(measure.questions, ("fresh.tsv", "independent.tsv")),
    ],
    ids=["tuned", "held out", "fresh", "independent"],
)
def test_nine_first_answers_in_ten_are_right(asked):
    assert {topic for q in asked for topic in q.accepted} <= {"none", *entries()}
    # A count, so that a failure doesn't show the questions that must stay unseen.
    wrong = len(measure.misses(measure.ours, asked))
    total = len(asked)
    assert wrong <= total / 10


def test_every_entry_has_phrasings_and_is_found_by_its_title_or_id():
    for topic, entry in entries().items():
        assert len(phrasings()[topic].asks.splitlines()) >= 5, topic
        assert first(entry.title, game=entry.game) == topic
        assert first(f" {topic.upper()} ") == topic


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("THEIF", "silk-road/thief"),
        ("compensaiton", "marco-polo/compensation"),
        ("bartererr", "silk-road/barterer"),
        ("grandvizier", "silk-road/vizier"),
        ("Lǐ Mù’s jade", "tianxia/jade"),
        ("ｋｈａｎ", "marco-polo/khan"),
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
    assert first("how does the market work", favoured=game) == f"{game}/market"
    assert first("how does the market work", game=game) == f"{game}/market"
    assert first(f"how does the market work in {game}") == f"{game}/market"


@pytest.mark.parametrize(
    ("played", "topic"), [("li-mu", "tianxia/li-mu-turn"), ("tianxia-duo", "tianxia/bot-turn")]
)
def test_each_tianxia_opponent_is_favoured_in_its_own_game(played, topic):
    assert first("when does the automa pass", favoured=played) == topic
    assert first("how many turns does it get", favoured=played) == topic


def test_a_favoured_game_gives_way_but_a_chosen_one_does_not():
    assert first("what does the Crook do", favoured="tianxia") == "silk-road/crook"
    assert first("silk road setup", favoured="tianxia") == "silk-road/setup"
    assert first("what does the Crook do", game="tianxia") is None


@pytest.mark.parametrize("favoured", [None, "marco-polo", "tianxia", "silk-road"])
@pytest.mark.parametrize(
    "question",
    [
        "",
        " ?! ",
        "你好",
        "hello",
        "how do I trade in Catan",
        "how do city cards work in Marco Polo",
    ],
)
def test_nothing_is_offered_when_nothing_fits(question, favoured):
    assert first(question, favoured=favoured) is None


def test_query_syntax_is_only_text():
    assert first('"crook* AND (NOT ^') == "silk-road/crook"


@given(st.text(max_size=700) | st.text("abcdeiknorst 019'\"*-", max_size=700))
def test_any_text_can_be_asked(question):
    assert len(lookup().answers(question)) <= 3
