"""What lies ahead of the caravan."""

from games.silk_road.goods import GOODS, Cubes
from games.silk_road.pack import Tile
from games.silk_road.state import Board


def markets_left(board: Board) -> tuple[int, int]:
    """By the shortest road, and by the longest."""
    roads, cities, steps, lengths = board.pack.roads, {board.city}, 0, []
    while cities := {there for city in cities for there in roads[city]}:
        if len(board.pack.cities) - 1 in cities:
            lengths.append(steps)
        steps += 1
    return min(lengths, default=0), max(lengths, default=0)


def cities_ahead(board: Board, city: int) -> list[int]:
    """Every city that the caravan can still reach, the nearest first."""
    roads, found = board.pack.roads, [city]
    for here in found:
        found += [there for there in roads[here] if there not in found]
    return found[1:]


def sales_ahead(board: Board, city: int) -> Cubes:
    """How many Sell tiles of each good lie beyond a city, on any road."""
    tiles = [tile for there in cities_ahead(board, city) for tile in board.markets[there]]
    return tuple(tiles.count(Tile("sell", good)) for good in GOODS)
