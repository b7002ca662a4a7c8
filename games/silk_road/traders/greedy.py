"""The one-step player: a baseline, and what the searching traders expect of everybody.

It reads only the mover's own silver and cubes and what is public.
"""

from collections.abc import Callable

from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.goods import CUBES_PER_GOOD, INDEX
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods
from games.silk_road.state import Phase
from games.silk_road.traders.playout import BARTER, Action, Playout
from games.silk_road.traders.valuation import Valuation

# The lead is worth less than it gains: a rival gets its price, and being left out earns an auction.
LEAD_SHARE = 0.6


def greedy(playout: Playout) -> Action:
    return _CHOOSERS[playout.phase](playout)


def roughly_greedy(playout: Playout) -> Action:
    """For playouts. People don't price the lead or pick a friend as predictably as greedy does."""
    phase = playout.phase
    if phase == "bid" or phase == "settle":
        return (_bid if phase == "bid" else _settle)(playout, 0.6 + 0.8 * playout.luck())
    action = _CHOOSERS[phase](playout)
    if phase == "name" and action != BARTER and (luck := playout.luck()) < 0.5:
        free = may_go_next(playout.acted, playout.turn)
        return free[int(2 * luck * len(free))]
    return action


def _gain(playout: Playout, valuation: Valuation, tile: Tile) -> float:
    seat, kind = playout.turn, tile.kind
    if tile.good or kind == "swap":
        crook = playout.crooks[seat] > 0
        return valuation.best(
            tile, playout.silver[seat], playout.cubes[seat], crook, playout.supply
        )[0]
    if kind == "thief":
        return valuation.cube * (1 + 1 / (playout.road.seats - 1))
    if kind == "vizier":
        return _summons(playout, tile)[0]
    return valuation.crook if kind == "crook" else valuation.barterer


def _summons(playout: Playout, tile: Tile) -> tuple[float, int | None]:
    """The good in which the mover stands best against the cubes that the others share."""
    cubes, rivals = playout.cubes[playout.turn], playout.road.seats - 1
    best: tuple[float, int | None] = (0.0, None)
    for good in vizier_goods(playout.summoned, tile.printed):
        index = INDEX[good]
        if mine := cubes[index]:
            theirs = CUBES_PER_GOOD - playout.supply[index] - mine
            pay = min(5.0, 3.5 + mine - 1.5 * theirs / rivals)
            gain = pay - min(theirs * 3, 6) / rivals / 2
            if gain > best[0]:
                best = (gain, index)
    return best


def _prospects(playout: Playout, city: int) -> tuple[float, float]:
    """What the mover would gain in a city as its leader, and as anybody else."""
    road = playout.road
    valuation, printed = road[city], road.printed[city]
    gains = [_gain(playout, valuation, tile) for tile in road.board.markets[city]]
    leading = max(gains) + (_gain(playout, valuation, printed) if printed else 0)
    if len(gains) >= road.seats:  # three players, where the leader usually acts again
        leading += sum(gains) / len(gains) * 0.8
    return leading, sum(gains) / road.seats


def _lead(playout: Playout) -> float:
    """What the lead is worth, in silver."""
    exits, silver = playout.road.exits[playout.city], playout.silver[playout.turn]
    leading, following = zip(*[_prospects(playout, city) for city in exits], strict=True)
    purse = playout.road[exits[0]].purse
    gain: float = max(leading) - sum(following) / len(exits)
    return LEAD_SHARE * gain / (purse(silver + 1) - purse(silver))


def _bid(playout: Playout, keenness: float = 1) -> int:
    # At half its worth, the bidder does as well whether the auctioneer sells or pays.
    worth, silver = keenness * _lead(playout), playout.silver[playout.turn]
    bid = max(playout.bid + 1, min(silver, round(worth / 2)))
    return bid if bid <= silver and bid < worth else 0


def _settle(playout: Playout, keenness: float = 1) -> int:
    return int(
        playout.bid <= playout.silver[playout.turn] and keenness * _lead(playout) > 2 * playout.bid
    )


def _travel(playout: Playout) -> int:
    exits = playout.road.exits[playout.city]
    return exits[0] if len(exits) == 1 else max(exits, key=lambda c: _prospects(playout, c)[0])


def _take(playout: Playout) -> int:
    if len(playout.market) == 1:
        return 0
    valuation = playout.road[playout.city]
    gains = [_gain(playout, valuation, tile) for tile in playout.market]
    return gains.index(max(gains))


def _use(playout: Playout) -> Action:
    seat, tile = playout.turn, playout.tile
    assert tile
    if tile.kind == "thief":
        held = [(sum(c), playout.luck(), s) for s, c in enumerate(playout.cubes) if s != seat]
        most, _, victim = max(held)
        return victim if most else None
    if tile.kind == "vizier":
        return _summons(playout, tile)[1]
    valuation, crook = playout.road[playout.city], playout.crooks[seat] > 0
    return valuation.best(tile, playout.silver[seat], playout.cubes[seat], crook, playout.supply)[1]


def _name(playout: Playout) -> int:
    if playout.may_barter:
        valuation = playout.road[playout.city]
        if max(_gain(playout, valuation, tile) for tile in playout.market) >= valuation.barterer:
            return BARTER
    return _poorest(playout, may_go_next(playout.acted, playout.turn))


def _appoint(playout: Playout) -> int:
    left_out = acted_least(playout.acted)
    return playout.turn if playout.turn in left_out else _poorest(playout, left_out)


def _poorest(playout: Playout, seats: list[int]) -> int:
    return min([(sum(playout.cubes[seat]), playout.luck(), seat) for seat in seats])[2]


_CHOOSERS: dict[Phase, Callable[[Playout], Action]] = {
    "bid": _bid,
    "settle": _settle,
    "travel": _travel,
    "take": _take,
    "use": _use,
    "name": _name,
    "appoint": _appoint,
}
