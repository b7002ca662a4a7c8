import pytest

from games.core.errors import IllegalMove
from games.silk_road.moves import Barter, Discard, Name, Take, Travel
from games.silk_road.pack import Tile
from tests.games.silk_road.positions import CITY, GAME, hand, legal, play, position, using

BUYS = [Tile("buy", good) for good in ("ivory", "silk", "fruit", "jewels", "spices")]
TURN = (Take(0), Discard())
BARTERERS = {"barterers": (2, 0, 0, 0), "may_barter": True}


def test_the_leader_picks_a_road_then_the_printed_action_then_a_tile():
    state = position(hand(), hand(silk=1), city="Rayy", phase="travel")
    assert legal(state) == [Travel(CITY["Hamadan"]), Travel(CITY["Ctesiphon"])]
    with pytest.raises(IllegalMove, match="Hamadan or Ctesiphon"):
        play(state, Travel(CITY["Tyre"]))
    state = play(state, Travel(CITY["Hamadan"]))
    assert state.board.tile == Tile("thief", printed=True)
    board = play(state, Discard()).board
    assert (board.phase, board.turn, len(board.market)) == ("take", 0, 3)


def test_whoever_is_left_out_holds_the_next_auction():
    state = play(position(market=BUYS[:3]), *TURN, Name(2), *TURN)
    assert legal(state) == [Name(1), Name(3)]
    with pytest.raises(IllegalMove, match="no turn left"):
        play(state, Name(0))
    board = play(state, Name(3), Discard()).board  # the last tile takes itself
    assert (board.phase, board.auctioneer, board.turn) == ("bid", 1, 2)


def test_three_players_act_twice_but_not_twice_running():
    state = play(position(seats=3, market=BUYS), *TURN, Name(1), *TURN)
    assert legal(state) == [Name(0), Name(2)]
    # Once seat 0 has had two turns, only seat 2 can follow seat 1, and is named unasked.
    board = play(state, Name(0), *TURN, Name(1), *TURN, Discard()).board
    assert (board.acted, board.auctioneer) == ((2, 2, 1), 2)


def test_a_barterer_takes_a_second_tile_and_leaves_two_out():
    state = play(position(market=BUYS[:3], **BARTERERS), *TURN, Barter(), *TURN)
    assert state.board.barterers[0] == 1
    with pytest.raises(IllegalMove, match="one Barterer a turn"):
        play(state, Barter())
    state = play(state, Name(1), Discard())
    assert (state.board.phase, state.board.turn, legal(state)) == ("appoint", 1, [Name(2), Name(3)])
    assert play(state, Name(3)).board.auctioneer == 3


def test_a_barterer_is_for_a_later_turn():
    state = play(position(market=[Tile("barterer"), *BUYS[:2]]), Take(0))
    assert (state.board.barterers[0], Barter() in legal(state)) == (1, False)


def test_a_barterer_needs_a_tile_to_take():
    state = play(using(BUYS[0], market=[], acted=(1, 1, 1, 0), **BARTERERS), Discard())
    assert (state.board.phase, state.board.barterers[0]) == ("bid", 2)


def test_a_useless_tile_discards_itself_only_if_everyone_can_tell():
    market = [Tile("sell", "silk"), *BUYS[:2]]
    assert play(position(hand(), market=market), Take(0)).board.phase == "name"
    asked = play(position(hand(ivory=1), market=market), Take(0))
    assert (asked.board.phase, legal(asked)) == ("use", [Discard()])
    assert play(position(hand(0), market=market), Take(1)).board.phase == "use"


def test_the_last_market_ends_the_game_with_no_auction():
    hands = hand(5, silk=3, ivory=1), hand(9, silk=2, ivory=1), hand(4, fruit=1, jewels=1), hand(1)
    state = play(using(BUYS[0], *hands, city="Tyre", market=[], crooks=(0, 0, 0, 3)), Discard())
    result = GAME.result(state)
    assert (result.scores, result.winners) == ((11, 12, 10, 1), (1,))
    assert (state.board.city, GAME.waiting(state)) == (CITY["Antioch"], ())


def test_equal_scores_share_the_win():
    state = using(BUYS[0], hand(7, silk=1), hand(10), hand(3), hand(3), city="Aleppo", market=[])
    assert GAME.result(play(state, Discard())).winners == (0, 1)
