import msgspec
import pytest

from games.core.errors import IllegalMove
from games.core.game import Result
from games.core.playout import play_out
from games.core.tracked import Fix
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import (
    BOT,
    BotTurn,
    DuoOptions,
    DuoPack,
    DuoState,
    Swap,
    Totals,
    Winner,
)
from games.tianxia.turns import EndRound, EndTurn, Pass, Passed
from tests.games.tianxia.tables import DUO_EXAMPLE, duo, only, play

SHORT_ROUND = (Pass(), Pass(), EndRound())


def test_the_bot_plays_third_from_the_left_and_passes_after_three():
    game = duo(DUO_EXAMPLE)
    row = [DUO_EXAMPLE.cards[index] for index in game.state.row]
    for number, card in enumerate(row, 1):
        assert not only(BotTurn, play(game, EndTurn()))
        events = play(game, EndTurn())
        assert only(BotTurn, events) == [BotTurn(number, card)]
    assert events[-1] == Passed(BOT)
    assert not only(BotTurn, play(game, EndTurn(), EndTurn()))


def test_only_the_second_card_shows():
    game = duo(DUO_EXAMPLE)
    second = DUO_EXAMPLE.cards[game.state.row[1]]
    assert game.game.view(game.state, 0).row == (None, second, None)


def test_it_plays_out_its_row_once_both_have_passed():
    game = duo()
    assert len(only(BotTurn, play(game, Pass(), Pass()))) == 3
    assert game.state.phase == "attack"


def test_a_turn_out_of_order_is_refused():
    game = duo()
    with pytest.raises(IllegalMove, match="other player's turn"):
        game.play(EndTurn(), 1)
    play(game, Pass(), EndTurn())
    assert game.game.waiting(game.state) == (1,)
    with pytest.raises(IllegalMove, match="You have passed"):
        game.play(EndTurn(), 0)


def test_passing_first_leads_the_next_round_and_places_can_change():
    game = duo()
    play(game, EndTurn(), Pass(), Pass(), EndRound())
    assert game.game.waiting(game.state) == (1,)
    play(game, Swap())
    assert game.game.waiting(game.state) == (0,)
    with pytest.raises(IllegalMove, match="between rounds"):
        play(game, EndTurn(), Swap())


def test_discards_are_shuffled_back_in():
    repeats = 0
    for seed in range(300):
        game = duo(DUO_EXAMPLE, seed)
        first = set(game.state.row)
        play(game, *SHORT_ROUND)
        assert len(set(game.state.row)) == 3
        repeats += len(first & set(game.state.row))
    assert 250 < repeats < 350  # three cards, each with one chance in three


def test_equal_totals_leave_the_winner_to_the_players():
    game = duo()
    play(game, *SHORT_ROUND * 4, Totals(80, 80))
    assert game.result is None
    play(game, Winner(1))
    assert game.result == Result((80, 80), None, (1,))


def test_every_tracked_value_can_be_corrected():
    for place, number in enumerate(Duo().tracked(duo().state)):
        game = duo()
        play(game, Fix(number.key, number.range.high))
        now = list(game.game.tracked(game.state))[place]
        assert now.value == number.range.high != number.value


def test_a_corrected_pass_hands_the_turn_on_or_back():
    game = duo()
    play(game, Fix("passed.1", 1))
    assert game.game.waiting(game.state) == (1,)
    play(game, Pass(), Fix("passed.1", 0))
    assert game.game.waiting(game.state) == (0,)


@pytest.mark.parametrize("pack", [DuoPack(), DUO_EXAMPLE])
def test_whole_games_end_after_twelve_cards(pack):
    for seed in range(25):
        game = play_out(Duo(), DuoOptions(), pack, seed)
        assert game.result
        assert len(only(BotTurn, [event for step in game.steps for event in step.events])) == 12
        assert msgspec.json.decode(msgspec.json.encode(game.state), type=DuoState) == game.state
