"""Dealing the tiles, the cubes and the first auction."""

from games.core.chance import below, shuffled
from games.core.errors import require_range
from games.silk_road import events as e
from games.silk_road.auction import open_auction
from games.silk_road.goods import CUBES_PER_GOOD, GOODS, spread, tally
from games.silk_road.pack import KEPT, REGIONS, Pack, Tile, tiles_per_city
from games.silk_road.state import Board, Hand, Options, Orders, State
from games.silk_road.table import SilkRoadTable

MIN_SEATS, MAX_SEATS = 3, 6
STARTING_SILVER, STARTING_CUBES = 10, 3


def setup(options: Options, pack: Pack, seed: int) -> tuple[State, tuple[e.Event, ...]]:
    seats = len(options.seats)
    require_range("The number of seats", seats, MIN_SEATS, MAX_SEATS)
    bag = shuffled(spread((CUBES_PER_GOOD,) * len(GOODS)), seed, "cubes")
    dealt = [tally(bag[s * STARTING_CUBES : (s + 1) * STARTING_CUBES]) for s in range(seats)]
    none, auctioneer = (0,) * seats, below(seats, seed, "auctioneer")
    board = Board(
        pack=pack,
        seats=options.seats,
        markets=_deal_tiles(pack, tiles_per_city(seats), seed),
        supply=tally(bag[seats * STARTING_CUBES :]),
        held=(STARTING_CUBES,) * seats,
        crooks=none,
        barterers=none,
        acted=none,
        turn=auctioneer,
        auctioneer=auctioneer,
    )
    hands = tuple(Hand(STARTING_SILVER, cubes) for cubes in dealt)
    table = SilkRoadTable(State(seed, board, hands, (Orders(),) * seats))
    table.events += [e.Began(board.supply), *map(e.Dealt, range(seats), dealt)]
    open_auction(table, auctioneer)
    return table.done()


def _deal_tiles(pack: Pack, each: int, seed: int) -> tuple[tuple[Tile, ...], ...]:
    piles = {region: list(shuffled(pack.tiles(region), seed, region)) for region in REGIONS}
    markets = [
        [piles[city.region].pop() for _ in range(each)] if city.region else []
        for city in pack.cities
    ]
    west = [place for place, city in enumerate(pack.cities) if city.region == "west"]
    last = [markets[place] for place in west if pack.is_last_market(place)]
    earlier = [markets[place] for place in west if not pack.is_last_market(place)]
    useless = [slot for slot in _slots(last) if slot[0][slot[1]].kind in KEPT]
    # An owner's short map may have too few earlier tiles, and then the undealt ones serve.
    spare = [*shuffled(_slots(earlier), seed, "last markets"), *_slots([piles["west"]])]
    spare = [(tiles, place) for tiles, place in spare if tiles[place].kind not in KEPT]
    for (ours, here), (theirs, there) in zip(useless, spare, strict=False):
        ours[here], theirs[there] = theirs[there], ours[here]
    return tuple(map(tuple, markets))


def _slots(markets: list[list[Tile]]) -> list[tuple[list[Tile], int]]:
    return [(tiles, place) for tiles in markets for place in range(len(tiles))]
