"""The pieces that games are made of."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.deck import DISCARDS, DRAW, Deck
from games.core.errors import IllegalMove
from games.core.game import Value
from games.core.table import Ask, Table, run_agenda
from games.core.tracked import Corrected, Fix, ListOf, Numbers, OneOf, Tracked, correct, find


@given(st.lists(st.sampled_from(["draw", "hold", "shuffle"]), max_size=60), st.integers(0, 99))
def test_a_deck_neither_makes_nor_loses_a_card(actions, seed):
    deck = Deck.of(range(9), seed, "start")
    for number, action in enumerate(actions):
        if action == "shuffle" or not deck.pile():
            deck = deck.shuffle(seed, f"shuffle {number}", DISCARDS, "hand")
        else:
            top = deck.pile()[0]
            card, deck = deck.draw("hand" if action == "hold" else DISCARDS)
            assert card == top
        assert sorted(card for pile in deck.piles.values() for card in pile) == list(range(9))


def test_a_shuffle_doesnt_depend_on_the_order_of_the_discards():
    one, other = Deck({DISCARDS: (0, 1, 2, 3, 4)}), Deck({DRAW: (3,), DISCARDS: (4, 2, 0, 1)})
    assert one.shuffle(7, "x", DISCARDS).pile() == other.shuffle(7, "x", DISCARDS).pile()


class State(Value, frozen=True):
    agenda: tuple[str, ...] = ()
    question: str | None = None
    known: bool = False
    points: int = 5


def perform(table, task):
    table.emit(task)
    table.set(points=table.state.points + 1)
    if task == "ask" and not table.state.known:
        raise Ask("Which tile?")
    return ["ask", "then"] if task == "first" else None


def test_a_task_that_asks_leaves_no_trace_and_is_done_after_the_answer():
    table = Table(State(("first", "last")))
    assert not run_agenda(table, perform)
    assert table.done() == (State(("ask", "then", "last"), "Which tile?", points=6), ("first",))
    table.set(known=True)
    assert run_agenda(table, perform)
    assert table.done() == (State(known=True, points=9), ("first", "ask", "then", "last"))


def tracked(state):
    def write(table, points):
        table.set(points=points, known=points > 6)

    yield Tracked("points", "Its points", Numbers(0, 9), state.points, write)
    yield Tracked("ahead", "It is ahead", Numbers(0, 1, ("no", "yes")), int(state.known), write)


@pytest.mark.parametrize(("typed", "value"), [("2", 2), ("+2", 7), ("-2", 3), (" −2 ", 3)])
def test_a_sign_makes_a_change(typed, value):
    assert find(tracked(State()), "Its points").read(typed) == Fix("points", value)


def test_a_correction_says_what_followed_from_it():
    table = Table(State())
    correct(table, tracked, Fix("points", 7))
    assert table.events == [
        Corrected("points", "Its points", "5", "7"),
        Corrected("ahead", "It is ahead", "no", "yes", effect=True),
    ]


@pytest.mark.parametrize("value", [10, -1, "7", (7,)])
def test_a_value_outside_the_range_is_refused(value):
    with pytest.raises(IllegalMove, match="Its points must be"):
        correct(Table(State()), tracked, Fix("points", value))


def test_a_list_reads_what_it_shows():
    spaces = ListOf(OneOf(("gold", "Lan-Zhou")), 2)
    for value in ((), ("gold",), ("Lan-Zhou", "gold")):
        assert spaces.read("Spaces", spaces.show(value), ()) == value
