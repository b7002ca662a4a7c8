"""The legal moves, worked out from the board and the mover's own hand, and nothing else."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.silk_road import moves as m
from games.silk_road.exchanges import COSTS, affordable, exchanges, swaps
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods
from games.silk_road.state import Board, Hand, View

LIKELY_BIDS = 3


def turns_each(seats: int) -> int:
    return 2 if seats == 3 else 1


def may_go_next(acted: Sequence[int], last: int) -> list[int]:
    turns = turns_each(len(acted))
    free = [seat for seat, count in enumerate(acted) if count < turns]
    return [seat for seat in free if seat != last] or free


def acted_least(acted: Sequence[int]) -> list[int]:
    least = min(acted)
    return [seat for seat, count in enumerate(acted) if count == least]


def choices(view: View) -> list[m.Move]:
    """What the viewer may do now, apart from leaving a standing order."""
    if view.hand is None or view.seat != view.board.turn:
        return []
    return _moves(view.board, view.hand)


def open_choices(board: Board) -> list[m.Move] | None:
    """The mover's choices if anybody could work them out. None if they depend on the hand."""
    if board.phase in ("bid", "settle"):
        return None
    held = board.held[board.turn]
    best = Hand(silver=1, cubes=(held,) * len(board.supply))
    if board.tile and board.tile.kind == "swap":
        return None if held >= 2 else [m.Discard()]
    found = _moves(board, best)
    return None if any(isinstance(move, m.Exchange) for move in found) else found


def usual_choices(board: Board) -> list[m.Move]:
    """The likeliest moves, judged by the board alone. The mover's hand may not allow them all."""
    if (known := open_choices(board)) is not None:
        return known
    if board.tile and board.tile.kind == "swap":
        return [m.Discard()]
    silver = board.bid + LIKELY_BIDS if board.phase == "bid" else max(board.bid, *COSTS.values())
    rich = Hand(silver, (board.held[board.turn],) * len(board.supply))
    return _moves(replace(board, crooks=(0,) * len(board.seats)), rich)


def _moves(board: Board, hand: Hand) -> list[m.Move]:
    match board.phase:
        case "bid":
            return [m.Pass(), *map(m.Bid, range(board.bid + 1, hand.silver + 1))]
        case "settle":
            return [m.SellLead(), m.KeepLead()] if hand.silver >= board.bid else [m.SellLead()]
        case "travel":
            return [*map(m.Travel, board.pack.roads[board.city])]
        case "take":
            return [m.Take(board.market.index(tile)) for tile in dict.fromkeys(board.market)]
        case "use":
            assert board.tile
            return [*_uses(board, board.tile, hand), m.Discard()]
        case "name":
            named = map(m.Name, may_go_next(board.acted, board.turn))
            return [*named, m.Barter()] if board.may_barter else [*named]
        case "appoint":
            return [*map(m.Name, acted_least(board.acted))]
        case "over":
            return []


def _uses(board: Board, tile: Tile, hand: Hand) -> list[m.Move]:
    match tile.kind:
        case "thief":
            return [m.Steal(s) for s, held in enumerate(board.held) if held and s != board.turn]
        case "vizier":
            return [*map(m.Summon, vizier_goods(board.summoned, tile.printed))]
        case "swap":
            return [*swaps(tile, hand.cubes, board.supply)]
    every = exchanges(tile, board.crooks[board.turn] > 0)
    return [o.move for o in every if affordable(o, hand.silver, hand.cubes, board.supply)]
