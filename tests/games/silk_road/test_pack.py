from collections import Counter

import pytest
from msgspec.structs import replace

from games.core.errors import Refusal
from games.silk_road.goods import GOODS
from games.silk_road.pack import City, Pack, Stack, check_pack
from tests.games.silk_road.positions import CITY, GAME, PACK, people, random_game


def routes(city=0):
    onward = [route for there in PACK.roads[city] for route in routes(there)]
    return [[city, *route] for route in onward or [[]]]


def with_city(which, **fields):
    cities = tuple(replace(c, **fields) if c.name == which else c for c in PACK.cities)
    return replace(PACK, cities=cities)


def test_the_house_map():
    assert (check_pack(PACK), PACK.house) == ([], True)
    assert Counter(city.region for city in PACK.cities) == {"east": 9, "west": 9, None: 2}
    assert {len(route) - 2 for route in routes()} == {12, 13}
    names = {tuple(PACK.cities[city].name for city in r[:3] + r[-2:]) for r in routes()}
    assert names == {("Chang'An", "Lanzhou", "Yumen", c, "Antioch") for c in ("Aleppo", "Tyre")}
    actions = {place: city.action for place, city in enumerate(PACK.cities) if city.action}
    assert Counter(actions.values()) == {"thief": 2, "vizier": 1, "swap": 2}
    assert sum(all(place in route for route in routes()) for place in actions) >= 3


@pytest.mark.parametrize(("region", "main", "viziers"), [("east", "buy", 0), ("west", "sell", 6)])
def test_the_house_tiles_favour_no_good(region, main, viziers):
    tiles = PACK.tiles(region)
    kinds = Counter(tile.kind for tile in tiles)
    assert (len(tiles), kinds["vizier"]) == (45, viziers)
    assert kinds[main] > 22
    assert {"trade", "swap", "thief", "crook", "barterer"} <= set(kinds)
    uses = [Counter((t.kind, t.good == g, g in t.gives) for t in tiles) for g in GOODS]
    assert all(use == uses[0] for use in uses)


@pytest.mark.parametrize(("seats", "tiles"), [(3, 5), (4, 3), (5, 4), (6, 5)])
def test_the_deal(seats, tiles):
    for seed in range(25):
        state, _ = GAME.setup(people(seats), PACK, seed)
        markets = state.board.markets
        assert [len(market) for market in markets] == [0, *[tiles] * 18, 0]
        assert {(own.silver, sum(own.cubes)) for own in state.hands} == {(10, 3)}
        last = markets[CITY["Aleppo"]] + markets[CITY["Tyre"]]
        assert not {tile.kind for tile in last} & {"crook", "barterer"}
        for region in ("east", "west"):
            dealt = [
                t
                for c, m in zip(PACK.cities, markets, strict=True)
                if c.region == region
                for t in m
            ]
            assert Counter(dealt) <= Counter(PACK.tiles(region))


@pytest.mark.parametrize("seats", [2, 7])
def test_three_to_six_seats(seats):
    with pytest.raises(Refusal, match="from 3 to 6"):
        GAME.setup(people(seats), PACK, 1)


@pytest.mark.parametrize(
    ("pack", "where", "what"),
    [
        (with_city("Merv", exits=("Rayy", "Kashgar")), "cities", "loop"),
        (with_city("Merv", exits=()), "cities[13].exits", "dead end"),
        (with_city("Merv", exits=("Ray",)), "cities[13].exits", "Did you mean Rayy?"),
        (with_city("Merv", exits=("Rayy", "Tyre", "Aleppo")), "cities[13].exits", "one exit"),
        (with_city("Merv", exits=("Rayy", "Antioch")), "cities[13].exits", "no other exit"),
        (with_city("Merv", region=None), "cities[13].region", "no region"),
        (with_city("Rayy", exits=("Ctesiphon",)), "cities[15]", "reaches Hamadan"),
        (with_city("Tyre", name="Aleppo"), "cities[19].name", "already"),
        (with_city("Tyre", name="T" * 25), "cities[19].name", "24 characters"),
        (with_city("Antioch", region="west"), "cities[20]", "no tiles"),
        (replace(PACK, cities=()), "cities", "3 to 30"),
        (replace(PACK, east=PACK.east[1:]), "east", "need 45 tiles, and there are 40"),
        (replace(PACK, east=(Stack("sell", "silk", count=45),)), "east[1].kind", "west"),
        (replace(PACK, east=(Stack("buy", count=45),)), "east[1].good", "needs a good"),
        (replace(PACK, east=(Stack("thief", count=10**9),)), "east[1].count", "1 to 100"),
        (replace(PACK, east=(Stack("trade", "silk", ("silk", "fruit")),)), "east[1].gives", "two"),
        (replace(PACK, west=(Stack("crook", count=45),)), "west", "besides Crooks"),
    ],
)
def test_pack_problems(pack, where, what):
    found = [f"{p.what} {p.suggestion}" for p in check_pack(pack) if p.where == where]
    assert any(what in text for text in found)


def test_every_problem_is_reported_at_once():
    pack = replace(with_city("Merv", exits=("Merv",), region=None), east=())
    assert {"cities", "cities[13].region", "east"} <= {p.where for p in check_pack(pack)}


def test_the_shortest_map_plays():
    cities = City("A", exits=("B",)), City("B", "west", ("C",)), City("C")
    west = Stack("crook", count=20), Stack("sell", "silk", count=5)
    pack = Pack(name="Short", cities=cities, east=(), west=west)
    assert check_pack(pack) == []
    game = random_game(6, 1, pack)
    assert {tile.kind for tile in game.steps[0].state.board.markets[1]} == {"sell"}
