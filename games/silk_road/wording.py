"""Moves, tiles and cubes in the words that players type and that the bot prints."""

from collections.abc import Sequence
from functools import lru_cache

from babel.lists import format_list

from games.silk_road import moves as m
from games.silk_road.exchanges import exchanges, terms_of
from games.silk_road.goods import GOODS, Cubes
from games.silk_road.pack import Tile
from games.silk_road.state import Board, Phase

ORDER_AMOUNTS = range(1, 21)  # those that are suggested
TASKS: dict[Phase, str] = {
    "bid": "bid or pass",
    "settle": "sell the lead or keep it",
    "travel": "choose the road",
    "take": "take a tile",
    "use": "use or discard a tile",
    "name": "name who goes next",
    "appoint": "name the next auctioneer",
}


def not_your_turn(board: Board, names: Sequence[str]) -> str:
    return f"It isn't your turn: {names[board.turn]} is to {TASKS[board.phase]}."


def kind_words(kind: str) -> str:
    return "Grand Vizier" if kind == "vizier" else kind.title()


@lru_cache(maxsize=512)
def cube_words(counts: Cubes) -> str:
    some = (
        f"{count} {good.removesuffix('s') if count == 1 else good}"
        for good, count in zip(GOODS, counts, strict=True)
        if count
    )
    return format_list(list(some), locale="en_GB") or "no cubes"


def tile_words(shown: Tile) -> str:
    name = f"{kind_words(shown.kind)} {shown.good or ''}".strip()
    return f"{name} for {' and '.join(shown.gives)}" if shown.gives else name


def needs_crook(board: Board, move: m.Move) -> bool:
    if board.tile is None or not isinstance(move, m.Buy | m.Sell | m.Trade):
        return False
    return all(terms.move != move for terms in exchanges(board.tile, False))


def order_words(given: m.Order) -> str:
    return {
        "pass": "Pass",
        "up-to": f"Bid up to {given.silver}",
        "exactly": f"Bid exactly {given.silver}",
        "sell-at": f"Sell at {given.silver} or more",
        "cancel": "Cancel my orders",
    }[given.kind]


def move_words(board: Board, move: m.Move, names: Sequence[str]) -> str:
    """A move as it is typed and as its button says it, with its price or gain."""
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
            return f"Take: {tile_words(board.market[place])}"
        case m.Barter():
            return "Spend a Barterer: take another tile"
        case m.Name(seat):
            return f"{names[seat]} {'auctions' if board.phase == 'appoint' else 'goes'} next"
        case m.Order():
            return order_words(move)
    return _use(board, move, names) + (" (Crook)" if needs_crook(board, move) else "")


def _use(board: Board, move: m.Use, names: Sequence[str]) -> str:
    match move:
        case m.Buy(good, count):
            return f"Buy {count} {good}: pay {-terms_of(move).silver}"
        case m.Sell(good, count):
            return f"Sell {count} {good}: +{terms_of(move).silver} silver"
        case m.Steal(victim):
            held = board.held[victim]
            return f"Rob {names[victim]} ({held} {'cube' if held == 1 else 'cubes'})"
        case m.Summon(good):
            return f"Name {good}"
        case m.Discard():
            return "Decline" if board.tile and board.tile.printed else "Discard"
    terms = terms_of(move)
    return f"Give {cube_words(terms.gave)}, get {cube_words(terms.got)}"
