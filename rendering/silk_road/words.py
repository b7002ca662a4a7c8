"""Tiles, cubes and choices in plain words."""

from collections.abc import Sequence
from functools import lru_cache

from games.silk_road import moves as m
from games.silk_road.goods import GOODS, Cubes, unspell
from games.silk_road.offers import offer, offers
from games.silk_road.pack import Tile
from games.silk_road.road import markets_left
from games.silk_road.state import Board, Orders
from rendering.core.words import counted, listed

Names = Sequence[str]  # by seat

KINDS = {
    "buy": "Buy",
    "sell": "Sell",
    "trade": "Trade",
    "swap": "Swap",
    "thief": "Thief",
    "vizier": "Grand Vizier",
    "crook": "Crook",
    "barterer": "Barterer",
}
_ONE = {"jewels": "jewel", "spices": "spice"}
_EFFECTS = {
    "buy": "1 to 4 cubes for 1, 3, 6 or 10 silver",
    "sell": "1 to 4 cubes for 4, 7, 9 or 10 silver",
    "trade": "give 1 and get 2, or give 2 and get 4",
    "swap": "any 2 or 4 cubes for as many of your choice",
    "thief": "steal a random cube",
    "vizier": "name a good: the most of it earns 5 silver, the second most 3",
    "crook": "keep it, to change a good on a later tile",
    "barterer": "keep it, to take a second tile on a later turn",
}


def titled(name: str, level: str | None) -> str:
    """A trader with its level, for lists of players. Sentences use the bare name."""
    return f"{name} ({level})" if level and level not in name else name


@lru_cache(maxsize=512)
def cubes(counts: Cubes) -> str:
    some = (
        f"{count} {_ONE.get(good, good) if count == 1 else good}"
        for good, count in zip(GOODS, counts, strict=True)
        if count
    )
    return listed(some) or "no cubes"


def tile(shown: Tile) -> str:
    name = f"{KINDS[shown.kind]} {shown.good or ''}".strip()
    return f"{name} for {' + '.join(shown.gives)}" if shown.gives else name


def effect(shown: Tile) -> str:
    if shown.kind == "swap" and shown.printed:
        return "any 2 cubes for 2 of your choice"
    return _EFFECTS[shown.kind]


def market(board: Board, city: int, *, printed: bool = True) -> str:
    tiles = board.markets[city]
    copies = {one: f" ×{n}" if (n := tiles.count(one)) > 1 else "" for one in tiles}
    text = ", ".join(tile(one) + times for one, times in copies.items()) or "no tiles"
    action = board.pack.cities[city].action
    return f"{text}; {KINDS[action]} for the leader" if action and printed else text


def kept(board: Board, seat: int) -> list[str]:
    counts = (board.crooks[seat], "Crook"), (board.barterers[seat], "Barterer")
    return [counted(count, name) for count, name in counts if count]


def needs_crook(board: Board, move: m.Move) -> bool:
    if board.tile is None or not isinstance(move, m.Buy | m.Sell | m.Trade):
        return False
    return all(terms.move != move for terms in offers(board.tile, False))


def order(given: m.Order) -> str:
    return {
        "pass": "Pass",
        "up-to": f"Bid up to {given.silver}",
        "exactly": f"Bid exactly {given.silver}",
        "sell-at": f"Sell at {given.silver} or more",
        "cancel": "Cancel my orders",
    }[given.kind]


def orders(standing: Orders) -> str:
    roles = (standing.bidding, "as a bidder"), (standing.selling, "as auctioneer")
    return "; ".join(f"{role}, {order(given).lower()}" for given, role in roles if given)


def choice(board: Board, move: m.Move, names: Names) -> str:
    """A move as a button says it, with its price or gain."""
    match move:
        case m.Bid(silver):
            return f"Bid {silver}"
        case m.Pass():
            return "Pass"
        case m.SellLead():
            return f"Sell the lead: +{board.bid} silver"
        case m.KeepLead():
            return f"Keep the lead: pay {board.bid}"
        case m.Travel(city):
            return f"Go to {board.pack.cities[city].name}"
        case m.Take(place):
            return f"Take: {tile(board.market[place])}"
        case m.Barter():
            return "Spend a Barterer: take another tile"
        case m.Name(seat):
            return f"{names[seat]} {'auctions' if board.phase == 'appoint' else 'goes'} next"
        case m.Order():
            return order(move)
    return _use(board, move, names) + (" (Crook)" if needs_crook(board, move) else "")


def _use(board: Board, move: m.Use, names: Names) -> str:
    match move:
        case m.Buy(good, count):
            return f"Buy {count} {good}: pay {-offer(move).silver}"
        case m.Sell(good, count):
            return f"Sell {count} {good}: +{offer(move).silver} silver"
        case m.Steal(victim):
            return f"Rob {names[victim]} ({counted(board.held[victim], 'cube')})"
        case m.Summon(good):
            return f"Name {good}"
        case m.Discard():
            return "Decline" if board.tile and board.tile.printed else "Discard"
        case m.Swap(give, get):
            return f"Give {cubes(unspell(give))}, get {cubes(unspell(get))}"
    terms = offer(move)
    return f"Give {cubes(terms.gave)}, get {cubes(terms.got)}"


def progress(board: Board) -> str:
    least, most = markets_left(board)
    if not most:
        return "the last market"
    return f"{f'{least}–' if least < most else ''}{counted(most, 'market')} to go"
