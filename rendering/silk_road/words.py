"""Markets, tiles' effects, orders and scores in plain words."""

from collections.abc import Sequence

from games.silk_road.pack import Tile
from games.silk_road.road import markets_left
from games.silk_road.scoring import winners
from games.silk_road.state import Board, Orders, Score
from games.silk_road.wording import kind_words, order_words, tile_words
from rendering.core.words import counted, listed

Names = Sequence[str]  # by seat

_EFFECTS = {
    "buy": "1 to 4 cubes for 1, 3, 6 or 10 silver",
    "sell": "1 to 4 cubes for 4, 7, 9 or 10 silver",
    "trade": "give 1 and get 2, or give 2 and get 4",
    "swap": "any 2 or 4 cubes for as many of your choice",
    "thief": "steal a random cube",
    "vizier": "the most of a good earns 5 silver, and the second most 3",
    "crook": "keep it, to change a good on a later tile",
    "barterer": "keep it, to take a second tile on a later turn",
}


def effect(shown: Tile) -> str:
    if shown.kind == "swap" and shown.printed:
        return "any 2 cubes for 2 of your choice"
    return _EFFECTS[shown.kind]


def market(board: Board, city: int, *, printed: bool = True) -> str:
    tiles = board.markets[city]
    copies = {one: f" ({n} tiles)" if (n := tiles.count(one)) > 1 else "" for one in tiles}
    text = ", ".join(tile_words(one) + times for one, times in copies.items()) or "no tiles"
    action = board.pack.cities[city].action
    return f"{text}; {kind_words(action)} for the leader" if action and printed else text


def kept(crooks: int, barterers: int) -> list[str]:
    counts = (crooks, "Crook"), (barterers, "Barterer")
    return [counted(count, name) for count, name in counts if count]


def orders(standing: Orders) -> str:
    roles = (standing.bidding, "as a bidder"), (standing.selling, "as auctioneer")
    return "; ".join(f"{role}, {order_words(given).lower()}" for given, role in roles if given)


def verdict(scores: Sequence[Score], names: Names) -> str:
    best = winners(scores)
    wins = "wins" if len(best) == 1 else "share the win"
    return f"{listed(names[seat] for seat in best)} {wins} with {scores[best[0]].total}"


def progress(board: Board) -> str:
    least, most = markets_left(board)
    if not most:
        return "the last market"
    return f"{f'{least} to ' if least < most else ''}{counted(most, 'market')} to go"
