import pytest

from games.core.errors import IllegalMove
from games.core.typed import Offer, Phrase, nearest, read_move

OFFERS = [
    Offer("Travel Karakorum–Adana", "far", "3 camels"),
    Offer("Travel Karakorum", "near"),
    Offer("Take 10 coins", "coins", also=("cash",), synonyms=("money",)),
    Phrase("[order] bid|offer #", lambda silver: silver or None),
    Phrase("swap * for *", lambda give, get: (give, get)),
]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Travel Karakorum–Adana · 3 camels", "far"),
        ("karakorum-adana", "far"),
        ("TRAVEL  karakorum", "near"),
        ("tr ad", "far"),
        ("Cash!", "coins"),
        ("take mon", "coins"),
        ("bid \uff13", 3),
        ("order offer −2", -2),
        ("swap 2 silk for gold", ("2 silk", "gold")),
    ],
)
def test_a_move_is_read_however_it_is_typed(text, move):
    assert read_move(text, OFFERS) == move


@pytest.mark.parametrize("text", ["take 1", "cas", "", "?!", "bid 0", "bid " + "9" * 190])
def test_what_is_not_offered_is_refused_with_examples(text):
    with pytest.raises(IllegalMove, match=r"isn't a move .* Try: “Travel"):
        read_move(text, OFFERS)


def test_too_few_words_are_refused_with_what_they_could_mean():
    with pytest.raises(IllegalMove, match="could mean several"):
        read_move("kara", OFFERS)


@pytest.mark.parametrize(
    "names",
    [
        ("Dan", "Danny"),
        ("Dan", "Dan Smith"),
        ("Dan Smith", "Dan"),
        ("Dan", "Dan!"),
        ("Dan", "dan"),
        ("Dan", "Dan 🐪"),
        ("🐪", "🐫"),
        ("...", "???"),
        ("Rob", "Robert"),
    ],
)
def test_a_name_typed_in_full_means_that_player_alone(names):
    both = [Offer(f"Rob {name}", seat, seat=seat) for seat, name in enumerate(names)]
    assert [read_move(f"rob  {name}", both, names) for name in names] == [0, 1]
    with pytest.raises(IllegalMove):
        read_move(f"rob {names[0]}", both[1:], names)


def test_a_player_named_like_a_move_does_not_hide_the_others():
    names = ("Rob", "Bobby")
    assert read_move("rob bo", [Offer("Rob Bobby", 1, seat=1)], names) == 1


def test_the_nearest_word_must_be_close():
    assert nearest("Lan Zhu", ["Yumen", "Lanzhou"]) == "Lanzhou"
    assert nearest("Paris", ["Yumen", "Lanzhou"]) is None
