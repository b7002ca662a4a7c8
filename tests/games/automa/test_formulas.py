import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.automa.formula import read_formula
from games.automa.table import AutomaTable, written
from games.automa.values import Mistake
from tests.games.automa.tables import Play

STATE = Play(
    """
    levels = ["easy", "medium", "hard"]
    cards = [
        { name = "Ox", colour = "Red", cost = 2, pass = true, pile = "row" },
      { name = "Hen", colour = "blue", cost = "3", "Step 1" = "a", "step 3" = "lay", pile = "row" },
        { name = "Elk", colour = "red", pile = "row" },
        { name = "Owl" },
    ]
    rows = ["row"]
    [counters]
    gold = 7
    [tables]
    chart = { "1-3" = "low", 4 = "four", "5+" = "high", otherwise = "odd" }
    rivals = { easy = { bonus = 1 }, medium = { bonus = 4 } }
    """,
    "medium",
).state


def value(text):
    table = AutomaTable(STATE)
    return written(table.program, table.value(read_formula(text)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gold = 2", "no"),
        ("Gold is 7 and gold is not 8", "yes"),
        ("1 + gold * 2 - -1", "16"),
        ("gold / 2, gold % 2, abs(0 - gold)", "3, 1, 7"),
        ("level >= medium and level < hard", "yes"),
        ("level in (easy, “Medium”)", "yes"),
        ("gold is not in 1 to 6", "yes"),
        ("row where colour = red", "Ox, Elk"),
        ("count(row where cost > 2 or it.pass)", "2"),
        ("sum(row.cost), max(row.cost), min(row.cost)", "5, 3, 0"),
        ("first(row).name, last(row), row[2], row[9]", "Ox, Elk, Hen"),
        ("row[2].step[3], row[2].step[2] or 'nothing'", "lay, nothing"),
        ("chart[2], chart[4], chart[gold], chart[0]", "low, four, high, odd"),
        ("rivals[level].bonus", "4"),
        ("discards is empty and not (deck is empty)", "yes"),
        ("'rich' if gold > 9 else 'poor'", "poor"),
        ("count(row + deck)", "4"),
    ],
)
def test_a_formula_means_what_it_says(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "open('file')",
        "9 ** 9 ** 9",
        "lambda: 1",
        "[x for x in row]",
        "'a' * 9",
        "999999 * 999999",
        "1 to 999999",
        "gold.__class__",
        "row.name.upper()",
        "(" * 199 + "1" + ")" * 199 + "+",
        "-" * 300 + "1",
        "1 / 0",
        "1 < 2 < 3",
        "",
    ],
)
def test_what_is_not_a_formula_is_a_mistake(text):
    with pytest.raises(Mistake):
        value(text)


def _joined(parts):
    return st.tuples(parts, st.sampled_from(["+", "-", "*", "<", ">=", "and", "or"]), parts)


SUMS = st.recursive(
    st.integers(0, 9).map(str),
    lambda parts: _joined(parts).map(lambda each: "({} {} {})".format(*each)),
    max_leaves=6,
)


@given(SUMS)
def test_arithmetic_and_logic_agree_with_pythons(text):
    assert AutomaTable(STATE).value(read_formula(text)) == eval(text)


WORDS = (
    "gold row deck it level chart count sum where to in not is if else or = + * / . , ( ) [ ] 1 0"
)


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=12))
def test_any_text_has_a_value_or_is_a_mistake(words):
    try:
        assert isinstance(value(" ".join(words)), str)
    except Mistake as mistake:
        assert mistake.what  # noqa: PT017
