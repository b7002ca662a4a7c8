"""Each preset against a fact that its source states."""

from itertools import count, pairwise

import pytest

from bot import catalogue
from games.automa import events as ev
from games.automa.assembly import OwnAutoma
from games.automa.moves import EndGame, TakeTurn
from games.core.errors import IllegalMove
from games.core.tracked import Fix
from tests.games.automa.tables import Play, preset

FILES = catalogue.pack_files("automa")
SEEDS = range(5)


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_preset_passes_its_trial_games(name):
    assert OwnAutoma("", FILES[name].read_text("utf-8")).trial() == ([], [])


@pytest.mark.parametrize("name", FILES)
def test_a_preset_is_short_sourced_and_without_mistakes(name):
    text = FILES[name].read_text("utf-8")
    own = OwnAutoma("", text)
    assert own.problems() == []
    assert len(text.splitlines()) < 80
    assert own.definition == catalogue.builtin_pack("automa", name)
    if name != "example":
        assert own.definition.status == "reported"
        assert own.definition.source
        assert own.definition.leaves_out


@pytest.mark.parametrize("seed", SEEDS)
def test_great_western_trail_on_hard_shows_14_different_cards_and_never_6_or_7(seed):
    play = Play(preset("great-western-trail"), "hard", seed)
    assert "Its first delivery goes to Santa Fe." in play.said
    shown = [play.turn().shown[0] for _ in range(42)]
    assert len(set(shown[:14])) == 14
    assert set(shown) == {f"Card {n}" for n in range(1, 17) if n not in (6, 7)}


@pytest.mark.parametrize("level", range(13))
def test_orleans_swaps_a_card_a_level_and_keeps_one_of_each_number(level):
    deck = Play(preset("orleans"), level, seed=level).pile()
    assert sorted(card["number"] for card in deck) == [1, 2, 3, 4, 5, 6]
    assert sum(card["tier"] - 1 for card in deck) == level
    if level == 8:
        assert sorted(card["tier"] for card in deck) == [2, 2, 2, 2, 3, 3]


def test_orleans_first_shows_middle_sections_in_round_7_and_bottom_ones_in_13():
    play = Play(preset("orleans"), 8)
    sections = [sum("section" in text for text in play.turn().said) for _ in range(18)]
    assert sections == [1] * 6 + [2] * 6 + [3] * 6
    assert play.view.stage == "scoring"


@pytest.mark.parametrize(
    ("level", "lines"),
    [
        ("easy", ["Take a guest."]),
        ("medium", ["Take a guest."]),
        ("hard", ["Take a guest.", "Take a second guest. Reveal a staff card."]),
    ],
)
def test_grand_austria_hotel_card_207_adds_a_guest_and_a_staff_card_on_hard(level, lines):
    hard = "Take a second guest. Reveal a staff card."
    rows = [{"Number": "207", "Every level": "Take a guest.", "Hard only": hard}]
    definition = preset("grand-austria-hotel", rows)
    plays = (Play(definition, level, seed).turn() for seed in count())
    play = next(play for play in plays if play.shown == ["Card 207"])
    assert play.said == lines
    assert play.of(ev.Shown)[0].face.fields == ()


def test_grand_austria_hotel_uses_14_cards_and_scores_the_emperor_three_times():
    play, shown, emperor = Play(preset("grand-austria-hotel")), [], []
    for number in range(1, 8):
        shown += play.turn().shown + play.turn().shown
        emperor += [number for text in play.end_round().said if f"back {number} spaces" in text]
    assert (len(set(shown)), emperor, play.view.stage) == (14, [3, 5, 7], "scoring")


@pytest.mark.parametrize("seed", SEEDS)
def test_ultimate_railroads_shows_nine_cards_and_then_passes(seed):
    play = Play(preset("ultimate-railroads"), seed=seed).answer("no", "no")
    play.turn(*["Not possible"] * 9)
    assert len(set(play.shown)) == len(play.shown) == 9
    assert (play.view.passed, play.view.question, play.view.rounds) == (True, None, 6)


def test_ultimate_railroads_keeps_its_card_for_a_worker_and_unlocks_levels_in_any_order():
    play = Play(preset("ultimate-railroads")).answer("yes", "no")
    assert (len(play.pile()), play.view.rounds) == (17, 5)
    kept = play.turn("No workers").shown
    assert play.press("It gained a worker").turn("Placed").shown == kept
    play.press("Unlock", 4).end_round().turn(*["Not possible"] * 12)
    assert play.view.passed


def _announcing_fifth():
    return preset("maracaibo", [{"fifth announces": "yes"}] * 12)


def test_maracaibo_has_40_points_after_announcing_on_the_fifth_turn():
    play = Play(_announcing_fifth(), 1)
    for _ in range(5):
        play.turn()
    assert play.said == ["Jacques announces the end of the round."]
    assert (play.turn().shown, play.points, play.view.round) == ([], 40, 2)


def test_maracaibo_waits_a_turn_in_round_4():
    play = Play(_announcing_fifth(), 1)
    while play.view.stage == "play":
        play.turn()
    assert (play.view.turn, play.points) == (6 + 6 + 6 + 7, 160)


@pytest.mark.parametrize(("level", "b_cards"), [(1, 0), (2, 2), (3, 4), (4, 5)])
def test_maracaibo_stacks_its_a_cards_on_its_b_cards(level, b_cards):
    deck = Play(preset("maracaibo"), level).pile()
    assert [card["points"] for card in deck] == [5] * (7 - b_cards) + [10] * b_cards


