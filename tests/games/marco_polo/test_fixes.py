import pytest

from games.core.errors import IllegalMove
from games.marco_polo import events as ev
from games.marco_polo import fixes, moves
from games.marco_polo.contracts import Contract
from tests.games.marco_polo.table import asked, of, play, table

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
    "first-in-beijing": ("player", "vp", 7),
    "your-posts": ("remove Beijing", "player_posts", ()),
    "your-completed": ("4", "player_completed", 4),
    "round": ("4", "round", 4),
    "next-starter": ("player", "starter", "player"),
}


def both_in_beijing():
    return table(position=7, first_in_beijing="automa", player_posts=("Beijing",))


@pytest.mark.parametrize("what", fixes.TRACKED)
def test_every_tracked_value_can_be_corrected_without_ending_the_turn(what):
    text, field, value = CORRECTIONS[what]
    state, events = play(both_in_beijing(), moves.Fix(what, text))
    assert getattr(state, field) == value
    assert events == of(ev.Corrected, events) != []


@pytest.mark.parametrize("what", fixes.TRACKED)
@pytest.mark.parametrize("text", ["-1", "1000", "nonsense", "٣", "9" * 5000])
def test_a_value_that_cant_be_is_refused(what, text):
    with pytest.raises(IllegalMove):
        play(both_in_beijing(), moves.Fix(what, text))


@pytest.mark.parametrize("what", fixes.TRACKED)
def test_every_suggestion_is_accepted_or_is_what_the_bot_has(what):
    state, refusals = both_in_beijing(), []
    for _, text in fixes.suggestions(state, what):
        try:
            play(state, moves.Fix(what, text))
        except IllegalMove as refusal:
            refusals.append(str(refusal))
    assert len(refusals) < len(fixes.suggestions(state, what))
    assert all("already has" in refusal for refusal in refusals)


def test_giving_dice_back_returns_it_to_the_round():
    _, events = play(table(dice=0), moves.Other(), moves.Fix("automa-dice", "1"), moves.Other())
    assert len(of(ev.CardDrawn, events)) == 1


def test_a_correction_can_settle_the_open_question():
    state, _ = play(
        table("camels pepper complete-contract"), moves.Other(), moves.Fix("automa-pile", "9")
    )
    assert (asked(state), state.vp) == (None, 9)
