"""A guess at the whole position that can be played forward quickly, with no checks or events.

It shares its prices and payments with the rules, and a test plays the two side by side.
"""

from collections.abc import Callable, Sequence
from typing import Any

from games.silk_road import moves as m
from games.silk_road.choices import acted_least
from games.silk_road.exchanges import exchanges, terms_of
from games.silk_road.goods import GOODS, INDEX, Changes, Cubes
from games.silk_road.pack import KEPT, Tile
from games.silk_road.scoring import vizier_pays
from games.silk_road.state import Board, Hand, Phase
from games.silk_road.traders.valuation import Valuation

# A move as a bare value, whose meaning follows from the phase: a bid (0 passes), whether to keep
# the lead, a city, a tile's place, a seat or BARTER; and for a tile, its Terms, a seat or a good's
# index, with None to discard.
Action = Any
BARTER = -1
Luck = Callable[[], float]


def action_of(move: m.Move, tile: Tile | None) -> Action:
    match move:
        case m.Bid(number) | m.Travel(number) | m.Take(number) | m.Steal(number) | m.Name(number):
            return number
        case m.Pass() | m.SellLead():
            return 0
        case m.KeepLead():
            return 1
        case m.Barter():
            return BARTER
        case m.Summon(good):
            return INDEX[good]
        case m.Swap():
            return terms_of(move)
        case m.Buy() | m.Sell() | m.Trade() if tile:
            return next(terms for terms in exchanges(tile, True) if terms.move == move)
    return None


class Road(dict[int, Valuation]):
    """What no playout changes, and each city's valuation, worked out when first asked for."""

    def __init__(self, board: Board) -> None:
        cities = board.pack.cities
        self.board, self.seats, self.exits = board, len(board.seats), board.pack.roads()
        self.printed = [Tile(c.action, printed=True) if c.action else None for c in cities]
        self.last = [board.pack.is_last_market(city) for city in range(len(cities))]

    def __missing__(self, city: int) -> Valuation:
        self[city] = Valuation(self.board, city)
        return self[city]


class Playout:
    def __init__(self, road: Road, hands: Sequence[Hand], luck: Luck) -> None:
        board = road.board
        self.road, self.luck = road, luck
        self.silver = [hand.silver for hand in hands]
        self.cubes: list[Cubes] = [hand.cubes for hand in hands]
        self.supply, self.summoned = board.supply, board.summoned
        self.crooks, self.barterers = list(board.crooks), list(board.barterers)
        self.city, self.market, self.tile = board.city, list(board.market), board.tile
        self.phase: Phase = board.phase
        self.turn, self.auctioneer = board.turn, board.auctioneer
        self.bid, self.bidder = board.bid, board.bidder
        self.acted, self.may_barter = list(board.acted), board.may_barter
        self.markets_closed = 0

    def play(self, action: Action) -> None:
        _STEPS[self.phase](self, action)

    def _bid(self, silver: int) -> None:
        if silver:
            self.bid, self.bidder = silver, self.turn
        self.turn = (self.turn + 1) % self.road.seats
        if self.turn == self.auctioneer:
            self.phase = "settle" if self.bid else "travel"

    def _settle(self, keep: int) -> None:
        assert self.bidder is not None
        leader, paid = (self.turn, self.bidder) if keep else (self.bidder, self.turn)
        self.silver[leader] -= self.bid
        self.silver[paid] += self.bid
        self.phase, self.turn = "travel", leader

    def _travel(self, city: int) -> None:
        self.city, self.market = city, list(self.road.board.markets[city])
        self.acted = [0] * self.road.seats
        self._name(self.turn)
        if tile := self.road.printed[city]:
            self.phase, self.tile = "use", tile

    def _take(self, place: int) -> None:
        tile = self.tile = self.market.pop(place)
        self.phase = "use"
        if tile.kind in KEPT:
            (self.crooks if tile.kind == "crook" else self.barterers)[self.turn] += 1
            self._use(None)

    def _use(self, action: Action) -> None:
        tile = self.tile
        assert tile
        if action is None:
            pass
        elif tile.kind == "thief":
            self._steal(action)
        elif tile.kind == "vizier":
            paid = vizier_pays([cubes[action] for cubes in self.cubes])
            self.silver = [*map(int.__add__, self.silver, paid)]
            if not tile.printed:
                self.summoned += (GOODS[action],)
        else:
            self.silver[self.turn] += action.silver
            self.crooks[self.turn] -= action.crook
            self._give(self.turn, action.changes)
        if tile.printed:
            self.phase = "take"
        elif self.market:
            self.phase = "name"
        elif self.road.last[self.city]:
            self.phase = "over"
        elif len(left_out := acted_least(self.acted)) > 1:
            self.phase = "appoint"
        else:
            self._appoint(left_out[0])

    def _steal(self, victim: int) -> None:
        good = pick_cube(self.cubes[victim], self.luck())
        self._give(victim, ((good, -1),))
        self._give(self.turn, ((good, 1),))

    def _give(self, seat: int, changes: Changes) -> None:
        cubes, supply = list(self.cubes[seat]), list(self.supply)
        for good, change in changes:
            cubes[good] += change
            supply[good] -= change
        self.cubes[seat], self.supply = tuple(cubes), tuple(supply)

    def _name(self, seat: int) -> None:
        self.phase = "take"
        if seat == BARTER:
            self.barterers[self.turn] -= 1
            self.may_barter = False
        else:
            self.turn, self.may_barter = seat, self.barterers[seat] > 0
            self.acted[seat] += 1

    def _appoint(self, seat: int) -> None:
        self.phase, self.auctioneer, self.turn = "bid", seat, (seat + 1) % self.road.seats
        self.bid, self.bidder = 0, None
        self.markets_closed += 1


def pick_cube(cubes: Sequence[int], luck: float) -> int:
    place = int(luck * sum(cubes))
    for good, count in enumerate(cubes):
        place -= count
        if place < 0:
            return good
    raise ValueError("There is no cube to pick.")


_STEPS: dict[Phase, Callable[[Playout, Action], None]] = {
    "bid": Playout._bid,
    "settle": Playout._settle,
    "travel": Playout._travel,
    "take": Playout._take,
    "use": Playout._use,
    "name": Playout._name,
    "appoint": Playout._appoint,
}
