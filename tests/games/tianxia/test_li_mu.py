from collections import Counter

import msgspec
import pytest

from games.core.errors import IllegalMove
from games.core.game import Result
from games.core.playout import play_out
from games.core.timeline import replay
from games.core.tracked import Fix
from games.tianxia.battle import BattleResult
from games.tianxia.cards import Instruction
from games.tianxia.li_mu.events import CardTurn, Dealt, HePassed, JadeTaken, StepLost, Stepped
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.moves import (
    Answer,
    Barge,
    Finish,
    HePasses,
    HisTurn,
    Jade,
    MapDie,
    Palace,
    Prestige,
    Raid,
    Starts,
)
from games.tianxia.li_mu.pack import DIFFICULTIES, LiMuPack
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuOptions, LiMuState
from games.tianxia.turns import EndRound, EndTurn, Pass
from tests.games.tianxia.tables import BOX, SOLO_EXAMPLE, deck_of, only, play, solo

SHORT_ROUND = (Pass(), HePasses(), EndRound())


def totals(game):
    return [tally.total for tally in game.game.view(game.state, 0).prestige]


def cards_of(state):
    return [card for pile in state.deck.piles.values() for card in pile]


def asked(game):
    return game.state.question and game.state.question.key


def at_tracks(*steps):
    return solo(*(Fix(f"track.{track}", step) for track, step in enumerate(steps, 1)))


def test_the_table_deck_asks_nothing_before_the_first_turns():
    game = solo(known={})
    turns = only(CardTurn, play(game, EndTurn(), Barge(), Prestige(YOU, 2), EndTurn()))
    assert [turn.card for turn in turns] == [None, None]
    assert not asked(game)


def test_he_passes_after_four_cards_and_the_player_goes_on_alone():
    game = solo()
    events = play(game, *[EndTurn()] * 6)
    assert len(only(CardTurn, events)) == 4
    assert only(HePassed, events) == [HePassed("four cards")]
    for fifth in (HisTurn(), EndTurn(3)):
        with pytest.raises(IllegalMove, match="no fifth"):
            play(game, fifth)
    play(game, Pass())
    assert game.state.phase == "attack"


def test_he_goes_on_alone_once_the_player_has_passed():
    game = solo(Pass(), HisTurn(), HisTurn())
    assert game.state.phase == "action"
    play(game, HisTurn())
    assert (game.state.played, game.state.phase) == (4, "attack")


def test_whoever_passed_first_starts_unless_the_player_says_otherwise():
    assert solo(*SHORT_ROUND).state.starter == YOU
    game = solo(EndTurn(), HePasses(), Pass(), EndRound())
    with pytest.raises(IllegalMove, match="Li Mu starts"):
        play(game, EndTurn())
    assert only(CardTurn, play(game, Starts(YOU), EndTurn()))


def test_the_die_is_uniform():
    rolls = Counter(
        turn.die
        for seed in range(1500)
        for turn in only(CardTurn, play(solo(seed=seed), *[EndTurn()] * 4))
    )
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with 5 degrees of freedom is under 20.5 in 999 of 1,000 fair samples.
    assert sum((count - 1000) ** 2 / 1000 for count in rolls.values()) < 20.5


def test_the_house_die_is_marked_until_the_player_changes_it():
    turns = [only(CardTurn, play(solo(), EndTurn(die)))[0] for die in range(1, 7)]
    assert [turn.taken for turn in turns] == ["first", "first", "second", "second", "deck", "deck"]
    assert turns[0].house_faces
    events = play(solo(), MapDie((1, 2, 3), (4, 5), (6,)), EndTurn(3))
    assert [(turn.taken, turn.house_faces) for turn in only(CardTurn, events)] == [("first", False)]


def test_a_player_with_the_real_die_is_asked_for_it():
    game = solo(Fix("real-die", 1), Pass())
    assert asked(game) == "roll"
    assert only(CardTurn, play(game, Answer(6)))[0].taken == "deck"


