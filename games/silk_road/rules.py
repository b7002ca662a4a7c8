"""Whose move it is, which rule answers it, and the moves that then make themselves."""

from games.core.errors import IllegalMove, require
from games.silk_road import auction, market, tiles
from games.silk_road import moves as m
from games.silk_road.choices import open_choices
from games.silk_road.draft import Draft
from games.silk_road.events import Event, OrderFollowed
from games.silk_road.scoring import scores
from games.silk_road.state import Phase, State, View

TASKS: dict[Phase, str] = {
    "bid": "bid or pass",
    "settle": "sell the lead or keep it",
    "travel": "choose the road",
    "take": "take a tile",
    "use": "use or discard a tile",
    "name": "name who goes next",
    "appoint": "name the next auctioneer",
}


def apply(state: State, move: m.Move, seat: int) -> tuple[State, tuple[Event, ...]]:
    board, draft = state.board, Draft(state)
    require(board.phase != "over", "The game is over.")
    if isinstance(move, m.Order):
        auction.leave_order(draft, seat, move)
    else:
        require(
            seat == board.turn, f"It isn't your turn: another player must {TASKS[board.phase]}."
        )
        _make(draft, move)
    while (automatic := _automatic(draft)) is not None:
        _make(draft, automatic)
    return draft.done()


def view(state: State, seat: int | None) -> View:
    final = scores(state.hands) if state.board.phase == "over" else ()
    if seat is None:
        return View(state.board, scores=final)
    thefts = tuple(theft for theft in state.thefts if seat in (theft.thief, theft.victim))
    return View(state.board, seat, state.hands[seat], state.orders[seat], final, thefts)


def _automatic(draft: Draft) -> m.Move | None:
    if (ordered := auction.ordered_move(draft)) is not None:
        draft.tell(OrderFollowed(draft.board.turn))
        return ordered
    # Only a choice that everybody can see is forced: an instant pass would betray an empty purse.
    known = open_choices(draft.board)
    return known[0] if known and len(known) == 1 else None


def _make(draft: Draft, move: m.Move) -> None:
    match draft.board.phase, move:
        case "bid", (m.Bid() | m.Pass()) as said:
            auction.bid(draft, said)
        case "settle", (m.SellLead() | m.KeepLead()) as answer:
            auction.settle(draft, answer)
        case "travel", m.Travel(city):
            market.travel(draft, city)
        case "take", m.Take(place):
            market.take(draft, place)
        case "use", _ if isinstance(move, m.Use):
            tiles.use(draft, move)
        case "name", m.Barter():
            market.barter(draft)
        case "name", m.Name(seat):
            market.name_next(draft, seat)
        case "appoint", m.Name(seat):
            market.appoint(draft, seat)
        case phase, _:
            raise IllegalMove(f"You can't do that now: it is your turn to {TASKS[phase]}.")
