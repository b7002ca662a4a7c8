"""Show the table, and the options for playing again."""

from msgspec.structs import replace

from bot import catalogue
from games.core.timeline import Timeline
from games.marco_polo import moves
from games.marco_polo.contracts import Contract
from games.marco_polo.game import GAME
from games.marco_polo.state import Options
from rendering.core.presenter import Sight
from rendering.marco_polo import terms
from rendering.marco_polo.presenter import PRESENTER
from tests.games.marco_polo.table import fixed, play, table

VARIANT = catalogue.builtin_pack(GAME.id)


def shown(state):
    picture, *texts = PRESENTER.table(Sight(GAME.view(state, 0)))
    assert picture.name == "map"
    return "\n".join(texts)


def test_it_has_what_has_changed():
    before = table("camels silk", "camels silk", black=1, black_supply=2, position=3)
    before = fixed(before, "automa-pile", "7c ?")[0]
    text = shown(play(before, moves.Khan(), moves.Travel(("Alexandria",)))[0])
    for words in (
        "None is left in Moscow or Alexandria",
        "figure at **Anxi**",
        "Its posts: **Moscow and Anxi**",
        "Your posts: **Alexandria**",
        "The Khan has 1 more die.",
        "**Camels and Camels (with black dice)**",
        "has **4 blue dice** left, and the supply has 2 black dice",
        "its pile **2**, from the top: 7 VP + new contract, unknown",
        "you will start the next round",
        "Venice, oasis, Moscow",
    ):
        assert words in text


def test_it_has_all_that_was_dealt_but_not_the_special_piles_order():
    game = Timeline(GAME, Options(dealt=True), VARIANT, 2)
    for move in (moves.Begin(), moves.DrawContract(), moves.TakeSlots((1,)), moves.Pass()):
        game.play(move)
    state, text = game.state, shown(game.state)
    laid = state.layout
    assert len(state.player_contracts) >= 3
    contracts = state.offer + state.special + state.pile + state.player_contracts
    for words in (
        *map(terms.contract, contracts),
        *(card.title for card in laid.objectives),
        *(f"{city}: {card}" for city, card in laid.city_cards),
        *(f"{town}, {tile}" for town, tile in laid.towns),
        *(f"{city}, {tile}" for city, tile in laid.outposts if city not in state.posts),
        state.options.character,
    ):
        assert words in text
    assert shown(replace(state, special=state.special[::-1])) == text


def test_a_correction_names_contracts_in_words():
    _, (event, *_) = fixed(table(pile=(Contract(5, "black-die"),)), "automa-pile", "7c ?")
    assert (event.before, event.after) == ("5 VP + black die", "7 VP + new contract, unknown")


def again(*reports):
    game = Timeline(GAME, Options(colour="red"), VARIANT, 2)
    for move in reports:
        game.play(move)
    return GAME.again(game.options, game.state)


def test_playing_again_keeps_what_was_chosen_at_setup_but_not_what_was_dealt():
    assert again(moves.SetLevel(2), moves.DealTable()) == Options(colour="red", level=2, dealt=True)
    chosen = moves.Fix("your-character", "Berke Khan")
    assert again(chosen, moves.DealTable()).character == "Berke Khan"
