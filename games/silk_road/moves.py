"""What a player can do. A Buy, Sell or Trade that differs from its tile spends a Crook."""

from typing import Literal

from games.core.game import Tagged
from games.silk_road.goods import Good


class Bid(Tagged, frozen=True):
    silver: int


class Pass(Tagged, frozen=True):
    pass


class SellLead(Tagged, frozen=True):
    """The auctioneer takes the top bid."""


class KeepLead(Tagged, frozen=True):
    """The auctioneer pays the top bidder."""


class Travel(Tagged, frozen=True):
    city: int  # its place in the pack


class Take(Tagged, frozen=True):
    tile: int  # its place in the market


class Buy(Tagged, frozen=True):
    good: Good
    count: int


class Sell(Tagged, frozen=True):
    good: Good
    count: int


class Trade(Tagged, frozen=True):
    good: Good
    count: int
    first: Good
    second: Good


class Swap(Tagged, frozen=True):
    give: str  # as goods.spell writes them
    get: str


class Steal(Tagged, frozen=True):
    victim: int


class Summon(Tagged, frozen=True):
    """Name a good for the Grand Vizier."""

    good: Good


class Discard(Tagged, frozen=True):
    """Discard the tile, or decline a printed action."""


class Barter(Tagged, frozen=True):
    pass


class Name(Tagged, frozen=True):
    """Name who goes next or, when the tiles are gone, the next auctioneer."""

    seat: int


OrderKind = Literal["pass", "up-to", "exactly", "sell-at", "cancel"]


class Order(Tagged, frozen=True):
    """A standing order for the player's next say in an auction."""

    kind: OrderKind
    silver: int = 0


Exchange = Buy | Sell | Trade | Swap
Use = Exchange | Steal | Summon | Discard
Move = Bid | Pass | SellLead | KeepLead | Travel | Take | Use | Barter | Name | Order