@pytest.mark.parametrize(("slide", "expected"), [(0, ("top", "second")), (1, ("second", "top"))])
def test_the_display_is_refilled(slide, expected):
    game = solo(Fix("slide", slide), pack=deck_of(6))
    before = {"second": game.state.deck.pile("second"), "top": game.state.deck.pile()[:1]}
    play(game, EndTurn(1))
    assert [game.state.deck.pile(n) for n in ("first", "second")] == [before[n] for n in expected]


def test_an_empty_place_gives_the_first_card_there_is_and_no_cards_a_pass():
    events = play(solo(pack=deck_of(2)), EndTurn(6), EndTurn(1), EndTurn(1))
    assert [turn.taken for turn in only(CardTurn, events)] == ["first", "second"]
    assert only(HePassed, events) == [HePassed("no cards")]


def test_a_card_is_read_in_order_and_waits_for_the_jade_on_offer():
    game = solo(pack=deck_of(5, "Build a wall", "jade", "palace A 2", "prestige 4", "pass"))
    assert only(Instruction, play(game, EndTurn())) == [Instruction("Build a wall")]
    assert (asked(game), game.state.tracks) == ("jade", (0, 0, 0, 0))
    with pytest.raises(IllegalMove, match="open question"):
        play(game, EndTurn())
    kinds = [type(event).__name__ for event in play(game, Jade((3,)))]
    assert kinds == ["JadeTaken", "Stepped", "Stepped", "Scored", "HePassed", "Refilled"]
    assert (game.state.tracks, totals(game)) == ((0, 2, 0, 0), [10, 9])


@pytest.mark.parametrize(
    ("difficulty", "mix"), list(zip(DIFFICULTIES, [(7, 0), (5, 2), (3, 4), (1, 6)], strict=True))
)
def test_the_deck_follows_the_difficulty_table(difficulty, mix):
    game = solo(Fix("round", 2), pack=SOLO_EXAMPLE, difficulty=difficulty)
    levels = [SOLO_EXAMPLE.cards[card].level for card in cards_of(game.state)]
    assert (levels.count("basic"), levels.count("advanced")) == mix


def test_without_a_difficulty_table_the_mix_is_asked_for():
    game = solo(pack=LiMuPack(cards=SOLO_EXAMPLE.cards[0:11:5]), known={"deck.normal.1.basic": 9})
    assert asked(game) == "deck.normal.1.basic"
    (dealt,) = only(Dealt, play(game, Answer(2), Answer(1)))
    assert (dealt.basic, dealt.advanced) == (2, 1)


def test_free_steps_go_to_the_lowest_track_one_at_a_time():
    game = at_tracks(2, 0, 1, 3)
    steps = only(Stepped, play(game, Palace((), 3)))
    assert game.state.tracks == (2, 2, 2, 3)
    assert [(s.track, s.reason) for s in steps] == [
        ("A", "lowest"),
        ("A", "board order"),
        ("B", "lowest"),
    ]


def test_blue_wins_a_tie_and_alone_scores():
    game = at_tracks(1, 1, 1, 1)
    play(game, Palace())
    assert (game.state.tracks, totals(game)) == ((2, 1, 1, 1), [10, 7])
    play(game, Palace((), 3))
    assert (game.state.tracks, totals(game)) == ((2, 2, 2, 2), [10, 7])


def test_a_track_at_its_top_is_skipped():
    game = at_tracks(2, 1, 2, 2)
    assert only(Stepped, play(game, Fix("top.2", 1), Palace()))[0].skipped == ("A",)
    assert game.state.tracks == (3, 1, 2, 2)


def test_a_card_takes_the_steps_that_fit():
    game = solo(pack=deck_of(4, "palace B 4"))
    assert only(StepLost, play(game, EndTurn())) == [StepLost(("B",))]
    assert game.state.tracks == (0, 0, 3, 0)


def test_a_printed_number_is_asked_once_when_it_first_matters():
    game = solo(Palace((2,), 1), known={})
    assert not asked(game)
    play(game, Palace((1,), 2))
    questions = []
    for value in (1, 8, 0):
        questions.append(asked(game))
        play(game, Answer(value))
    assert questions == ["blue.1", "top.1", "blue.2"]
    again = solo(Palace((1,), 2), known=game.state.known)
    assert (asked(again), again.state.tracks[0]) == (None, 2)


