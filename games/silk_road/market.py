"""The caravan's step, and the market where it stops."""

from games.core.errors import require
from games.core.table import with_item
from games.silk_road import events as e
from games.silk_road.auction import open_auction
from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.pack import KEPT, Tile
from games.silk_road.scoring import scores
from games.silk_road.table import SilkRoadTable, bump


def travel(table: SilkRoadTable, city: int) -> None:
    board = table.board
    here = board.pack.cities[board.city]
    roads = " or ".join(here.exits)
    require(city in board.pack.roads[board.city], f"From {here.name} the road leads to {roads}.")
    there = board.pack.cities[city]
    table.update(route=(*board.route, city), acted=(0,) * len(board.seats))
    table.emit(e.Travelled(board.turn, there.name))
    _begin_turn(table, board.turn)
    if there.action:
        table.update(phase="use", tile=Tile(there.action, printed=True))


def take(table: SilkRoadTable, place: int) -> None:
    board, seat = table.board, table.board.turn
    require(0 <= place < len(board.market), "That tile isn't in the market.")
    tile, rest = board.market[place], board.market[:place] + board.market[place + 1 :]
    table.update(markets=with_item(board.markets, board.city, rest), phase="use", tile=tile)
    table.emit(e.Took(seat, tile))
    if tile.kind == "crook":
        table.update(crooks=bump(board.crooks, seat, 1))
    elif tile.kind == "barterer":
        table.update(barterers=bump(board.barterers, seat, 1))
    if tile.kind in KEPT:
        finish_tile(table, tile)


def finish_tile(table: SilkRoadTable, tile: Tile) -> None:
    table.update(tile=None)
    board = table.board
    left_out = acted_least(board.acted)
    if tile.printed:
        table.update(phase="take")
    elif board.market:
        table.update(phase="name")
    elif board.pack.is_last_market(board.city):
        table.update(phase="over", route=(*board.route, len(board.pack.cities) - 1))
        table.emit(e.Ended(board.pack.cities[-1].name, scores(table.state.hands)))
    elif len(left_out) > 1:
        table.update(phase="appoint")
    else:
        open_auction(table, left_out[0])


def barter(table: SilkRoadTable) -> None:
    board = table.board
    require(board.barterers[board.turn], "You have no Barterer.")
    require(board.may_barter, "You may spend one Barterer a turn, kept from an earlier turn.")
    table.update(phase="take", may_barter=False, barterers=bump(board.barterers, board.turn, -1))
    table.emit(e.Bartered(board.turn))


def name_next(table: SilkRoadTable, seat: int) -> None:
    board = table.board
    require(seat != board.turn, "Name somebody else to go next.")
    require(seat in may_go_next(board.acted, board.turn), "That player has no turn left here.")
    table.emit(e.Named(board.turn, seat, auctioneer=False))
    _begin_turn(table, seat)


def appoint(table: SilkRoadTable, seat: int) -> None:
    require(seat in acted_least(table.board.acted), "Name one of those who acted least.")
    table.emit(e.Named(table.board.turn, seat, auctioneer=True))
    open_auction(table, seat)


def _begin_turn(table: SilkRoadTable, seat: int) -> None:
    acted, may_barter = bump(table.board.acted, seat, 1), table.board.barterers[seat] > 0
    table.update(phase="take", turn=seat, acted=acted, may_barter=may_barter)
