"""The map and the tile mix, which an owner of the game can replace."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Literal, get_args

from games.core.game import Problem, Value
from games.core.typed import nearest
from games.silk_road.goods import Good

Kind = Literal["buy", "sell", "trade", "swap", "thief", "vizier", "crook", "barterer"]
Region = Literal["east", "west"]
REGIONS: tuple[Region, ...] = get_args(Region)
KEPT = ("crook", "barterer")
MOST_TILES = 5  # in one city: with three players, or six

# Larger packs would make the map unreadable, or a message too long for Discord.
MAX_CITIES = 30
MAX_NAME = 24
MAX_COPIES = 100


class Tile(Value, frozen=True, cache_hash=True, omit_defaults=True):
    kind: Kind
    good: Good | None = None  # what is bought, sold or handed in
    gives: tuple[Good, ...] = ()  # a trade's two goods
    printed: bool = False  # a city's own action, which is no tile


class Stack(Value, frozen=True, omit_defaults=True):
    """Copies of one tile."""

    kind: Kind
    good: Good | None = None
    gives: tuple[Good, ...] = ()
    count: int = 1


class City(Value, frozen=True, omit_defaults=True):
    name: str
    region: Region | None = None  # None where there are no tiles: the first city and the last
    exits: tuple[str, ...] = ()
    action: Literal["thief", "vizier", "swap"] | None = None


class Pack(Value, frozen=True, kw_only=True, dict=True):
    name: str
    house: bool = False
    house_map: bool = False  # our map, under somebody's own tiles
    cities: tuple[City, ...]  # the caravan starts in the first, and ends in the last
    east: tuple[Stack, ...]
    west: tuple[Stack, ...]

    def stacks(self, region: Region) -> tuple[Stack, ...]:
        return self.east if region == "east" else self.west

    def tiles(self, region: Region) -> list[Tile]:
        stacks = self.stacks(region)
        return [Tile(s.kind, s.good, s.gives) for s in stacks for _ in range(s.count)]

    @cached_property
    def roads(self) -> tuple[tuple[int, ...], ...]:
        """Each city's exits, as places in `cities`."""
        place = {city.name: index for index, city in enumerate(self.cities)}
        return tuple(tuple(place[name] for name in city.exits) for city in self.cities)

    def is_last_market(self, city: int) -> bool:
        return self.cities[-1].name in self.cities[city].exits


def tiles_per_city(seats: int) -> int:
    return MOST_TILES if seats == 3 else seats - 1


def check_pack(pack: Pack) -> list[Problem]:
    if not 3 <= len(pack.cities) <= MAX_CITIES:
        what = f"a map has 3 to {MAX_CITIES} cities, not {len(pack.cities)}"
        return [Problem("cities", what), *_tile_problems(pack)]
    return [
        *_name_problems(pack),
        *_city_problems(pack),
        *_route_problems(pack),
        *_tile_problems(pack),
        *_shortages(pack),
    ]


def _name_problems(pack: Pack) -> Iterator[Problem]:
    names = [city.name for city in pack.cities]
    for number, city in enumerate(pack.cities, 1):
        where = f"cities[{number}]"
        if not city.name.strip() or len(city.name) > MAX_NAME or not city.name.isprintable():
            yield Problem(f"{where}.name", f"a name is one line of 1 to {MAX_NAME} characters")
        if city.name in names[: number - 1]:
            yield Problem(f"{where}.name", f"there is already a city called {city.name}")
        for name in city.exits:
            if name not in names:
                close = nearest(name, names)
                hint = f"Did you mean {close}?" if close else "Add it, or name another."
                yield Problem(f"{where}.exits", f"there is no city called {name}", hint)


def _city_problems(pack: Pack) -> Iterator[Problem]:
    end = pack.cities[-1]
    for number, city in enumerate(pack.cities, 1):
        where = f"cities[{number}]"
        if number in (1, len(pack.cities)):
            if city.region or city.action:
                what = f"{city.name} starts or ends the road, so it has no tiles or action"
                yield Problem(where, what, "Remove its region and action.")
        elif city.region is None:
            yield Problem(f"{where}.region", f"{city.name} has no region", "Give east or west.")
        if city is end:
            if city.exits:
                yield Problem(f"{where}.exits", f"{city.name} ends the road, so it has no exits")
        elif not city.exits:
            yield Problem(f"{where}.exits", f"{city.name} is a dead end", "Give it an exit.")
        elif len(city.exits) > 2 or len(set(city.exits)) < len(city.exits):
            yield Problem(f"{where}.exits", "a city has one exit, or two different ones")
        elif end.name in city.exits and (len(city.exits) > 1 or city.region != "west"):
            what = f"only a western city with no other exit may lead to {end.name}"
            yield Problem(f"{where}.exits", what)


def _route_problems(pack: Pack) -> Iterator[Problem]:
    exits = {city.name: city.exits for city in pack.cities}
    try:
        TopologicalSorter(exits).prepare()
    except CycleError as error:
        loop = " → ".join(reversed(error.args[1]))
        yield Problem("cities", f"the road runs in a loop: {loop}", "Exits lead onward only.")
    reached = [pack.cities[0].name]
    for name in reached:
        reached += {*exits.get(name, ())} - {*reached}
    for number, city in enumerate(pack.cities, 1):
        if city.name not in reached:
            what = f"no road from {pack.cities[0].name} reaches {city.name}"
            yield Problem(f"cities[{number}]", what, "Add it to an earlier city's exits.")


def _tile_problems(pack: Pack) -> Iterator[Problem]:
    only = {"buy": "east", "sell": "west", "vizier": "west"}
    for region in REGIONS:
        for number, stack in enumerate(pack.stacks(region), 1):
            where, kind = f"{region}[{number}]", stack.kind
            if only.get(kind, region) != region:
                yield Problem(f"{where}.kind", f"{kind} tiles belong in the {only[kind]}")
            if not 1 <= stack.count <= MAX_COPIES:
                yield Problem(f"{where}.count", f"a count is from 1 to {MAX_COPIES}")
            if (kind in ("buy", "sell", "trade")) != (stack.good is not None):
                needs = "has no" if stack.good else "needs a"
                yield Problem(f"{where}.good", f"a {kind} tile {needs} good")
            if kind != "trade" and stack.gives:
                yield Problem(f"{where}.gives", "only a trade tile gives goods")
            if kind == "trade" and (
                len(stack.gives) != 2 or len({*stack.gives} - {stack.good}) < 2
            ):
                yield Problem(f"{where}.gives", "a trade gives two different goods, not its own")


def _shortages(pack: Pack) -> Iterator[Problem]:
    cities = Counter(city.region for city in pack.cities)
    for region in REGIONS:
        have, need = sum(s.count for s in pack.stacks(region)), MOST_TILES * cities[region]
        if have < need:
            what = f"{cities[region]} cities need {need} tiles, and there are {have}"
            yield Problem(region, what, f"Add {need - have} more.")
    need = MOST_TILES * sum(map(pack.is_last_market, range(len(pack.cities))))
    if sum(stack.count for stack in pack.west if stack.kind not in KEPT) < need:
        yield Problem("west", f"the last markets need {need} tiles besides Crooks and Barterers")
