import pytest

from games.core.errors import IllegalMove
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.contracts import REGULAR, STARTING, Contract, codes_in
from tests.games.marco_polo.table import asked, of, offer, play, table

COMPLETES = "camels pepper complete-contract"


def test_the_box_has_6_starting_and_38_regular_contracts():
    assert (len(STARTING), len(REGULAR)) == (6, 38)
    assert sum(tile.contract.vp for tile in REGULAR) == 215


@pytest.mark.parametrize(
    ("typed", "slots"),
    [
        ("3 4 8 5 9 6", (5, 3)),
        ("5 5d 5c 3 3 4", (3, 2)),
        ("6 6d 7 5c 3 3", (3, 2)),
        ("4 7 3 7 7 5", (2, 4)),
    ],
)
def test_it_takes_most_vp_then_contract_then_black_die_then_leftmost(typed, slots):
    state, events = play(table("contracts camels"), offer(typed), moves.Other())
    assert of(ev.ContractsTaken, events)[0].slots == slots
    assert [each and each.code for each in state.pile] == [
        None,
        *(typed.split()[n - 1] for n in slots),
    ]
    assert (len(state.offer), state.vp) == (4, 0)


def test_with_one_on_offer_it_takes_that_one():
    state, _ = play(table("contracts camels", offer=(None,) * 3), moves.TakeContracts(2))
    assert (len(state.pile), state.offer) == (2, ())


def test_with_none_on_offer_the_action_is_impossible_for_both_sides():
    state, events = play(table("contracts camels", offer=(None,)), moves.TakeContracts(1))
    assert of(ev.CardDrawn, events)[0].skipped[0].obstacle == "offer-empty"
    with pytest.raises(IllegalMove, match="none left"):
        play(state, moves.TakeContracts(1))


def test_its_pile_has_no_limit_and_taking_asks_nothing():
    state, _ = play(table("contracts camels", pile=(None,) * 9))
    assert len(state.pile) == 11
    assert asked(state) is None


def test_slots_count_among_what_is_left():
    _, events = play(table("contracts camels"), offer("9 3 4 8 7 5"), moves.TakeSlots((1, 2)))
    assert of(ev.ContractsTaken, events) == [ev.ContractsTaken((Contract(8), Contract(7)), (2, 3))]


def test_a_bare_count_makes_the_offer_unknown_again():
    state, _ = play(table(), offer("9 3 4 8 7 5"), moves.TakeContracts(1))
    assert state.offer == (None,) * 5


def test_it_asks_for_its_starting_contract_from_the_real_six():
    state, _ = play(table(COMPLETES))
    assert [each.code for each in asked(state).contracts] == ["5c", "4d", "4", "3", "2", "1"]
    with pytest.raises(IllegalMove, match="Answer its question"):
        play(state, moves.Pass())
    with pytest.raises(IllegalMove, match="real ones"):
        play(state, moves.NameContract("9"))


def test_a_contract_that_is_already_accounted_for_isnt_offered():
    state, _ = play(table(COMPLETES, completed=(Contract(1), Contract(8, "contract"))))
    codes = [each.code for each in asked(state).contracts]
    assert codes[:3] == ["9", "8", "7c"]


@pytest.mark.parametrize(
    ("code", "vp", "black", "pile"), [("1", 1, 0, 0), ("4d", 4, 1, 0), ("5c", 5, 0, 1)]
)
def test_completing_gives_vp_black_die_and_new_contract_and_no_step(code, vp, black, pile):
    state, _ = play(table(COMPLETES), moves.Other(), moves.NameContract(code))
    assert (state.vp, state.black, len(state.pile), state.position) == (vp, black, pile, 0)
    assert (len(state.completed), len(state.special)) == (1, 8 - pile)


def test_a_new_contract_goes_to_the_bottom():
    state, _ = play(table(COMPLETES, pile=(Contract(7, "contract"), Contract(9))))
    assert state.pile == (Contract(9), None)


def test_an_empty_special_pile_loses_the_reward():
    state, _ = play(table(COMPLETES, pile=(Contract(7, "contract"),), special=()))
    assert (state.vp, state.pile) == (7, ())


def test_with_an_empty_pile_nothing_happens():
    for state, _ in (
        play(table(COMPLETES, pile=())),
        play(table(COMPLETES), moves.Other(), moves.NameContract(None)),
    ):
        assert (state.vp, state.completed, asked(state)) == (0, (), None)


def test_an_offer_reads_as_people_type_it():
    assert codes_in(" 9VP, 7 C;5 vp + d / 3") == ("9", "7c", "5d", "3")
    assert codes_in("7 VP + new contract, 5 VP + black die") == ("7c", "5d")
    assert codes_in("9" + " " * 100_000 + "7") == ("9", "7")  # once took cubic time
