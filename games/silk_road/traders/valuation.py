"""What silver and cubes are worth in points, given the tiles that still lie ahead."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import accumulate
from math import exp

from games.silk_road.exchanges import Terms, affordable, exchanges, swap_sizes, terms_of
from games.silk_road.goods import CUBES_PER_GOOD, GOODS, INDEX, Cubes, spell
from games.silk_road.moves import Swap
from games.silk_road.pack import Tile, tiles_per_city
from games.silk_road.state import Board

# Estimates in points, shared by every trader that values anything.
SALE_PREMIUMS = (3, 2, 1)  # what the first three cubes of a sale fetch over their point each
MAJORITY_PER_CUBE = 0.15
VIZIER_PER_CUBE = 0.04
TRADE_PREMIUM = 0.7
PURCHASE_PROFIT, PURCHASE_SPEND = 4.0, 2.5
CROOK, BARTERER = 2.0, 2.5
RICH = 30  # beyond this, silver is worth only its points


def tiles_ahead(board: Board, city: int) -> dict[Tile, float]:
    """How many of each tile the caravan can expect beyond a city, if each fork is a coin toss."""
    roads, ahead = board.pack.roads(), defaultdict[Tile, float](float)
    chances = {city: 1.0}
    while chances:
        onward: dict[int, float] = {}
        for here, chance in chances.items():
            for there in roads[here]:
                onward[there] = onward.get(there, 0) + chance / len(roads[here])
        for there, chance in onward.items():
            action = board.pack.cities[there].action
            for tile in (*board.markets[there], *([Tile(action, printed=True)] if action else ())):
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

    def __init__(self, board: Board, city: int) -> None:
        seats = len(board.seats)
        count = defaultdict[tuple[str, str | None], float](float)
        ahead = tiles_ahead(board, city)
        for tile, expected in ahead.items():
            count[tile.kind, tile.good] += expected
        self.markets = sum(n for t, n in ahead.items() if not t.printed) / tiles_per_city(seats)
        self.viziers = count["vizier", None]
        share = 1 / seats
        self.cubes = [
            self._cube_values(count["sell", good], count["trade", good], share) for good in GOODS
        ]
        self.cube = sum(values[2] for values in self.cubes) / (2 * len(GOODS))  # a typical one
        buys = sum(count["buy", good] for good in GOODS) / seats + 1e-9
        self.silver = [
            silver + PURCHASE_PROFIT * buys * (1 - exp(-silver / (PURCHASE_SPEND * buys)))
            for silver in range(RICH + 1)
        ]
        time_left = min(1.0, self.markets / 3)
        self.crook, self.barterer = CROOK * time_left, BARTERER * time_left
        self._best: dict[object, tuple[float, Terms | None]] = {}

    def _cube_values(self, sells: float, trades: float, share: float) -> list[float]:
        base = 1 + MAJORITY_PER_CUBE + VIZIER_PER_CUBE * self.viziers
        each = [
            premium
            + (base if cube < 6 else 1)
            + (TRADE_PREMIUM * min(1, trades * share) if cube < 2 else 0)
            for cube, premium in enumerate(sale_premiums(round(sells, 2), share))
        ]
        return [0.0, *accumulate(each)]

    def purse(self, silver: int) -> float:
        return self.silver[silver] if silver <= RICH else self.silver[RICH] + silver - RICH

    def gain(self, terms: Terms, silver: int, cubes: Cubes) -> float:
        gain = self.purse(silver + terms.silver) - self.purse(silver) if terms.silver else 0.0
        for good, change in terms.changes:
            values, have = self.cubes[good], cubes[good]
            gain += values[have + change] - values[have]
        return gain - self.crook if terms.crook else gain

    def best(
        self, tile: Tile, silver: int, cubes: Cubes, crook: bool, supply: Cubes
    ) -> tuple[float, Terms | None]:
        """The best exchange on a tile, and its gain. Playouts ask the same question often."""
        kind = tile.kind
        key = (
            tile,
            silver if kind == "buy" else None,
            cubes if crook or not tile.good or tile.gives else cubes[INDEX[tile.good]],
            crook,
            supply if kind != "sell" and min(supply) < 4 else None,
        )
        if (best := self._best.get(key)) is None:
            best = (0.0, None)
            every = self.swaps(tile, cubes, supply) if kind == "swap" else exchanges(tile, crook)
            for terms in every:
                if affordable(terms, silver, cubes, supply):
                    gain = self.gain(terms, RICH if kind == "sell" else silver, cubes)
                    if gain > best[0]:
                        best = (gain, terms)
            self._best[key] = best
        return best

    def swaps(self, tile: Tile, cubes: Cubes, supply: Cubes) -> list[Terms]:
        """For each size of swap: give the least valuable cubes, and take the most valuable."""
        found, values = [], self.cubes
        for size in swap_sizes(tile):
            if size > sum(cubes):
                break
            hand, pile, gave, got = list(cubes), list(supply), [0] * 5, [0] * 5
            for _ in range(size):
                good = min((values[g][n] - values[g][n - 1], g) for g, n in enumerate(hand) if n)[1]
                hand[good] -= 1
                pile[good] += 1
                gave[good] += 1
            for _ in range(size):
                good = max(
                    (values[g][n + 1] - values[g][n], g) for g, n in enumerate(hand) if pile[g]
                )[1]
                hand[good] += 1
                pile[good] -= 1
                got[good] += 1
            found.append(swap_terms(tuple(gave), tuple(got)))
        return found


@cache
def swap_terms(gave: Cubes, got: Cubes) -> Terms:
    return terms_of(Swap(spell(gave), spell(got)))
