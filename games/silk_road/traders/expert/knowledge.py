"""A position, with what the expert has worked out about it."""

from dataclasses import dataclass, replace
from graphlib import TopologicalSorter

from games.silk_road.pack import MAX_CITIES
from games.silk_road.setup import MAX_SEATS
from games.silk_road.traders.position import (
    BUY,
    GOOD_COUNT,
    NONE,
    PRINTED,
    SELL,
    SWAP,
    THIEF,
    TRADE,
    VIZIER,
    Position,
    by_seat,
    table,
)

WHOLE = 100  # expected numbers of cubes and tiles are in hundredths

# The columns of `Knowledge.ahead`. The first four have one for each good.
BUYS, SELLS, TRADES, SELLS_SOON = range(0, 4 * GOOD_COUNT, GOOD_COUNT)
THIEVES, VIZIERS, SWAPS, MARKETS, COLUMNS = range(4 * GOOD_COUNT, 4 * GOOD_COUNT + 5)
BIDDING, PRICE, KEEPING, NAMING, ROBBING, HABITS = range(6)  # the columns of `Knowledge.habits`


@dataclass
class Knowledge(Position):
    ahead: list[list[int]]  # by city: what lies beyond it, if each fork is a coin toss
    traced: list[list[int]]  # the cubes that anybody could have followed into each hand
    habits: list[list[int]]

    # Room for `features` to work in.
    likely: list[list[int]]  # each seat's cubes, as the mover sees them
    wealth: list[int]
    gains: list[list[list[int]]]  # by market (this one, then each exit's), seat and place

    def copy(self) -> "Knowledge":
        """The map is shared, since no move changes it."""
        flat = ("silver", "held", "supply", "crooks", "barterers", "summoned", "acted", "taken")
        copy = replace(self)
        for name in ("cubes", "traced", "habits"):
            setattr(copy, name, [*map(list, getattr(self, name))])
        for name in flat:
            setattr(copy, name, list(getattr(self, name)))
        return copy


def knowledge_of(p: Position) -> Knowledge:
    """With nothing traced or noted yet."""
    return Knowledge(
        **vars(p),
        ahead=_ahead(p),
        traced=table(MAX_SEATS, GOOD_COUNT),
        habits=table(MAX_SEATS, HABITS),
        likely=table(MAX_SEATS, GOOD_COUNT),
        wealth=by_seat(()),
        gains=[table(MAX_SEATS, PRINTED + 1) for _ in range(3)],
    )


def _ahead(p: Position) -> list[list[int]]:
    roads, reached = dict[int, list[int]](), [p.city]
    for city in reached:
        if city not in roads:
            roads[city] = [there for there in p.exits[city] if there != NONE]
            reached += roads[city]
    ahead, onward = table(MAX_CITIES, COLUMNS), dict[int, list[int]]()
    first = {BUY: BUYS, SELL: SELLS, TRADE: TRADES, THIEF: THIEVES, VIZIER: VIZIERS, SWAP: SWAPS}
    for city in TopologicalSorter(roads).static_order():
        if road := roads[city]:
            pairs = zip(onward[road[0]], onward[road[-1]], strict=True)
            ahead[city] = [(one + other) // 2 for one, other in pairs]
        row = onward[city] = list(ahead[city])
        row[MARKETS] += WHOLE * bool(road)
        for column in range(SELLS_SOON, SELLS_SOON + GOOD_COUNT):
            row[column] //= 2
        for kind, good, _, _ in p.tiles[city]:
            if kind in first:
                row[first[kind] + max(good, 0)] += WHOLE
            if kind == SELL:
                row[SELLS_SOON + good] += WHOLE
    return ahead
