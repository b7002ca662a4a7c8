import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.errors import BadPack
from games.tianxia.cards import (
    Card,
    GainPrestige,
    Instruction,
    PalaceSteps,
    PassEarly,
    TakeJade,
    read_step,
)
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import DuoPack
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.pack import LiMuPack, Mix, Track
from games.tianxia.turns import EndTurn
from tests.games.tianxia.tables import DUO_EXAMPLE, SOLO_EXAMPLE, deck_of, load, play, solo


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("palace", PalaceSteps(1)),
        (" Palace  2 ", PalaceSteps(2)),
        ("palace-2", PalaceSteps(2)),
        ("Palace: any +3", PalaceSteps(3)),
        ("palace Blue", PalaceSteps(1, ("Blue",))),
        ("palace blue or dark red 2", PalaceSteps(2, ("blue", "dark red"))),
        ("PRESTIGE +3", GainPrestige(3)),
        ("prestige-3", GainPrestige(3)),
        ("Jade.", TakeJade()),
        ("pass", PassEarly()),
        ("Passengers board", Instruction("Passengers board")),
        ("Do: Jade is removed", Instruction("Jade is removed")),
    ],
)
def test_steps_read_as_people_type_them(text, effect):
    assert read_step(text) == effect


@pytest.mark.parametrize(
    "text", ["prestige", "prestige three", "prestige -3", "palace 0", "jade 2"]
)
def test_a_mistyped_effect_is_not_read_out_as_text(text):
    with pytest.raises(BadPack):
        read_step(text)


def test_the_built_in_packs_are_sound_and_the_examples_say_what_they_are():
    assert load("li-mu", LiMuPack) == LiMuPack()
    assert load("tianxia-duo", DuoPack) == DuoPack()
    for game, pack in ((LiMu(), SOLO_EXAMPLE), (Duo(), DUO_EXAMPLE)):
        assert game.check_pack(pack) == []
        assert pack.house
        assert "not the real cards" in pack.name


def test_every_problem_is_reported_with_its_place():
    pack = LiMuPack(
        cards=(Card(), Card("x", steps=("palace purple", "prestige x"), picture="photo.png")),
        decks=(Mix("easy", basic=3, round=5), Mix("hard")),
        die=("first",),
        tracks=(Track("Red", 2, (1, 2, 3)), Track("red", 0)),
        your_prestige=0,
    )
    assert sorted(problem.where for problem in LiMu().check_pack(pack)) == [
        "cards[1]",
        "cards[2].picture",
        "cards[2].steps[1]",
        "cards[2].steps[2]",
        "decks[1].basic",
        "decks[1].round",
        "decks[2]",
        "die",
        "tracks",
        "tracks",
        "tracks[1].points",
        "tracks[2].name",
        "tracks[2].top",
        "your_prestige",
    ]


def test_the_bot_has_nine_cards_and_never_passes_early():
    problems = Duo().check_pack(DuoPack(cards=(Card("x", steps=("pass",)),)))
    assert [problem.where for problem in problems] == ["cards", "cards[1].steps[1]"]


words = st.sampled_from(["palace", "prestige", "jade", "pass", "do:", "blue", "or", "2", "-", "²"])


@given(st.lists(words | st.text(max_size=3), max_size=4).map(" ".join))
def test_any_step_is_either_reported_or_playable(step):
    pack = deck_of(3, step)
    if not LiMu().check_pack(pack):
        game = solo(pack=pack)
        play(game, EndTurn())
        assert game.state.played == 1
