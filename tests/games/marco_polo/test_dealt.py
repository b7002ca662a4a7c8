from collections import Counter

import pytest
from msgspec.structs import replace

from bot import catalogue
from games.core.errors import IllegalMove
from games.core.playout import play_out
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.game import GAME
from games.marco_polo.scoring import automa_objectives
from games.marco_polo.state import Options
from tests.games.marco_polo.table import deck, of, offer, play, table

HOUSE = catalogue.builtin_pack("marco-polo", "house")
DEALT = Options(dealt=True, shuffled_towns=True)


@pytest.mark.parametrize("seed", range(10))
def test_a_dealt_game_deals_every_contract_once_and_asks_only_for_the_count(seed):
    timeline = play_out(GAME, DEALT, HOUSE, seed)
    events = [event for step in timeline.steps for event in step.events]
    laid, special = timeline.state.layout, timeline.steps[0].state.special
    offers = [contract for each in of(ev.OfferDealt, events) for contract in each.contracts]
    assert sorted(contract.tile for contract in (*offers, *special)) == list(range(6, 44))
    assert laid.player_contract.tile != laid.automa_contract.tile < 6
    assert len({tile for _, tile in laid.outposts}) == 7
    assert not any(isinstance(b.move, moves.Answer | moves.NameObjectives) for b in timeline.steps)
    assert not {*laid.objectives} & {*automa_objectives(timeline.state)}
    assert len({card for _, card in laid.city_cards}) == 9
    assert [city for city, _ in laid.city_cards].count("Sumatra") == 3
    assert timeline.state.options.character


def test_the_deal_is_the_same_whatever_the_player_does():
    def offers(*each_round):
        state, seen = play(GAME.setup(DEALT, HOUSE, 5)[0], moves.Begin())
        for _ in range(4):
            state, events = play(state, *each_round, moves.Pass())
            seen += events
        return of(ev.OfferDealt, seen)

    assert offers() == offers(moves.TakeSlots((1,)), moves.DrawContract()) != []


def test_the_special_piles_order_stays_out_of_the_view_until_a_draw():
    state, _ = GAME.setup(DEALT, HOUSE, 5)
    reversed_pile = replace(
        state, special=state.special[::-1], deck=deck(state.deck.pile()[::-1]), seed=6
    )
    assert GAME.view(state, 0) == GAME.view(reversed_pile, 0)
    _, events = play(state, moves.DrawContract(), moves.DrawContract())
    assert tuple(each.contract for each in of(ev.ContractDrawn, events)) == state.special[:2]


def test_a_dealt_offer_is_taken_by_slot():
    state, _ = play(GAME.setup(DEALT, HOUSE, 5)[0], moves.Begin())
    for move, cause in ((moves.TakeContracts(1), "which slots"), (offer("9"), "deals")):
        with pytest.raises(IllegalMove, match=cause):
            play(state, move)


def test_the_forecast_counts_what_each_unseen_card_would_do():
    cards = (
        "gold silk",
        "gold khan",
        "travel-3 camels",
        "travel-2 camels",
        "gold pepper",
        "camels silk",
    )
    fields = {"dice": 2, "visited": ("pepper",), "deck": deck((4, 3, 2, 1, 0), [5])}
    forecast = GAME.view(table(*cards, **fields), 0).forecast
    assert forecast.cards == 5
    assert Counter(dict(forecast.spaces)) == {"travel": 2, "silk": 1, "khan": 1, None: 1}
    assert forecast.places == (("Moscow", 2), ("Anxi", 1))
    assert (
        GAME.view(table(*cards, **fields | {"deck": deck(range(5), [5])}), 0).forecast == forecast
    )


def test_the_forecast_follows_a_known_step_tile():
    state = table("travel-2 camels", outposts=(("Moscow", "step"),))
    assert GAME.view(state, 0).forecast.places == (("Moscow", 1), ("Anxi", 1))


def test_the_forecast_can_be_off():
    assert GAME.view(table(options=Options(forecast=False)), 0).forecast is None
