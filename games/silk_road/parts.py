"""The parts of a Silk Road pack, with the spellings that they accept."""

from typing import get_args

from games.core import cells
from games.core.cells import plain
from games.core.parts import Column, Item, PackFormat, Part, choice
from games.silk_road.goods import GOODS
from games.silk_road.pack import MAX_CITIES, REGIONS, Kind

_TILES = {"grand vizier": "vizier", "2 for 2": "swap", "any for any": "swap"}
_GOOD = choice("good", "a good", GOODS, {"jewelry": "jewels"})
_CITY = (
    Column("name", cells.listable_name, "In order along the road", ("city",), required=True),
    choice("region", "a region", REGIONS),
    Column(
        "exits",
        cells.name,
        "The one or two cities that it leads to",
        also=("exit", "leads to", "next", "to"),
        split=cells.phrases,
        label="to {}",
    ),
    choice("action", "a city's action", ("thief", "vizier", "swap"), _TILES),
)
_COUNT = ("copies", "quantity", "qty")
_STACK = (
    choice("kind", "a tile", get_args(Kind), _TILES, also=("tile", "type"), required=True),
    _GOOD,
    Column("gives", _GOOD.read, "A trade's two goods", split=cells.words, label="gives {}"),
    Column("count", cells.number, "How many. Default: 1", _COUNT, default=1, label="×{}"),
)


def _exits_matched(cities: list[Item]) -> list[Item]:
    """An exit names its city in any letter case."""
    exact = [city["name"] for city in cities if "name" in city]
    names = {plain(name): name for name in exact}
    return [
        city | {"exits": [to if to in exact else names.get(plain(to), to) for to in city["exits"]]}
        if "exits" in city
        else city
        for city in cities
    ]


def _tiles(region: str) -> Part:
    return Part(
        region,
        f"{region} tile",
        f"{region.title()}ern tiles",
        _STACK,
        told_by=("kind",),
        also=(f"{region} tiles",),
        named_in="region",
        short_title="tiles",
    )


FORMAT = PackFormat(
    Part(
        "cities",
        "city",
        "Map",
        _CITY,
        told_by=("exits",),
        most=MAX_CITIES,
        ordered=True,
        linked=True,
        normalise=_exits_matched,
        house_field="house_map",
    ),
    *map(_tiles, REGIONS),
)
