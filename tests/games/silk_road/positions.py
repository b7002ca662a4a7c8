"""Positions set up by hand, and whole games played at random."""

from random import Random

from msgspec.structs import replace

from bot.catalogue import builtin_pack
from games.core.timeline import Timeline
from games.silk_road.choices import choices
from games.silk_road.game import GAME
from games.silk_road.goods import GOODS
from games.silk_road.moves import Order
from games.silk_road.pack import Tile
from games.silk_road.state import Hand, Options

PACK = builtin_pack(GAME.id)
CITY = {city.name: place for place, city in enumerate(PACK.cities)}
FILLER = (Tile("buy", "ivory"), Tile("buy", "fruit"))


def people(seats):
    return Options(("person",) * seats)


def hand(silver=10, **cubes):
    return Hand(silver, tuple(cubes.get(good, 0) for good in GOODS))


def position(*hands, seats=4, city="Lanzhou", market=FILLER, **board):
    """Seat 0 is to move, and has begun its turn. Hands that aren't given hold 10 silver."""
    state, _ = GAME.setup(people(seats), PACK, 1)
    hands = (*hands, *[hand()] * (seats - len(hands)))
    markets = list(state.board.markets)
    markets[CITY[city]] = tuple(market)
    fields = {
        "markets": tuple(markets),
        "route": (0, CITY[city]),
        "supply": tuple(15 - sum(h.cubes[good] for h in hands) for good in range(5)),
        "held": tuple(sum(h.cubes) for h in hands),
        "phase": "take",
        "turn": 0,
        "auctioneer": seats - 1,
        "acted": (1,) + (0,) * (seats - 1),
    }
    return replace(state, hands=hands, board=replace(state.board, **fields | board))


def using(tile, *hands, **board):
    return position(*hands, phase="use", tile=tile, **board)


def play(state, *moves):
    for move in moves:
        state, _ = GAME.apply(state, move, state.board.turn)
    return state


def legal(state):
    return choices(GAME.view(state, state.board.turn))


def random_game(seats, seed, pack=PACK, orders=0.0):
    timeline, rng = Timeline(GAME, people(seats), pack, seed), Random(seed)
    while timeline.result is None:
        assert timeline.moves < 2000
        board = timeline.state.board
        if rng.random() < orders and not pack.is_last_market(board.city):
            order = Order(rng.choice(["up-to", "exactly", "sell-at"]), rng.randint(1, 12))
            timeline.play(order, rng.randrange(seats))
        else:
            timeline.play(rng.choice(legal(timeline.state)), board.turn)
    return timeline
