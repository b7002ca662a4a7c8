"""A position: the board that everyone sees, and the hands and orders that they don't."""

from typing import Literal, get_args

from games.core.game import Value
from games.silk_road.goods import Cubes, Good
from games.silk_road.moves import Order
from games.silk_road.pack import Pack, Tile

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
Occupant = Literal["person"] | Level

# settle: the auctioneer answers the top bid. appoint: the last to act names the auctioneer.
Phase = Literal["bid", "settle", "travel", "take", "use", "name", "appoint", "over"]


class Options(Value, frozen=True):
    seats: tuple[Occupant, ...] = ("person", "normal", "normal")


class Board(Value, frozen=True, kw_only=True):
    """What everybody can see. Tuples of numbers go by seat."""

    pack: Pack
    seats: tuple[Occupant, ...]
    markets: tuple[tuple[Tile, ...], ...]  # by city
    route: tuple[int, ...] = (0,)  # the cities visited
    supply: Cubes
    held: tuple[int, ...]  # how many cubes
    crooks: tuple[int, ...]
    barterers: tuple[int, ...]
    summoned: tuple[Good, ...] = ()  # what Vizier tiles have named

    phase: Phase = "bid"
    turn: int
    auctioneer: int
    bid: int = 0
    bidder: int | None = None
    acted: tuple[int, ...]  # turns begun in this market
    tile: Tile | None = None  # being used
    may_barter: bool = False  # began the turn with a Barterer, and hasn't spent one

    @property
    def city(self) -> int:
        return self.route[-1]

    @property
    def market(self) -> tuple[Tile, ...]:
        return self.markets[self.city]

    @property
    def has_auctions_left(self) -> bool:
        return self.phase != "over" and not self.pack.is_last_market(self.city)

    def has_bid(self, seat: int) -> bool:
        """Whether a seat has bid or passed in the auction that is under way."""
        own, moving = ((s - self.auctioneer - 1) % len(self.seats) for s in (seat, self.turn))
        return own < moving


class Hand(Value, frozen=True):
    silver: int
    cubes: Cubes


class Orders(Value, frozen=True):
    """One for each role, since a player may not know yet who will be the auctioneer."""

    bidding: Order | None = None
    selling: Order | None = None


class Score(Value, frozen=True):
    silver: int
    cubes: Cubes
    majorities: tuple[Good, ...]
    total: int


class Theft(Value, frozen=True):
    thief: int
    victim: int
    good: Good
    city: int


class State(Value, frozen=True):
    seed: int
    board: Board
    hands: tuple[Hand, ...]
    orders: tuple[Orders, ...]
    thefts: tuple[Theft, ...] = ()


class View(Value, frozen=True):
    board: Board
    seat: int | None = None
    hand: Hand | None = None
    orders: Orders = Orders()
    scores: tuple[Score, ...] = ()  # once the game is over
    thefts: tuple[Theft, ...] = ()  # by or from this seat
