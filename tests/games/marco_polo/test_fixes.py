import pytest

from games.core.errors import IllegalMove
from games.core.tracked import find
from games.marco_polo import events as ev
from games.marco_polo import moves
from games.marco_polo.contracts import Contract
from games.marco_polo.game import GAME
from tests.games.marco_polo.table import SOUTH, asked, fixed, of, play, table

CORRECTIONS = {
    "automa-vp": ("31", "vp", 31),
    "automa-dice": ("2", "dice", 2),
    "automa-black-dice": ("2", "black_supply", 1),
    "automa-figure": ("anxi", "posts", ("Moscow", "Anxi")),
    "automa-pile": ("7 c, ?", "pile", (Contract(7, "contract"), None)),
    "automa-completed": ("2", "completed", (None, None)),
    "automa-spaces": ("Gold, travel", "visited", ("gold", "travel")),
    "black-supply": ("0", "black_supply", 0),
    "khan": ("3, 4", "khan", (1, 1, 3, 4)),
    "offer": ("2", "offer", (None, None)),
    "special-pile": ("0", "special", ()),
    "outpost-tile": ("Lan Zhou step", "outposts", (("Lan-Zhou", "step"),)),
    "vp-town": ("Xian", "vp_town", "Xian"),
    "copy-town": ("kochi", "vp_town", "Xian"),
    "your-character": ("berke khan", "player_posts", ("Beijing",)),
    "first-in-beijing": ("player", "vp", 7),
    "your-posts": ("remove Beijing", "player_posts", ()),
    "your-completed": ("4", "player_completed", 4),
    "round": ("4", "round", 4),
    "next-starter": ("player", "starter", "player"),
}


def both_in_beijing():
    return table(position=7, first_in_beijing="automa", player_posts=("Beijing",))


KEYS = [each.key for each in GAME.tracked(both_in_beijing())]


@pytest.mark.parametrize("what", KEYS)
def test_every_tracked_value_can_be_corrected_without_ending_the_turn(what):
    text, field, value = CORRECTIONS[what]
    state, events = fixed(both_in_beijing(), what, text)
    assert getattr(state, field) == value
    assert events == of(ev.Corrected, events) != []


@pytest.mark.parametrize("what", KEYS)
@pytest.mark.parametrize("text", ["-99", "1000", "nonsense", "9" * 5000])
def test_a_value_that_cant_be_is_refused(what, text):
    with pytest.raises(IllegalMove):
        fixed(both_in_beijing(), what, text)


@pytest.mark.parametrize("what", KEYS)
def test_every_suggestion_is_accepted_or_is_what_the_bot_has(what):
    state, refusals = both_in_beijing(), []
    value = find(GAME.tracked(state), what)
    for text in (suggested := value.range.suggestions(value.value)):
        try:
            fixed(state, what, text)
        except IllegalMove as refusal:
            refusals.append(str(refusal))
    assert len(refusals) < len(suggested)
    assert all("already has" in refusal for refusal in refusals)


def test_the_figure_takes_the_towns_income_back_with_it_and_brings_it_again():
    state, _ = play(table("travel-2 camels", route=SOUTH, position=2, dice=2))
    state, _ = play(state, moves.Travel(), moves.Pass())
    assert state.vp == 3 + 3
    back, _ = fixed(state, "automa-figure", "the oasis between Alexandria and Adana")
    assert (back.vp, fixed(back, "automa-figure", "+2")[0].vp) == (0, 6)


@pytest.mark.parametrize(
    ("text", "posts"),
    [
        ("Lan Zhou", ("Anxi", "Xian", "Lan-Zhou")),
        ("add kochi", ("Anxi", "Xian", "Kochi")),
        ("Remove Anxi", ("Xian",)),
        ("Moscow and Xian", ("Moscow", "Xian")),
        ("none", ()),
    ],
)
def test_the_players_posts_as_one_change_or_a_whole_list(text, posts):
    assert fixed(table(player_posts=("Anxi", "Xian")), "your-posts", text)[0].player_posts == posts


def test_only_what_follows_from_the_players_own_reports_is_free_in_a_challenge():
    state, _ = GAME.setup(GAME.contest.options("4", forecast=True), table().pack, 1)
    free = {each.key for each in GAME.tracked(state) if not (each.reveals or each.scores)}
    assert free == {"black-supply", "khan", "next-starter", "your-posts", "your-completed"}


def test_giving_dice_back_returns_it_to_the_round():
    _, events = play(table(dice=0), moves.Other(), moves.Fix("automa-dice", 1), moves.Other())
    assert len(of(ev.CardDrawn, events)) == 1


def test_a_correction_can_settle_the_open_question():
    state, _ = play(
        table("camels pepper complete-contract"), moves.Other(), moves.Fix("automa-pile", ("9",))
    )
    assert (asked(state), state.vp) == (None, 9)