def test_a_made_up_number_is_not_remembered():
    game = solo(Fix("top.1", 9), Fix("slide", 1), pack=SOLO_EXAMPLE, known={})
    assert game.game.remembered(game.state) == {"tianxia.slide": 1}


def test_he_takes_a_figurine_that_he_lacks_or_else_any():
    taken = only(JadeTaken, play(solo(), Jade((1,)), Jade((1, 4)), Jade((4,))))
    assert taken[1:] == [JadeTaken("Kind 4", lacked=True), JadeTaken("Kind 4", lacked=False)]


def test_barges_and_raids_are_worth_three():
    assert totals(solo(Barge(2), Raid(1))) == [7, 11]


def test_zero_prestige_loses_once_it_is_confirmed():
    game = solo(Raid(2), known={})
    assert asked(game) == "start.you"
    play(game, Answer(6))
    assert (asked(game), game.result) == ("zero", None)
    play(game, Answer(2), Raid(1))
    assert (asked(game), game.result) == ("zero", None)
    play(game, Answer(0))
    assert game.result == Result((0,), None, ())


@pytest.mark.parametrize(("points", "winners"), [(1, ()), (2, ()), (3, (YOU,))])
def test_a_tie_loses(points, winners):
    game = solo(Jade((1,)), Jade((2,)), Barge(), *SHORT_ROUND * 4)
    assert asked(game) == "figurines.11"
    play(game, Answer(4), Finish(10 + points))
    assert game.result == Result((10 + points,), 5 + 3 + 4, winners)


@pytest.mark.parametrize(
    "move",
    [
        Palace((2,), 4),
        Palace((), 0),
        Palace((5,), 1),
        Fix("track.1", 4),
        Fix("played", 5),
        Fix("nothing", 1),
        Jade((7,)),
        Jade(()),
        Barge(-1),
        Raid(0),
        Prestige(LI_MU, -1),
        Prestige(2, 1),
        MapDie((1, 2, 3), (3, 4), (5, 6)),
        MapDie((1, 2, 3, 4, 5)),
        EndTurn(7),
        HisTurn(),
        HePasses(),
        EndRound(),
        Finish(),
        Answer(1),
    ],
)
def test_impossible_reports_are_refused(move):
    with pytest.raises(IllegalMove):
        solo(move)


def test_every_tracked_value_can_be_corrected():
    def numbers(game):
        return {number.key: number for number in game.game.tracked(game.state)}

    opening = (EndTurn(), Jade((1,)))
    for key, number in numbers(solo(*opening)).items():
        value = number.range.high if number.value != number.range.high else number.range.low
        assert numbers(solo(*opening, Fix(key, value)))[key].value == value, key


def test_correcting_a_pass_reopens_the_action_phase():
    game = solo(Pass(), HePasses(), Fix("passed.you", 0))
    assert (game.state.phase, game.state.passed) == ("action", (LI_MU,))


@pytest.mark.parametrize("pack", [LiMuPack(), SOLO_EXAMPLE])
def test_whole_games_end_keep_their_cards_and_replay(pack):
    for seed in range(25):
        options = LiMuOptions(DIFFICULTIES[seed % 4], BOX if seed % 2 else {})
        game = play_out(LiMu(), options, pack, seed)
        assert game.result
        for state in (step.state for step in game.steps):
            cards = cards_of(state)
            assert len(cards) == len(set(cards)) == (7 if pack.cards else 0)
        middle = game.steps[len(game.steps) // 2].state
        assert msgspec.json.decode(msgspec.json.encode(middle), type=LiMuState) == middle
        assert replay(LiMu(), options, pack, seed, game.log).state == game.state


def test_the_state_does_not_grow_with_the_game():
    turn = (Prestige(YOU, 2), Prestige(YOU, -2), BattleResult(1, 3, 4), Fix("prestige.li-mu", 9))
    short, long = (msgspec.json.encode(solo(*turn * n).state) for n in (2, 50))
    assert len(long) == len(short)
