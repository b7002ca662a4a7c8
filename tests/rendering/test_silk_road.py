from random import Random

import pytest
from msgspec.structs import replace

from games.core import typed
from games.core.errors import IllegalMove
from games.core.timeline import seen_by
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.choices import usual_choices
from games.silk_road.pack import Tile
from games.silk_road.review import wealth
from games.silk_road.scoring import scores
from games.silk_road.state import Hand
from games.silk_road.traders.beliefs import guesses
from games.silk_road.wording import move_words
from rendering.core.presenter import Sight
from rendering.core.scene import Scene
from rendering.core.screen import Menu, Open, Row
from rendering.silk_road.narration import since_turn
from rendering.silk_road.presenter import PRESENTER
from rendering.silk_road.wealth_picture import WealthScene
from tests.games.silk_road.positions import GAME, hand, legal, position, random_game, using
from tests.rendering.likeness import check_scene

NAMES = ("Ann", "Ann 2", "Bob", "W" * 32, "北京", "Dee")


def read_move(text, view, names):
    return typed.read_move(text, list(GAME.offers(view, names)), names)


def suggestions(view, names):
    return [each.words for each in GAME.offers(view, names) if isinstance(each, typed.Offer)]


def sight(state, viewer=None, events=()):
    seats = len(state.hands)
    news = seen_by(GAME, events, viewer)
    return Sight(GAME.view(state, viewer), news, NAMES[:seats], viewer, computers=["hard"] * seats)


def actions(screen):
    for block in screen.blocks:
        if isinstance(block, Row | Menu):
            yield from (
                x.action for x in (block.buttons if isinstance(block, Row) else block.options)
            )


def reachable(state, screen):
    """The moves that a screen's controls lead to, through any steps."""
    mine, found, opened, screens = sight(state, state.board.turn), set(), set(), [screen]
    while screens:
        for action in actions(screens.pop()):
            if isinstance(action, m.Move):
                found.add(action)
            elif isinstance(action, Open) and not action.lasting and action not in opened:
                opened.add(action)
                screens.append(PRESENTER.panel(action.panel, mine))
    return found


