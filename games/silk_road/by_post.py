"""Playing by post: the orders that spare a wait, how many waits remain, and orders' privacy."""

from itertools import pairwise

from msgspec.structs import replace

from games.core.game import AnyGame
from games.core.timeline import LogEntry, Played, Timeline, Undone
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.choices import turns_each
from games.silk_road.pack import Pack
from games.silk_road.state import Board, Options, Phase, View
from games.silk_road.traders.levels import decide
from games.silk_road.wording import ORDER_AMOUNTS


def coming_roles(board: Board, seat: int) -> tuple[bool, bool]:
    """Whether a seat may yet bid in the coming auction, and whether it may hold it."""
    if not board.has_auctions_left or board.phase == "travel":
        return False, False
    if board.phase not in ("bid", "settle"):
        return True, board.acted[seat] < turns_each(len(board.seats))
    return seat != board.auctioneer and not board.has_bid(seat), seat == board.auctioneer


def scripted_orders(view: View) -> list[m.Order]:
    """What the greedy player leaves when it is invited to, by the prices that it would accept."""
    assert view.seat is not None
    bids, sells = coming_roles(view.board, view.seat)

    def answer(phase: Phase, bid: int) -> m.Move:
        board = replace(view.board, phase=phase, turn=view.seat, bid=bid, tile=None)
        return decide("greedy", replace(view, board=board), (), 0)

    orders: list[m.Order] = []
    if bids:
        too_dear = (n for n in ORDER_AMOUNTS if answer("bid", n - 1) == m.Pass())
        limit = next(too_dear, ORDER_AMOUNTS.stop) - 1
        orders.append(m.Order("up-to", limit) if limit else m.Order("pass"))
    if sells:
        enough = (n for n in ORDER_AMOUNTS if answer("settle", n) == m.SellLead())
        orders.append(m.Order("sell-at", next(enough, ORDER_AMOUNTS[-1])))
    return orders


def waits(game: AnyGame, pack: Pack, seed: int, *, ordering: bool = True) -> int:
    """How often a game of three people waits for somebody new, who needs a turn notice.

    Each plays greedily until the turn passes, and then leaves the orders that it is invited to.
    """
    timeline, count = Timeline(game, Options(("person", "person", "person")), pack, seed), 0
    while not timeline.result:
        (seat,), count = game.waiting(timeline.state), count + 1
        while game.waiting(timeline.state) == (seat,):
            timeline.play(decide("greedy", game.view(timeline.state, seat), (), 0), seat)
        for order in scripted_orders(game.view(timeline.state, seat)) if ordering else ():
            timeline.play(order, seat)
    return count


def _by_hand(event: e.Event) -> Played:
    assert isinstance(event, e.BidMade | e.Passed | e.LeadSettled)
    if isinstance(event, e.LeadSettled):
        return Played(event.seat, m.KeepLead() if event.leader == event.seat else m.SellLead())
    return Played(event.seat, m.Bid(event.silver) if isinstance(event, e.BidMade) else m.Pass())


def without_orders(timeline: Timeline) -> list[LogEntry]:
    """A log of the same play with no limit in it: what an order did is its player's own move."""
    log: list[LogEntry] = []
    standing = [0]  # how many moves stand in the new log, after each that stands in the old
    for entry, changed in zip(timeline.log, timeline.changes, strict=True):
        if isinstance(entry, Undone):
            if standing[entry.keep] < standing[-1]:
                log.append(Undone(entry.seat, standing[entry.keep]))
            del standing[entry.keep + 1 :]
            continue
        moves = [] if isinstance(entry.move, m.Order) else [entry]
        pairs = pairwise(changed[0].events)
        moves += [_by_hand(event) for before, event in pairs if isinstance(before, e.OrderFollowed)]
        log += moves
        standing.append(standing[-1] + len(moves))
    return log
