"""What happens in a game. All of it is public, except as `seen` says."""

from msgspec.structs import replace

from games.core.game import Tagged
from games.silk_road.goods import Cubes, Good
from games.silk_road.moves import Order
from games.silk_road.pack import Tile
from games.silk_road.state import Score


class Began(Tagged, frozen=True):
    supply: Cubes


class Dealt(Tagged, frozen=True):
    seat: int
    cubes: Cubes


class Ordered(Tagged, frozen=True):
    seat: int
    order: Order


class OrderFollowed(Tagged, frozen=True):
    """The next event comes from a standing order. That is public, since it follows at once."""

    seat: int


class AuctionOpened(Tagged, frozen=True):
    seat: int
    round: int


class BidMade(Tagged, frozen=True):
    seat: int
    silver: int


class Passed(Tagged, frozen=True):
    seat: int


class LeadSettled(Tagged, frozen=True):
    """The leader pays `paid`, who is None when nobody bid."""

    seat: int  # the auctioneer
    leader: int
    paid: int | None
    silver: int


class Travelled(Tagged, frozen=True):
    seat: int
    city: str


class Took(Tagged, frozen=True):
    seat: int
    tile: Tile


class Exchanged(Tagged, frozen=True):
    seat: int
    tile: Tile
    gave: Cubes
    got: Cubes
    silver: int  # gained, or paid if negative
    crook: bool


class Stole(Tagged, frozen=True):
    seat: int
    victim: int
    good: Good | None  # None to everybody else


class Summoned(Tagged, frozen=True):
    seat: int
    good: Good
    shown: tuple[int, ...]
    paid: tuple[int, ...]


class Discarded(Tagged, frozen=True):
    seat: int
    tile: Tile


class Bartered(Tagged, frozen=True):
    seat: int


class Named(Tagged, frozen=True):
    seat: int
    named: int
    auctioneer: bool


class Ended(Tagged, frozen=True):
    city: str
    scores: tuple[Score, ...]


Auctioned = AuctionOpened | OrderFollowed | BidMade | Passed | LeadSettled
Marketed = Travelled | Took | Exchanged | Stole | Summoned | Discarded | Bartered | Named
Event = Began | Dealt | Ordered | Auctioned | Marketed | Ended


def seen(event: Event, viewer: int | None) -> Event | None:
    if isinstance(event, Dealt | Ordered) and viewer != event.seat:
        return None
    if isinstance(event, Stole) and viewer not in (event.seat, event.victim):
        return replace(event, good=None)
    return event
