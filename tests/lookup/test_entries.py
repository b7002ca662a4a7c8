from pathlib import Path

import pytest

from bot.lookup.docs import page
from bot.lookup.entries import Source, entries, written_rules

DOCS = Path(__file__).parents[2] / "docs" / "rules"

# Stored buttons and the games' explanations point at these ids, so none may ever go.
SECTIONS = {
    "marco-polo": """setup turn dice black-dice market khan take-contracts complete-contract
        travel posts beijing compensation less-luck rounds objectives scoring tips
        house-pack levels cards overview base/setup base/round base/placing-dice base/market
        base/khan base/contracts base/travel base/posts base/bonus-actions base/city-cards
        base/characters""",
    "tianxia": """round battle li-mu-setup difficulty li-mu-turn li-mu-effects palace jade
        raids winning bot-setup bot-turn bot-effects turns""",
    "silk-road": """setup secrets auction leader market three-players buy sell trade thief
        vizier crook barterer scoring house-pack reverse overview""",
}


@pytest.mark.parametrize("game", SECTIONS)
def test_every_section_has_an_entry_and_every_entry_a_section(game):
    sections = {f"{game}/{name}" for name in SECTIONS[game].split()}
    assert sections <= entries().keys()
    assert {entry.section for entry in written_rules()[game].entries} == sections


def test_the_players_side_is_marked_as_second_hand():
    for entry in entries().values():
        if entry.side == "player":
            assert Source.RULE not in entry.sources, entry.topic


def test_no_topic_is_filed_twice():
    topics = [entry.topic for rules in written_rules().values() for entry in rules.entries]
    assert len(set(topics)) == len(topics)


def test_related_entries_exist_in_the_same_game_and_fit_one_row():
    for entry in entries().values():
        assert len(set(entry.related)) == len(entry.related) <= 5, entry.topic
        assert entry.topic not in entry.related
        linked = filter(None, [*entry.related, entry.counterpart])
        assert {entries()[topic].game for topic in linked} <= {entry.game}


def test_an_answer_fits_a_phone():
    for entry in (entry for rules in written_rules().values() for entry in rules.entries):
        assert len("\n".join(entry.lines())) <= 1500, entry.topic


@pytest.mark.parametrize(
    "topic", ["tianxia/round", "tianxia/battle", "marco-polo/house-pack", "silk-road/house-pack"]
)
def test_second_hand_and_house_material_is_never_called_a_rule(topic):
    assert Source.RULE not in entries()[topic].sources


@pytest.mark.parametrize("game", written_rules())
def test_the_docs_are_in_step_with_the_entries(game):
    written = (DOCS / f"{game}.md").read_text(encoding="utf-8")
    assert written == page(game), "Run: python -m bot.lookup.docs docs/rules"