@pytest.mark.parametrize("seats", [3, 6])
def test_the_controls_and_the_command_offer_every_legal_move(seats):
    for step in random_game(seats, 4).steps[:-1]:
        state, moves = step.state, legal(step.state)
        offered = reachable(state, PRESENTER.screen(sight(state, None, step.events)))
        assert offered >= set(moves)
        assert offered - set(moves) <= set(usual_choices(state.board))
        view = GAME.view(state, state.board.turn)
        labels = suggestions(view, NAMES)
        for move, label in [*zip(moves, labels, strict=False)][:: 1 + len(moves) // 25]:
            assert read_move(label, view, NAMES) == move
    start = GAME.view(position(), 1)
    assert {type(read_move(x, start, NAMES)) for x in suggestions(start, NAMES)} == {m.Order}


@pytest.mark.parametrize("seats", [3, 5])
def test_hidden_hands_change_no_screen_of_another_seat(seats):
    game, history, changed = random_game(seats, 6, orders=0.1), [], 0
    for step in game.steps[:-1]:
        state = step.state
        history += seen_by(GAME, step.events, 0)
        (guess,) = guesses(GAME.view(state, 0), history, 1, Random(1), track=False)
        hands = (guess[0], *(Hand(0, other.cubes) for other in guess[1:]))
        orders = (state.orders[0], *game.steps[0].state.orders[1:])
        mine = tuple(theft for theft in state.thefts if 0 in (theft.thief, theft.victim))
        twin = replace(state, seed=1, hands=hands, orders=orders, thefts=mine)
        changed += twin.hands != state.hands

        def shown(state, events=step.events):
            public, own = sight(state, None, events), sight(state, 0, events)
            panels = [PRESENTER.panel(name, own) for name in ("hand", "map", "road", "table")]
            return (
                PRESENTER.screen(public),
                PRESENTER.history(public),
                PRESENTER.private_screen(own),
                panels,
            )

        assert shown(state) == shown(twin)
    assert changed > 100


def test_the_pictures_at_six_seats():
    game = random_game(6, 2)
    screens = [PRESENTER.screen(sight(b.state, None, b.events)) for b in game.steps]
    screens = [screens[0], screens[40], screens[-1]]
    screens += [PRESENTER.panel(name, sight(game.state, 0)) for name in ("hand", "map")]
    scenes = [block for each in screens for block in each.blocks if isinstance(block, Scene)]
    assert {scene.name for scene in scenes} == {"map", "market", "score", "hand"}
    for scene in (*scenes, WealthScene(NAMES, wealth(game))):
        check_scene(scene)


def test_wealth_is_counted_as_each_market_closes_even_under_standing_orders():
    game = random_game(3, 1, orders=0.8)
    settles = [[type(x) for x in step.events] for step in game.steps]
    assert any({e.AuctionOpened, e.LeadSettled} <= set(kinds) for kinds in settles)
    lines = wealth(game)
    for step in game.steps:  # where no order has acted yet, the hands are as the market left them
        if isinstance(step.events[-1], e.AuctionOpened):
            worth = [score.total for score in scores(step.state.hands)]
            assert [line[step.events[-1].round - 1] for line in lines] == worth
    assert tuple(line[-1] for line in lines) == game.result.scores
    assert len(lines[0]) == len(game.state.board.route) - 1


def test_the_news_starts_at_the_readers_last_turn_and_not_at_what_was_done_for_them():
    own = [e.Took(0, Tile("crook")), e.Named(0, 1, False)]
    unseen = [e.Named(1, 0, False), e.Took(0, Tile("crook")), e.OrderFollowed(0), e.Passed(0)]
    assert since_turn([e.Named(2, 0, False), *own, *unseen], [0]) == own + unseen


def labels(state):
    rows = (b for b in PRESENTER.screen(sight(state)).blocks if isinstance(b, Row))
    every = [button.label for row in rows for button in row.buttons]
    return every[: every.index("Hand")]


def test_the_usual_choices_are_public_even_for_an_empty_purse():
    bids = labels(position(hand(0), phase="bid", bid=2, bidder=1))
    assert bids == ["Bid 3", "Bid 4", "Bid 5", "Pass", "More…"]
    sales = labels(using(Tile("sell", "silk"), hand(0, ivory=2), crooks=(1, 0, 0, 0)))
    assert sales == ["Sell 1", "Sell 2", "Discard", "Crook…"]


@pytest.mark.parametrize(("city", "promised"), [("Palmyra", True), ("Tyre", False)])
def test_no_auction_is_promised_at_the_last_market(city, promised):
    screen = PRESENTER.screen(sight(position(phase="name", city=city)))
    assert ("next auction" in str(screen.blocks)) == promised


def test_the_markets_alt_text_has_what_only_its_icons_show():
    state = using(Tile("trade", "silk", ("ivory", "fruit")), barterers=(0, 2, 0, 0))
    (scene,) = (b for b in PRESENTER.screen(sight(state)).blocks if isinstance(b, Scene))
    assert "Trade silk for ivory and fruit is taken" in scene.alt
    assert "0 cubes and 2 Barterers" in scene.alt


BUY = using(Tile("buy", "silk"), crooks=(1, 0, 0, 0))
SWAP = using(Tile("swap"), hand(silk=3, ivory=1))
AUCTION = position(phase="settle", bid=3, bidder=1, auctioneer=0)


@pytest.mark.parametrize(
    ("state", "move", "label"),
    [
        (BUY, m.Buy("silk", 3), "Buy 3 silk: pay 6"),
        (BUY, m.Buy("fruit", 1), "Buy 1 fruit: pay 1 (Crook)"),
        (using(Tile("sell", "silk")), m.Sell("silk", 2), "Sell 2 silk: +7 silver"),
        (AUCTION, m.KeepLead(), "Keep the lead: pay 3"),
    ],
)
def test_labels_show_the_price(state, move, label):
    assert move_words(state.board, move, NAMES) == label


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (position(phase="bid"), " BID  4 ", m.Bid(4)),
        (position(phase="bid"), "4", m.Bid(4)),
        (position(phase="bid"), "pass", m.Pass()),
        (position(phase="bid"), "bid up to 4", m.Order("up-to", 4)),
        (AUCTION, "keep", m.KeepLead()),
        (AUCTION, "sell", m.SellLead()),
        (position(phase="travel", city="Yumen"), "turf", m.Travel(3)),
        (position(), "take dried fruit", m.Take(1)),
        (position(phase="name"), "bob", m.Name(2)),
        (position(phase="name", may_barter=True), "barterer", m.Barter()),
        (position(phase="name"), "Ann 2 next", m.Name(1)),
        (
            using(Tile("trade", "silk", ("ivory", "fruit"))),
            "trade 1",
            m.Trade("silk", 1, "ivory", "fruit"),
        ),
        (BUY, "2", m.Buy("silk", 2)),
        (BUY, "buy 1 dried fruit", m.Buy("fruit", 1)),
        (BUY, "Sell at 3 or more", m.Order("sell-at", 3)),
        (position(phase="travel", city="Yumen"), "travel to Turfan", m.Travel(3)),
        (SWAP, "give 2 blue get dried fruit and spice", m.Swap("ss", "fp")),
        (using(Tile("thief"), hand(), hand(silk=1), hand(silk=2)), "steal ann 2", m.Steal(1)),
        (BUY, "cancel", m.Order("cancel")),
        (BUY, "buy 2", m.Buy("silk", 2)),
        (BUY, "buy 2 red", m.Buy("spices", 2)),
        (SWAP, "swap silk, ivory for 2 jewels", m.Swap("is", "jj")),
        (using(Tile("thief"), hand(), hand(), hand(silk=1)), "steal from Bob", m.Steal(2)),
        (using(Tile("vizier")), "silk", m.Summon("silk")),
    ],
)
def test_typed_moves(state, text, move):
    assert read_move(text, GAME.view(state, 0), NAMES) == move


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (position(), "take buy", "could mean several"),
        (position(), "???", "isn't a move"),
        (BUY, "buy 2 slik", "Did you mean silk"),
        (BUY, "buy 99999", "from 1 to 4"),
        (BUY, "buy " + "9" * 150, "isn't a move"),
        (BUY, "bid 2", "can't do that now"),
        (position(), "pass", "isn't a move"),
        (BUY, "trade 1", "isn't a move"),
        (SWAP, "swap 99999999999 silk for 2 ivory", "2 for 2 or 4 for 4"),
        (position(phase="bid"), "bid -1", "at least 1"),
        (position(phase="bid"), "bid 2.5", "isn't a move"),
        (position(), "sell at 0", "from 1 to 99"),
    ],
)
def test_typed_mistakes(state, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        GAME.apply(state, read_move(text, GAME.view(state, 0), NAMES), 0)
