"""Using a tile, or a city's printed action."""

from games.core.chance import below
from games.core.errors import IllegalMove, require, require_range
from games.core.notation import tag_of
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.exchanges import Terms, exchanges, swap_sizes, terms_of
from games.silk_road.goods import GOODS, INDEX, Good, spread
from games.silk_road.market import finish_tile
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods, vizier_pays
from games.silk_road.state import Theft
from games.silk_road.table import SilkRoadTable, bump

_KINDS = {m.Steal: "thief", m.Summon: "vizier"}  # other uses are named after their tiles


def use(table: SilkRoadTable, move: m.Use) -> None:
    tile = table.board.tile
    assert tile
    fits = move == m.Discard() or _KINDS.get(type(move), tag_of(type(move))) == tile.kind
    require(fits, f"You are using a {tile.kind.title()}, which can't do that.")
    match move:
        case m.Discard():
            table.emit(e.Discarded(table.board.turn, tile))
        case m.Steal(victim):
            _steal(table, victim)
        case m.Summon(good):
            _summon(table, tile, good)
        case _:
            _exchange(table, tile, _terms(tile, move))
    finish_tile(table, tile)


def _terms(tile: Tile, move: m.Exchange) -> Terms:
    if isinstance(move, m.Swap):
        sizes = swap_sizes(tile)
        fair = len(move.give) == len(move.get) and len(move.give) in sizes
        require(fair, f"This swaps {' or '.join(f'{size} for {size}' for size in sizes)}.")
        return terms_of(move)
    require_range("The number of cubes", move.count, 1, 2 if tile.kind == "trade" else 4)
    for terms in exchanges(tile, True):
        if terms.move == move:
            return terms
    raise IllegalMove("That changes more than one good on the tile, which even a Crook can't do.")


def _exchange(table: SilkRoadTable, tile: Tile, terms: Terms) -> None:
    board, hand, seat = table.board, table.hand, table.board.turn
    require(not terms.crook or board.crooks[seat], "Changing a good on the tile takes a Crook.")
    cost = -terms.silver
    require(cost <= hand.silver, f"That costs {cost} silver, and you have {hand.silver}.")
    for good, count in terms.needs:
        have = hand.cubes[good]
        require(count <= have, f"That takes {count} {GOODS[good]}, and you have {have}.")
    for good, change in terms.changes:
        left = board.supply[good]
        require(change <= left, f"The supply has {left} {GOODS[good]} left.")
    table.give(seat, terms.silver, terms.changes)
    table.update(crooks=bump(board.crooks, seat, -terms.crook))
    table.emit(e.Exchanged(seat, tile, terms.gave, terms.got, terms.silver, terms.crook))


def _steal(table: SilkRoadTable, victim: int) -> None:
    board = table.board
    other = victim != board.turn and 0 <= victim < len(board.seats)
    require(other and board.held[victim], "Steal from another player who has a cube.")
    cubes = spread(table.state.hands[victim].cubes)
    stream = f"theft, round {len(board.route) - 1}, from seat {victim}"
    good = cubes[below(len(cubes), table.state.seed, stream, len(board.market))]
    table.give(victim, cubes=((INDEX[good], -1),))
    table.give(board.turn, cubes=((INDEX[good], 1),))
    table.set(thefts=(*table.state.thefts, Theft(board.turn, victim, good, board.city)))
    table.emit(e.Stole(board.turn, victim, good))


def _summon(table: SilkRoadTable, tile: Tile, good: Good) -> None:
    board = table.board
    free = vizier_goods(board.summoned, tile.printed)
    require(good in free, f"A Vizier has already named {good}. Name {' or '.join(free)}.")
    shown = tuple(hand.cubes[INDEX[good]] for hand in table.state.hands)
    paid = vizier_pays(shown)
    for seat, silver in enumerate(paid):
        table.give(seat, silver)
    if not tile.printed:
        table.update(summoned=(*board.summoned, good))
    table.emit(e.Summoned(board.turn, good, shown, paid))