@pytest.mark.parametrize("seed", SEEDS)
def test_apiary_reshuffles_on_turns_14_and_27_and_otherwise_acts_on_its_support_card(seed):
    play, support, reshuffles = Play(preset("apiary"), seed=seed), None, []
    for turn in range(1, 31):
        action, following = play.turn("Retrieve").shown
        if play.of(ev.Shuffled):
            reshuffles.append((turn, play.of(ev.Shuffled)[0].cards))
        else:
            assert support in (None, action)
        support = following
    assert (reshuffles, play.points) == ([(14, 14), (27, 14)], 1 + 2 * 30)


@pytest.mark.parametrize(("level", "points"), [(4, 6), (5, 7)])
def test_apiary_scores_by_strength_with_one_more_on_expert(level, points):
    assert Play(preset("apiary"), level).turn("Do the main", "grow", 4).points == 1 + points


@pytest.mark.parametrize("seed", SEEDS)
def test_gaia_project_level_3_grows_from_8_cards_to_13_and_first_passes_on_turn_5(seed):
    every_card_passes = [{"pass mark": "yes", "points": "1"}] * 17
    play, sizes, passes = Play(preset("gaia-project", every_card_passes), 3, seed), [], []
    for _ in range(6):
        sizes.append(len(play.pile()))
        while not play.turn().view.question:
            pass
        passes.append(play.answer(0).view.turn_in_round)
        play.end_round()
    assert (sizes, passes) == ([8, 9, 10, 11, 12, 13], [5, 6, 7, 8, 9, 10])


def test_scholars_rests_on_turn_5_after_blue_red_blue_blue():
    for seed in count():
        play = Play(preset("scholars-of-the-south-tigris"), 3, seed)
        if [card["colour"] for card in play.pile()[:4]] == ["Blue", "Red", "Blue", "Blue"]:
            break
    assert all(play.turn().shown for _ in range(4))
    assert play["dice_sum"] == 1
    assert play.turn().said == [
        "It rests. Resolve the bottom scroll card.",
        "It influences a card.",
    ]
    assert (play.shown, play["dice_sum"], len(play.pile())) == ([], 2, 6)


def test_ark_nova_never_repeats_a_card_and_gives_6_appeal_for_animals_in_slot_4_on_level_5():
    play, shown, appeal = Play(preset("ark-nova"), 5), [], {}
    assert play.pile("slots")[0]["name"] == "Animals"
    for _ in range(100):
        before = play["appeal"]
        shown += play.turn().shown
        if play.shown == ["Animals"]:
            appeal[play["slot"]] = play["appeal"] - before
    assert all(card != following for card, following in pairwise(shown))
    assert appeal == {2: 4, 3: 5, 4: 6, 5: 7}


def test_ark_nova_turns_a_seventh_token_into_conservation():
    play = Play(preset("ark-nova"))
    said = [play.press("+1 scoring").said for _ in range(7)]
    assert said == [[]] * 6 + [["ARNO gains 2 conservation instead."]]


@pytest.mark.parametrize("seed", SEEDS)
def test_welcome_to_the_moon_has_effects_from_turn_15_a_reshuffle_on_22_and_no_turn_36(seed):
    play = Play(preset("welcome-to-the-moon"), 4, seed).answer(3)
    effects, flips, reshuffles = [], [], []
    for turn in range(1, 36):
        play.turn("Card")
        effects += [turn for name in play.shown if name.startswith("Effect")]
        flips += [turn for text in play.said if text.startswith("Turn mission")]
        reshuffles += [turn for _ in play.of(ev.Shuffled)]
    assert (min(effects) >= 15, reshuffles) == (True, [22])
    assert flips == [turn for turn in effects if turn > 22]
    assert (len(play.pile("kept")), play.answer(50).points) == (35, 50 + 10 + 3 * 4)
    with pytest.raises(IllegalMove):
        play.move(TakeTurn())


def test_monumental_has_20_cards_at_its_hardest_and_gives_gold_for_a_sixth_policy():
    play = Play(preset("monumental"), 5).answer("another")
    assert len(play.pile()) == 20
    play.move(Fix("policies", 4)).turn("A free policy")
    assert (play["policies"], play["gold"]) == (5, 2)
    play.answer("A free policy", "An extra card", "Done", "Done", "Done")
    assert (play["policies"], play["gold"], len(play.shown), play.view.question) == (5, 4, 3, None)


def test_monumental_asks_nothing_about_cards_that_have_their_steps():
    rows = [{"steps": "do policy"}] * 22 + [{"steps": "say It does nothing."}]
    play = Play(preset("monumental", rows)).answer("another")
    for _ in range(8):
        play.turn()
    assert (play["policies"], play["gold"]) == (5, 2 + 2 * 10)


def _skymines(level, seed=1):
    return Play(preset("skymines", [{"larger": "left"}] * 19), level, seed)


def _whole_round(play):
    while not play.view.passed:
        play.turn()
    return play.end_round()


@pytest.mark.parametrize("seed", SEEDS)
def test_skymines_level_2_first_reshuffles_in_round_3s_deal_and_then_has_13_cards(seed):
    play, seen = _skymines(2, seed), []
    for _ in range(2):
        reshuffled = [each for each in _whole_round(play).of(ev.Shuffled) if each.pile == "Deck"]
        seen.append((play.view.round, len(reshuffled), 19 - len(play.pile("reserve"))))
    assert seen == [(2, 0, 12), (3, 1, 13)]


def test_skymines_thresholds_open_slots_and_add_cards_once_even_by_a_correction():
    play = _skymines(3).move(Fix("helium", 27))
    assert [card["number"] > 12 for card in play.pile()[:3]] == [True, True, False]
    assert play.press("Helium", 3).said == ["It gains 4 coins."]
    assert len(play.pile("reserve")) == 5
    assert "slot A" in _whole_round(play).turn().said[-1]
    assert play.move(EndGame()).view.stage == "scoring"
