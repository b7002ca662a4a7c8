"""The auction for the lead, and standing orders for it."""

from msgspec.structs import replace

from games.core.errors import require, require_range
from games.silk_road import events as e
from games.silk_road.draft import Draft, put
from games.silk_road.moves import Bid, KeepLead, Move, Order, Pass, SellLead
from games.silk_road.state import Orders

MAX_ORDER = 99


def open_auction(draft: Draft, auctioneer: int) -> None:
    first = (auctioneer + 1) % len(draft.hands)
    draft.update(phase="bid", auctioneer=auctioneer, turn=first, bid=0, bidder=None)
    draft.tell(e.AuctionOpened(auctioneer, len(draft.board.route)))


def bid(draft: Draft, move: Bid | Pass) -> None:
    seat, top, silver = draft.board.turn, draft.board.bid, draft.hand.silver
    if isinstance(move, Bid):
        require(move.silver > top, f"A bid must be at least {top + 1}.")
        require(move.silver <= silver, f"You can't bid {move.silver}: you have {silver} silver.")
        draft.update(bid=move.silver, bidder=seat)
        draft.tell(e.BidMade(seat, move.silver))
    else:
        draft.tell(e.Passed(seat))
    draft.orders = put(draft.orders, seat, Orders())
    following = (seat + 1) % len(draft.hands)
    draft.update(turn=following)
    if following == draft.board.auctioneer:
        draft.update(phase="settle")
        if draft.board.bidder is None:
            settle(draft, KeepLead())


def settle(draft: Draft, move: SellLead | KeepLead) -> None:
    seat, bidder, price = draft.board.auctioneer, draft.board.bidder, draft.board.bid
    leader, paid = seat, bidder
    if isinstance(move, KeepLead):
        silver = draft.hand.silver
        require(price <= silver, f"The lead costs {price} and you have {silver}, so you must sell.")
    elif bidder is not None:
        leader, paid = bidder, seat
    if paid is not None:
        draft.give(leader, -price)
        draft.give(paid, price)
    draft.orders = put(draft.orders, seat, Orders())
    draft.update(phase="travel", turn=leader)
    draft.tell(e.LeadSettled(seat, leader, paid, price))


def leave_order(draft: Draft, seat: int, order: Order) -> None:
    board, orders = draft.board, draft.orders[seat]
    require(not board.pack.is_last_market(board.city), "There are no more auctions in this game.")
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
    draft.orders = put(draft.orders, seat, orders)
    draft.tell(e.Ordered(seat, order))


def ordered_move(draft: Draft) -> Move | None:
    """What the standing order of the player whose turn it is says to do."""
    board, silver = draft.board, draft.hand.silver
    orders = draft.orders[board.turn]
    if board.phase == "settle" and orders.selling:
        keep = board.bid < orders.selling.silver and board.bid <= silver
        return KeepLead() if keep else SellLead()
    if board.phase == "bid" and orders.bidding:
        limit = min(orders.bidding.silver, silver)
        if limit <= board.bid:
            return Pass()
        return Bid(limit if orders.bidding.kind == "exactly" else board.bid + 1)
    return None
