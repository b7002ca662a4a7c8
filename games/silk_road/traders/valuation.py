"""What silver and cubes are worth in points, given the tiles that still lie ahead."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import accumulate
from math import exp
from operator import add

from games.silk_road.goods import CUBES_PER_GOOD, GOODS
from games.silk_road.pack import Pack, Tile, tiles_per_city
from games.silk_road.state import Board
from games.silk_road.traders.steps import PROCEEDS

Markets = tuple[tuple[Tile, ...], ...]

# Estimates in points, shared by every trader that values anything.
SALE_PREMIUMS = (3, 2, 1)  # what the first three cubes of a sale fetch over their point each
MAJORITY_PER_CUBE = 0.15
VIZIER_PER_CUBE = 0.04
TRADE_PREMIUM = 0.7
PURCHASE_PROFIT, PURCHASE_SPEND = 4.0, 2.5
CROOK, BARTERER = 2.0, 2.5
RICH = 30  # beyond this, silver is worth only its points


def _total(numbers: Iterable[float]) -> float:
    """From Python 3.12 `sum` rounds differently, which could change a decision."""
    return reduce(add, numbers, 0.0)


def _tiles_ahead(pack: Pack, markets: Markets, city: int) -> dict[Tile, float]:
    """How many of each tile the caravan can expect beyond a city, if each fork is a coin toss."""
    roads, ahead = pack.roads, defaultdict[Tile, float](float)
    chances = {city: 1.0}
    while chances:
        onward: dict[int, float] = {}
        for here, chance in chances.items():
            for there in roads[here]:
                onward[there] = onward.get(there, 0) + chance / len(roads[here])
        for there, chance in onward.items():
            action = pack.cities[there].action
            for tile in (*markets[there], *([Tile(action, printed=True)] if action else ())):
                ahead[tile] += chance
        chances = onward
    return ahead


@lru_cache(maxsize=4096)
def sale_premiums(tiles: float, share: float) -> tuple[float, ...]:
    """For each further cube of a good, over the number of its Sell tiles that one might get."""
    chances = [1.0]
    while tiles > 0:
        hit = min(tiles, 1) * share
        chances = [
            a * (1 - hit) + b * hit for a, b in zip([*chances, 0], [0, *chances], strict=True)
        ]
        tiles -= 1
    premiums = [0.0] * CUBES_PER_GOOD
    for sales, chance in enumerate(chances):
        for cube, premium in enumerate(sorted(SALE_PREMIUMS * sales)[::-1][:CUBES_PER_GOOD]):
            premiums[cube] += chance * premium
    return tuple(premiums)


class Valuation:
    """Values as they stand once the market in one city is over."""

    def __init__(self, ahead: dict[Tile, float], seats: int) -> None:
        count = defaultdict[tuple[str, str | None], float](float)
        for tile, expected in ahead.items():
            count[tile.kind, tile.good] += expected
        self.markets = _total(n for t, n in ahead.items() if not t.printed) / tiles_per_city(seats)
        self.viziers = count["vizier", None]
        share = 1 / seats
        self.cubes = [
            self._cube_values(count["sell", good], count["trade", good], share) for good in GOODS
        ]
        self.cube = _total(values[2] for values in self.cubes) / (2 * len(GOODS))  # a typical one
        buys = _total(count["buy", good] for good in GOODS) / seats + 1e-9
        self.silver = [
            silver + PURCHASE_PROFIT * buys * (1 - exp(-silver / (PURCHASE_SPEND * buys)))
            for silver in range(RICH + 1)
        ]
        time_left = min(1.0, self.markets / 3)
        self.crook, self.barterer = CROOK * time_left, BARTERER * time_left
        self.sales = [purse(self, RICH + silver) - purse(self, RICH) for silver in PROCEEDS]

    def _cube_values(self, sells: float, trades: float, share: float) -> list[float]:
        base = 1 + MAJORITY_PER_CUBE + VIZIER_PER_CUBE * self.viziers
        each = [
            premium
            + (base if cube < 6 else 1)
            + (TRADE_PREMIUM * min(1, trades * share) if cube < 2 else 0)
            for cube, premium in enumerate(sale_premiums(round(sells, 2), share))
        ]
        return [0.0, *accumulate(each)]


def purse(valuation: Valuation, silver: int) -> float:
    return valuation.silver[silver] if silver <= RICH else valuation.silver[RICH] + silver - RICH


class Road(dict[int, Valuation]):
    """Each city's valuation, worked out when first asked for."""

    def __init__(self, pack: Pack, seats: int, markets: Markets) -> None:
        self.pack, self.seats, self.markets = pack, seats, markets

    def __missing__(self, city: int) -> Valuation:
        self[city] = Valuation(_tiles_ahead(self.pack, self.markets, city), self.seats)
        return self[city]


def road_of(board: Board) -> Road:
    """No valuation counts the caravan's own market, so one road serves until it moves on."""
    markets = list(board.markets)
    markets[board.city] = ()
    return _kept_road(board.pack, len(board.seats), tuple(markets))


_kept_road = lru_cache(maxsize=64)(Road)
