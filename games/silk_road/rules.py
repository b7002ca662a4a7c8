"""Whose move it is, which rule answers it, and the moves that then make themselves."""

from games.core.errors import IllegalMove, require
from games.silk_road import auction, market, tiles
from games.silk_road import moves as m
from games.silk_road.choices import open_choices
from games.silk_road.events import Event, OrderFollowed
from games.silk_road.state import State
from games.silk_road.table import SilkRoadTable
from games.silk_road.wording import TASKS


def apply(state: State, move: m.Move, seat: int) -> tuple[State, tuple[Event, ...]]:
    board, table = state.board, SilkRoadTable(state)
    require(board.phase != "over", "The game is over.")
    if isinstance(move, m.Order):
        auction.leave_order(table, seat, move)
    else:
        require(
            seat == board.turn, f"It isn't your turn: another player must {TASKS[board.phase]}."
        )
        _make(table, move)
    while (automatic := _automatic(table)) is not None:
        _make(table, automatic)
    return table.done()


def _automatic(table: SilkRoadTable) -> m.Move | None:
    if (ordered := auction.ordered_move(table)) is not None:
        table.emit(OrderFollowed(table.board.turn))
        return ordered
    # Only a publicly forced move makes itself: an instant pass would show a lack of silver.
    known = open_choices(table.board)
    return known[0] if known and len(known) == 1 else None


def _make(table: SilkRoadTable, move: m.Move) -> None:
    match table.board.phase, move:
        case "bid", (m.Bid() | m.Pass()) as said:
            auction.bid(table, said)
        case "settle", (m.SellLead() | m.KeepLead()) as answer:
            auction.settle(table, answer)
        case "travel", m.Travel(city):
            market.travel(table, city)
        case "take", m.Take(place):
            market.take(table, place)
        case "use", _ if isinstance(move, m.Use):
            tiles.use(table, move)
        case "name", m.Barter():
            market.barter(table)
        case "name", m.Name(seat):
            market.name_next(table, seat)
        case "appoint", m.Name(seat):
            market.appoint(table, seat)
        case phase, _:
            raise IllegalMove(f"You can't do that now: it is your turn to {TASKS[phase]}.")
