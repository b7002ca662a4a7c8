"""The caravan's step, and the market where it stops."""

from games.core.errors import require
from games.silk_road import events as e
from games.silk_road.auction import open_auction
from games.silk_road.choices import acted_least, may_go_next
from games.silk_road.draft import Draft, bump, put
from games.silk_road.pack import KEPT, Tile
from games.silk_road.scoring import scores


def travel(draft: Draft, city: int) -> None:
    board = draft.board
    here = board.pack.cities[board.city]
    roads = " or ".join(here.exits)
    require(city in board.pack.roads()[board.city], f"From {here.name} the road leads to {roads}.")
    there = board.pack.cities[city]
    draft.update(route=(*board.route, city), acted=(0,) * len(board.seats))
    draft.tell(e.Travelled(board.turn, there.name))
    _begin_turn(draft, board.turn)
    if there.action:
        draft.update(phase="use", tile=Tile(there.action, printed=True))


def take(draft: Draft, place: int) -> None:
    board, seat = draft.board, draft.board.turn
    require(0 <= place < len(board.market), "That tile isn't in the market.")
    tile, rest = board.market[place], board.market[:place] + board.market[place + 1 :]
    draft.update(markets=put(board.markets, board.city, rest), phase="use", tile=tile)
    draft.tell(e.Took(seat, tile))
    if tile.kind == "crook":
        draft.update(crooks=bump(board.crooks, seat, 1))
    elif tile.kind == "barterer":
        draft.update(barterers=bump(board.barterers, seat, 1))
    if tile.kind in KEPT:
        finish_tile(draft, tile)


def finish_tile(draft: Draft, tile: Tile) -> None:
    draft.update(tile=None)
    board = draft.board
    left_out = acted_least(board.acted)
    if tile.printed:
        draft.update(phase="take")
    elif board.market:
        draft.update(phase="name")
    elif board.pack.is_last_market(board.city):
        draft.update(phase="over", route=(*board.route, len(board.pack.cities) - 1))
        draft.tell(e.Ended(board.pack.cities[-1].name, scores(draft.hands)))
    elif len(left_out) > 1:
        draft.update(phase="appoint")
    else:
        open_auction(draft, left_out[0])


def barter(draft: Draft) -> None:
    board = draft.board
    require(board.barterers[board.turn], "You have no Barterer.")
    require(board.may_barter, "You may spend one Barterer a turn, kept from an earlier turn.")
    draft.update(phase="take", may_barter=False, barterers=bump(board.barterers, board.turn, -1))
    draft.tell(e.Bartered(board.turn))


def name_next(draft: Draft, seat: int) -> None:
    board = draft.board
    require(seat != board.turn, "Name somebody else to go next.")
    require(seat in may_go_next(board.acted, board.turn), "That player has no turn left here.")
    draft.tell(e.Named(board.turn, seat, auctioneer=False))
    _begin_turn(draft, seat)


def appoint(draft: Draft, seat: int) -> None:
    require(seat in acted_least(draft.board.acted), "Name one of those who acted least.")
    draft.tell(e.Named(draft.board.turn, seat, auctioneer=True))
    open_auction(draft, seat)


def _begin_turn(draft: Draft, seat: int) -> None:
    acted, may_barter = bump(draft.board.acted, seat, 1), draft.board.barterers[seat] > 0
    draft.update(phase="take", turn=seat, acted=acted, may_barter=may_barter)
