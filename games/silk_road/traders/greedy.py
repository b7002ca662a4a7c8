"""The one-step player: a baseline, and what the searching traders expect of everybody.

It reads only the mover's own silver and cubes from the table, and what is public.
"""

from collections.abc import Callable

from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.goods import CUBES_PER_GOOD, INDEX
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods
from games.silk_road.state import Phase
from games.silk_road.traders.outlook import Outlook
from games.silk_road.traders.table import BARTER, Action, Table

# Silver paid for the lead goes to a rival, and whoever is left out of a market holds an auction.
LEAD_SHARE = 0.6


def greedy(table: Table) -> Action:
    return _CHOOSERS[table.phase](table)


def roughly_greedy(table: Table) -> Action:
    """For playouts. People don't price the lead or pick a friend as predictably as greedy does."""
    phase = table.phase
    if phase == "bid" or phase == "settle":
        return (_bid if phase == "bid" else _settle)(table, 0.6 + 0.8 * table.luck())
    action = _CHOOSERS[phase](table)
    if phase == "name" and action != BARTER and (luck := table.luck()) < 0.5:
        free = may_go_next(table.acted, table.turn)
        return free[int(2 * luck * len(free))]
    return action


def _gain(table: Table, outlook: Outlook, tile: Tile) -> float:
    seat, kind = table.turn, tile.kind
    if tile.good or kind == "swap":
        crook = table.crooks[seat] > 0
        return outlook.best(tile, table.silver[seat], table.cubes[seat], crook, table.supply)[0]
    if kind == "thief":
        return outlook.cube * (1 + 1 / (table.road.seats - 1))
    if kind == "vizier":
        return _summons(table, tile)[0]
    return outlook.crook if kind == "crook" else outlook.barterer


def _summons(table: Table, tile: Tile) -> tuple[float, int | None]:
    """The good in which the mover stands best against the cubes that the others share."""
    cubes, rivals = table.cubes[table.turn], table.road.seats - 1
    best: tuple[float, int | None] = (0.0, None)
    for good in vizier_goods(table.summoned, tile.printed):
        index = INDEX[good]
        if mine := cubes[index]:
            theirs = CUBES_PER_GOOD - table.supply[index] - mine
            pay = min(5.0, 3.5 + mine - 1.5 * theirs / rivals)
            gain = pay - min(theirs * 3, 6) / rivals / 2
            if gain > best[0]:
                best = (gain, index)
    return best


def _prospects(table: Table, city: int) -> tuple[float, float]:
    """What the mover would gain in a city as its leader, and as anybody else."""
    road = table.road
    outlook, printed = road[city], road.printed[city]
    gains = [_gain(table, outlook, tile) for tile in road.board.markets[city]]
    leading = max(gains) + (_gain(table, outlook, printed) if printed else 0)
    if len(gains) >= road.seats:  # three players, where the leader usually acts again
        leading += sum(gains) / len(gains) * 0.8
    return leading, sum(gains) / road.seats


def _lead(table: Table) -> float:
    """What the lead is worth, in silver."""
    exits, silver = table.road.exits[table.city], table.silver[table.turn]
    leading, following = zip(*[_prospects(table, city) for city in exits], strict=True)
    purse = table.road[exits[0]].purse
    gain: float = max(leading) - sum(following) / len(exits)
    return LEAD_SHARE * gain / (purse(silver + 1) - purse(silver))


def _bid(table: Table, keenness: float = 1) -> int:
    # At half its worth, the bidder does as well whether the auctioneer sells or pays.
    worth, silver = keenness * _lead(table), table.silver[table.turn]
    bid = max(table.bid + 1, min(silver, round(worth / 2)))
    return bid if bid <= silver and bid < worth else 0


def _settle(table: Table, keenness: float = 1) -> int:
    return int(table.bid <= table.silver[table.turn] and keenness * _lead(table) > 2 * table.bid)


def _travel(table: Table) -> int:
    exits = table.road.exits[table.city]
    return exits[0] if len(exits) == 1 else max(exits, key=lambda c: _prospects(table, c)[0])


def _take(table: Table) -> int:
    if len(table.market) == 1:
        return 0
    outlook = table.road[table.city]
    gains = [_gain(table, outlook, tile) for tile in table.market]
    return gains.index(max(gains))


def _use(table: Table) -> Action:
    seat, tile = table.turn, table.tile
    assert tile
    if tile.kind == "thief":
        held = [(sum(c), table.luck(), s) for s, c in enumerate(table.cubes) if s != seat]
        most, _, victim = max(held)
        return victim if most else None
    if tile.kind == "vizier":
        return _summons(table, tile)[1]
    outlook, crook = table.road[table.city], table.crooks[seat] > 0
    return outlook.best(tile, table.silver[seat], table.cubes[seat], crook, table.supply)[1]


def _name(table: Table) -> int:
    if table.may_barter:
        outlook = table.road[table.city]
        if max(_gain(table, outlook, tile) for tile in table.market) >= outlook.barterer:
            return BARTER
    return _poorest(table, may_go_next(table.acted, table.turn))


def _appoint(table: Table) -> int:
    left_out = acted_least(table.acted)
    return table.turn if table.turn in left_out else _poorest(table, left_out)


def _poorest(table: Table, seats: list[int]) -> int:
    return min([(sum(table.cubes[seat]), table.luck(), seat) for seat in seats])[2]


_CHOOSERS: dict[Phase, Callable[[Table], Action]] = {
    "bid": _bid,
    "settle": _settle,
    "travel": _travel,
    "take": _take,
    "use": _use,
    "name": _name,
    "appoint": _appoint,
}
