"""A trader's one-line reason: the public fact that bears most on its move.

It is worked out from what a spectator sees, so it can't give a hand away.
"""

from games.silk_road import events as e
from games.silk_road.goods import GOODS, Cubes
from games.silk_road.pack import Tile, tiles_per_city
from games.silk_road.road import sales_ahead
from games.silk_road.state import Board
from games.silk_road.wording import kind_words
from rendering.core.words import escape, listed


def reason(board: Board, city: int, event: e.Event) -> str:
    """Why, when the caravan stood in `city`. Empty for an event that needs no reason."""
    match event:
        case e.BidMade():
            return _for_leading(board, city)
        case e.Passed() if any(map(board.pack.is_last_market, board.pack.roads[city])):
            return "Passing is free, and each silver that is kept scores 1."
        case e.Passed():
            return "Passing is free, and missing a market earns the next auction."
        case e.LeadSettled(seat, leader, paid, silver) if paid is not None:
            if leader == seat:
                return _for_leading(board, city)
            return f"Selling leaves it {2 * silver} silver better off than paying."
        case e.Took(_, Tile(kind="crook" | "barterer")):
            return "It is kept for a later market, where it may be worth more."
        case e.Exchanged():
            return _for_exchange(board, city, event)
        case e.Stole():
            return "A stolen cube is a point for the thief, and one less for a rival."
        case e.Summoned(seat, good, _, paid):
            return f"Its {good} earned {paid[seat]} of the {sum(paid)} silver paid."
        case e.Discarded(_, tile) if tile.printed or tile.kind == "vizier":
            return "It prefers things as they are."
        case e.Discarded():
            return "Nobody else can use that tile now."
    return ""


def _for_leading(board: Board, city: int) -> str:
    onward = [board.pack.cities[there] for there in board.pack.roads[city]]
    for there in onward:
        if there.action:
            return f"The leader gets the {kind_words(there.action)} in {escape(there.name)}."
    if len(onward) > 1:
        return f"The leader chooses between {listed(escape(there.name) for there in onward)}."
    tiles = tiles_per_city(len(board.seats))
    return f"The leader has first pick of the {tiles} tiles in {escape(onward[0].name)}."


def _for_exchange(board: Board, city: int, event: e.Exchanged) -> str:
    ahead = sales_ahead(board, city)
    if event.silver > 0:
        if board.pack.is_last_market(city):
            return "This is the last market, and an unsold cube scores only 1."
        return f"Still ahead: {_sales(ahead, event.gave)}."
    if any(map(min, ahead, event.got)):
        return f"Ahead: {_sales(ahead, event.got)}."
    return "Each cube scores 1, and having the most of a good scores 2."


def _sales(ahead: Cubes, cubes: Cubes) -> str:
    counts = [(good, n) for good, n, some in zip(GOODS, ahead, cubes, strict=True) if some]
    tiles = "tile" if counts[-1][1] == 1 else "tiles"
    return listed(f"{n or 'no'} Sell {good}" for good, n in counts) + f" {tiles}"
