"""Games played under release 0.1.0, with every kind of entry in untidy spellings.

The expected values in `games-0.1.0.jsonl` are those that the release itself reached.
"""

from pathlib import Path

import pytest
from msgspec import json

from bot import catalogue
from games.core.errors import BadRecord, IllegalMove
from games.core.timeline import Played, replay
from games.marco_polo import moves
from games.marco_polo.board import PLACES

LINES = Path(__file__).with_name("games-0.1.0.jsonl").read_text().splitlines()
HOUSE = catalogue.builtin_pack("marco-polo", "house")


def opened(*old_moves, seed=1, **options):
    log = [Played(0, move) for move in old_moves]
    return replay(catalogue.game("marco-polo", 1), options, HOUSE, seed, log, old=True)


def fix(what, value):
    return {"type": "fix", "what": what, "value": value}


@pytest.mark.parametrize("old", [json.decode(line) for line in LINES])
def test_an_old_game_reaches_what_it_did(old):
    game = opened(*old["moves"], seed=old["seed"], **old["options"])
    assert [step.state.vp for step in game.steps[1:]] == old["vp"]
    last = {name: getattr(game.state, name) for name in old["last"]}
    assert json.decode(json.encode([last, game.result])) == [old["last"], old["result"]]
    again = replay(game.game, game.options, HOUSE, game.seed, game.log)
    assert again.state == game.state


def test_a_sign_was_not_a_change_and_the_log_is_typed():
    game = opened(fix("automa-vp", "5"), fix("automa-vp", "+20"))
    assert (game.state.vp, game.log[-1].move) == (20, moves.Fix("automa-vp", 20))


def test_the_figure_crossed_kochi_for_nothing():
    assert opened(fix("automa-figure", "Kochi"), route="Spice Road").state.vp == 0


def test_kubilai_khan_becomes_the_character():
    state = opened(kubilai_khan=True).state
    assert (state.options.character, state.player_posts) == ("Kubilai Khan", ("Beijing",))


def test_twelve_posts_stand_but_a_new_one_is_refused():
    game = opened(*({"type": "bonus-post", "place": place} for place in PLACES[:12]))
    with pytest.raises(IllegalMove, match="only 9 posts"):
        game.play(moves.BonusPost(PLACES[12]))
    game.play(moves.Begin())


def test_an_old_dealt_table_has_no_character_city_cards_or_level():
    game = opened(dealt=True)
    assert (game.state.options.character, game.state.layout.city_cards) == (None, ())
    assert game.game.difficulty(game.options, game.state) == "rolled"


def test_an_offer_with_thousands_of_spaces_is_read():
    text = "9" + " " * 100_000 + "7 c 5 4 3 3"
    offer = opened({"type": "enter-offer", "contracts": text}).state.offer
    assert [each.code for each in offer] == ["9", "7c", "5", "4", "3", "3"]


@pytest.mark.parametrize("move", [fix("khan", "x"), fix("nothing", "1"), fix("outpost-tile", "")])
def test_an_entry_that_was_never_legal_is_damage(move):
    with pytest.raises(BadRecord):
        opened(move)
