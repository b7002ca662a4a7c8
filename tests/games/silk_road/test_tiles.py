import pytest

from games.core.errors import IllegalMove
from games.core.timeline import seen_by
from games.silk_road.events import Stole
from games.silk_road.goods import GOODS
from games.silk_road.moves import Buy, Discard, Sell, Steal, Summon, Swap, Trade
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_pays
from tests.games.silk_road.positions import GAME, hand, legal, play, using

BUY, SELL = Tile("buy", "silk"), Tile("sell", "silk")
TRADE = Tile("trade", "silk", ("fruit", "jewels"))
SWAP, WEAK_SWAP = Tile("swap"), Tile("swap", printed=True)
VIZIER = Tile("vizier")
CROOK = {"crooks": (1, 0, 0, 0)}


@pytest.mark.parametrize(("count", "cost"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_buy(count, cost):
    assert play(using(BUY), Buy("silk", count)).hands[0] == hand(10 - cost, silk=count)


@pytest.mark.parametrize(("count", "proceeds"), [(1, 4), (2, 7), (3, 9), (4, 10)])
def test_sell(count, proceeds):
    state = play(using(SELL, hand(0, silk=5)), Sell("silk", count))
    assert state.hands[0] == hand(proceeds, silk=5 - count)


@pytest.mark.parametrize("count", [1, 2])
def test_trade_gives_one_of_each_per_cube(count):
    state = play(using(TRADE, hand(silk=2)), Trade("silk", count, "fruit", "jewels"))
    assert state.hands[0] == hand(silk=2 - count, fruit=count, jewels=count)


def test_swap_any_for_any():
    state = play(using(SWAP, hand(silk=3, ivory=1)), Swap("isss", "jjpf"))
    assert state.hands[0] == hand(jewels=2, spices=1, fruit=1)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (using(BUY, hand(5)), Buy("silk", 3), "costs 6 silver, and you have 5"),
        (using(BUY), Buy("silk", 5), "from 1 to 4"),
        (using(BUY), Buy("silk", -1), "from 1 to 4"),
        (using(BUY, hand(), hand(silk=14)), Buy("silk", 2), "supply has 1 silk"),
        (using(BUY), Buy("ivory", 1), "takes a Crook"),
        (using(BUY, hand(silk=1)), Sell("silk", 1), "using a Buy"),
        (using(SELL, hand(silk=1)), Sell("silk", 2), "you have 1"),
        (using(TRADE, hand(silk=3)), Trade("silk", 3, "fruit", "jewels"), "from 1 to 2"),
        (using(TRADE, hand(silk=1, fruit=15)), Trade("silk", 1, "fruit", "jewels"), "0 fruit"),
        (using(TRADE, hand(silk=1), **CROOK), Trade("silk", 1, "ivory", "spices"), "than one"),
        (using(SWAP, hand(silk=4)), Swap("sss", "iii"), "2 for 2 or 4 for 4"),
        (using(SWAP, hand(silk=4)), Swap("ss", "iiii"), "2 for 2 or 4 for 4"),
        (using(SWAP, hand(silk=4)), Swap("ss", "xi"), "The goods are"),
        (using(WEAK_SWAP, hand(silk=4)), Swap("ssss", "iiii"), r"swaps 2 for 2\."),
        (using(Tile("thief"), hand(silk=1)), Steal(0), "another player"),
        (using(Tile("thief"), hand(silk=1)), Steal(1), "who has a cube"),
        (using(Tile("thief"), hand(silk=1)), Steal(9), "another player"),
        (using(VIZIER, summoned=("silk",)), Summon("silk"), "already named silk"),
    ],
)
def test_refusals(state, move, reason):
    assert move not in legal(state)
    with pytest.raises(IllegalMove, match=reason):
        play(state, move)


@pytest.mark.parametrize(
    ("tile", "move", "after", "crooks"),
    [
        (BUY, Buy("silk", 1), hand(9, ivory=1, silk=2), 1),
        (BUY, Buy("spices", 1), hand(9, ivory=1, silk=1, spices=1), 0),
        (SELL, Sell("ivory", 1), hand(14, silk=1), 0),
        (TRADE, Trade("ivory", 1, "fruit", "jewels"), hand(silk=1, fruit=1, jewels=1), 0),
        (TRADE, Trade("silk", 1, "fruit", "spices"), hand(ivory=1, fruit=1, spices=1), 0),
    ],
)
def test_a_crook_is_spent_to_change_one_good(tile, move, after, crooks):
    state = play(using(tile, hand(ivory=1, silk=1), **CROOK), move)
    assert (state.hands[0], state.board.crooks[0]) == (after, crooks)


def test_only_thief_and_victim_learn_the_good():
    state, events = GAME.apply(using(Tile("thief"), hand(), hand(jewels=2)), Steal(1), 0)
    assert state.hands[:2] == (hand(jewels=1), hand(jewels=1))
    known = [seen_by(GAME, events, viewer)[0] for viewer in (0, 1, 2, None)]
    assert known == [Stole(0, 1, "jewels")] * 2 + [Stole(0, 1, None)] * 2
    assert GAME.reveals(events[0])


@pytest.mark.parametrize(
    ("shown", "paid"),
    [
        ((3, 3, 1, 0), (5, 5, 3, 0)),
        ((4, 2, 2, 1), (5, 3, 3, 0)),
        ((0, 2, 0), (0, 5, 0)),
        ((0, 0, 0), (0, 0, 0)),
    ],
)
def test_vizier_payments(shown, paid):
    assert vizier_pays(shown) == paid


def test_vizier_shows_cubes_without_spending_them():
    state = play(using(VIZIER, hand(silk=1), hand(silk=2)), Summon("silk"))
    assert state.hands[:3] == (hand(13, silk=1), hand(15, silk=2), hand())
    assert state.board.summoned == ("silk",)


def test_the_fifth_vizier_has_one_good_left_and_the_sixth_has_all():
    assert legal(using(VIZIER, summoned=GOODS[:4])) == [Summon("spices"), Discard()]
    assert legal(using(VIZIER, summoned=GOODS)) == [*map(Summon, GOODS), Discard()]


@pytest.mark.parametrize("good", ["silk", "fruit"])
def test_the_printed_vizier_names_anything_and_uses_nothing_up(good):
    state = play(using(Tile("vizier", printed=True), summoned=("silk",)), Summon(good))
    assert (state.board.summoned, state.board.phase) == (("silk",), "take")
