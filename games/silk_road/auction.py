"""The auction for the lead, and standing orders for it."""

from msgspec.structs import replace

from games.core.errors import require, require_range
from games.core.table import with_item
from games.silk_road import events as e
from games.silk_road.moves import Bid, KeepLead, Move, Order, Pass, SellLead
from games.silk_road.state import Orders
from games.silk_road.table import SilkRoadTable

MAX_ORDER = 99


def open_auction(table: SilkRoadTable, auctioneer: int) -> None:
    first = (auctioneer + 1) % len(table.state.hands)
    table.update(phase="bid", auctioneer=auctioneer, turn=first, bid=0, bidder=None)
    table.emit(e.AuctionOpened(auctioneer, len(table.board.route)))


def bid(table: SilkRoadTable, move: Bid | Pass) -> None:
    seat, top, silver = table.board.turn, table.board.bid, table.hand.silver
    if isinstance(move, Bid):
        require(move.silver > top, f"A bid must be at least {top + 1}.")
        require(move.silver <= silver, f"You can't bid {move.silver}: you have {silver} silver.")
        table.update(bid=move.silver, bidder=seat)
        table.emit(e.BidMade(seat, move.silver))
    else:
        table.emit(e.Passed(seat))
    table.set(orders=with_item(table.state.orders, seat, Orders()))
    following = (seat + 1) % len(table.state.hands)
    table.update(turn=following)
    if following == table.board.auctioneer:
        table.update(phase="settle")
        if table.board.bidder is None:
            settle(table, KeepLead())


def settle(table: SilkRoadTable, move: SellLead | KeepLead) -> None:
    seat, bidder, price = table.board.auctioneer, table.board.bidder, table.board.bid
    leader, paid = seat, bidder
    if isinstance(move, KeepLead):
        silver = table.hand.silver
        require(price <= silver, f"The lead costs {price} and you have {silver}, so you must sell.")
    elif bidder is not None:
        leader, paid = bidder, seat
    if paid is not None:
        table.give(leader, -price)
        table.give(paid, price)
    table.set(orders=with_item(table.state.orders, seat, Orders()))
    table.update(phase="travel", turn=leader)
    table.emit(e.LeadSettled(seat, leader, paid, price))


def leave_order(table: SilkRoadTable, seat: int, order: Order) -> None:
    board, orders = table.board, table.state.orders[seat]
    require(board.has_auctions_left, "There are no more auctions in this game.")
    if order.kind in ("pass", "cancel"):
        require(order.silver == 0, "That order takes no amount.")
    else:
        require_range("An order's amount", order.silver, 1, MAX_ORDER)
    if order.kind == "cancel":
        require(orders != Orders(), "You have no standing order.")
        orders = Orders()
    elif order.kind == "sell-at":
        orders = replace(orders, selling=order)
    else:
        orders = replace(orders, bidding=order)
    table.set(orders=with_item(table.state.orders, seat, orders))
    table.emit(e.Ordered(seat, order))


def ordered_move(table: SilkRoadTable) -> Move | None:
    """What the standing order of the player whose turn it is says to do."""
    board, silver = table.board, table.hand.silver
    orders = table.state.orders[board.turn]
    if board.phase == "settle" and orders.selling:
        keep = board.bid < orders.selling.silver and board.bid <= silver
        return KeepLead() if keep else SellLead()
    if board.phase == "bid" and orders.bidding:
        limit = min(orders.bidding.silver, silver)
        if limit <= board.bid:
            return Pass()
        return Bid(limit if orders.bidding.kind == "exactly" else board.bid + 1)
    return None
