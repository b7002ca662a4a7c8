import pytest

from bot import catalogue
from games.core.errors import IllegalMove
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.contracts import Contract
from games.marco_polo.game import GAME
from games.marco_polo.pack import trace
from games.marco_polo.state import Options
from tests.games.marco_polo.table import deck, of, play, table

HOUSE = catalogue.builtin_pack("marco-polo", "house")
CARDS = ["camels pepper"] * 6


def test_setup():
    state, _ = GAME.setup(Options(), HOUSE, 1)
    assert (state.dice, state.black, state.black_supply, state.vp) == (5, 0, 3, 0)
    assert (len(state.pile), len(state.offer), len(state.special)) == (1, 6, 8)
    assert (state.khan, state.route.path[state.position]) == ((1, 1), "Venice")
    assert sorted(state.deck.pile()) == list(range(24))


def test_the_automa_starts_round_1():
    state, _ = GAME.setup(Options(), HOUSE, 1)
    with pytest.raises(IllegalMove, match="automa moves first"):
        play(state, moves.Other())
    assert len(of(ev.CardDrawn, play(state, moves.Begin())[1])) == 1


def test_the_house_pack_has_the_variants_shape():
    assert GAME.check_pack(HOUSE) == []
    assert (len(HOUSE.cards), HOUSE.house) == (24, True)
    paths = [trace(route.path) for route in HOUSE.routes if route.house]
    assert len({path[:4] for path in paths}) == 4
    assert all("Beijing" in path for path in paths)
    drawn = {GAME.setup(Options(), HOUSE, seed)[0].route.name for seed in range(40)}
    assert len(drawn) == 4


def test_dice_come_back_and_leftover_contracts_go_under_the_special_pile():
    spent = {"dice": 0, "black_supply": 1, "visited": ("gold",), "khan": (1, 1, 5)}
    state, _ = play(table(starter="player", offer=(None,) * 4, **spent), moves.Pass())
    assert (state.round, state.dice, state.black, state.black_supply) == (2, 5, 0, 3)
    assert (state.visited, state.khan) == ((), (1, 1))
    assert (len(state.offer), len(state.special)) == (6, 12)


@pytest.mark.parametrize(
    ("card", "before", "reports", "starter"),
    [
        ("silk camels", "automa", [moves.Travel()], "player"),
        ("travel-1 camels", "player", [moves.Travel()], "automa"),
        ("travel-1 camels", "automa", [moves.Other(), moves.Travel()], "player"),
        ("silk camels", "automa", [moves.BonusPost("Anxi")], "automa"),
        ("silk camels", "player", [], "player"),
    ],
)
def test_the_last_to_take_the_travel_action_starts(card, before, reports, starter):
    _, events = play(table(card, dice=2, starter=before), *reports, moves.Pass())
    began = events.index(ev.RoundBegan(2, starter))
    assert bool(of(ev.CardDrawn, events[began:])) == (starter == "automa")


@pytest.mark.parametrize("left", [0, 2])
def test_discards_are_shuffled_back_once_after_round_4(left):
    cards = {"deck": deck(range(left), range(left, 6))}
    state, events = play(table(*CARDS, round=4, dice=0, **cards), moves.Pass())
    assert of(ev.Reshuffled, events) == [ev.Reshuffled("round-5")]
    assert (len(state.deck.pile()), len(state.deck.pile("discards"))) == (5, 1)


def test_earlier_rounds_keep_their_discards():
    before = table(*CARDS, round=3, dice=0, starter="player", deck=deck((4, 5), range(4)))
    assert play(before, moves.Pass())[0].deck.pile() == (4, 5)


def test_an_empty_deck_is_refilled_from_the_discards():
    state, events = play(table(*CARDS, deck=deck((), range(6))))
    assert of(ev.Reshuffled, events) == [ev.Reshuffled("deck-empty")]
    assert sorted(state.deck.pile() + state.deck.pile("discards")) == list(range(6))


def test_scoring_follows_round_5():
    state, _ = play(table(round=5, dice=0, pile=(Contract(9),)), moves.Pass())
    assert (state.phase, state.round, state.vp) == ("scoring", 5, 0)
    with pytest.raises(IllegalMove, match="Round 5 is over"):
        play(state, moves.Other())
