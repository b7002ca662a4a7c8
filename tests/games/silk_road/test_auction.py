import pytest

from games.core.errors import IllegalMove
from games.core.timeline import seen_by
from games.silk_road.moves import Bid, KeepLead, Order, Pass, SellLead, Take
from tests.games.silk_road.positions import GAME, hand, legal, play, position


def auction(*hands):
    """Seat 3 is the auctioneer, in a city with two exits."""
    return position(*hands, city="Yumen", phase="bid")


def silver(state):
    return [own.silver for own in state.hands]


def order(state, seat, *terms):
    return GAME.apply(state, Order(*terms), seat)[0]


def test_selling_takes_the_top_bid_from_the_new_leader():
    state = play(auction(), Bid(2), Bid(3), Pass(), SellLead())
    assert (silver(state), state.board.turn, state.board.phase) == ([10, 7, 10, 13], 1, "travel")


def test_keeping_pays_the_top_bidder():
    state = play(auction(), Bid(2), Bid(3), Pass(), KeepLead())
    assert (silver(state), state.board.turn) == ([10, 13, 10, 7], 3)


def test_with_no_bids_the_auctioneer_leads_free():
    state = play(auction(), Pass(), Pass(), Pass())
    assert (silver(state), state.board.turn, state.board.phase) == ([10] * 4, 3, "travel")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Bid(0)], "at least 1"),
        ([Bid(4), Bid(4)], "at least 5"),
        ([Bid(11)], "you have 10 silver"),
        ([Take(0)], "your turn to bid or pass"),
    ],
)
def test_bad_bids(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(auction(), *moves)


def test_a_move_out_of_turn():
    with pytest.raises(IllegalMove, match="isn't your turn"):
        GAME.apply(auction(), Bid(1), 2)


def test_the_poor_must_pass_and_sell_but_are_asked_like_anyone():
    state = play(auction(hand(), hand(2), hand(), hand(4)), Bid(5))
    assert (state.board.turn, legal(state)) == (1, [Pass()])
    state = play(state, Pass(), Pass())
    assert (state.board.turn, legal(state)) == (3, [SellLead()])
    with pytest.raises(IllegalMove, match="must sell"):
        play(state, KeepLead())


@pytest.mark.parametrize(
    ("terms", "purse", "top"),
    [
        (("pass",), 10, (3, 0)),
        (("up-to", 6), 10, (4, 1)),
        (("up-to", 4), 10, (4, 1)),
        (("up-to", 3), 10, (3, 0)),
        (("up-to", 6), 3, (3, 0)),
        (("exactly", 6), 10, (6, 1)),
        (("exactly", 6), 5, (5, 1)),
        (("exactly", 3), 10, (3, 0)),
    ],
)
def test_standing_bids_after_a_bid_of_3(terms, purse, top):
    board = play(order(auction(hand(), hand(purse)), 1, *terms), Bid(3)).board
    assert (board.turn, (board.bid, board.bidder)) == (2, top)


@pytest.mark.parametrize(("bid", "purse", "leader"), [(4, 10, 0), (3, 10, 3), (3, 2, 0)])
def test_sell_at_4_or_more(bid, purse, leader):
    state = order(auction(hand(), hand(), hand(), hand(purse)), 3, "sell-at", 4)
    assert play(state, Bid(bid), Pass(), Pass()).board.turn == leader


def test_an_order_is_private_and_serves_one_auction():
    start = auction()
    state, events = GAME.apply(start, Order("up-to", 5), 1)
    assert [len(seen_by(GAME, events, who)) for who in (None, 0, 1)] == [0, 0, 1]
    assert GAME.view(state, 0) == GAME.view(start, 0)
    assert play(order(state, 1, "sell-at", 2), Pass()).orders == start.orders


def test_a_cancelled_order_does_nothing():
    state = order(order(auction(), 1, "pass"), 1, "cancel")
    assert play(state, Pass()).board.turn == 1


def test_no_orders_after_the_last_auction():
    with pytest.raises(IllegalMove, match="no more auctions"):
        order(position(city="Tyre"), 1, "pass")
