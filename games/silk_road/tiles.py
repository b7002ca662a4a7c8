"""Using a tile, or a city's printed action."""

from games.core.chance import below
from games.core.errors import IllegalMove, require, require_range
from games.silk_road import events as e
from games.silk_road import moves as m
from games.silk_road.draft import Draft, bump
from games.silk_road.goods import GOODS, INDEX, Good, spread
from games.silk_road.market import finish_tile
from games.silk_road.offers import Offer, offer, offers, swap_sizes
from games.silk_road.pack import Tile
from games.silk_road.scoring import vizier_goods, vizier_pays
from games.silk_road.state import Theft

_KINDS = {
    m.Buy: "buy",
    m.Sell: "sell",
    m.Trade: "trade",
    m.Swap: "swap",
    m.Steal: "thief",
    m.Summon: "vizier",
}


def use(draft: Draft, move: m.Use) -> None:
    tile = draft.board.tile
    assert tile
    fits = _KINDS.get(type(move), tile.kind) == tile.kind
    require(fits, f"You are using a {tile.kind.title()}, which can't do that.")
    match move:
        case m.Discard():
            draft.tell(e.Discarded(draft.board.turn, tile))
        case m.Steal(victim):
            _steal(draft, victim)
        case m.Summon(good):
            _summon(draft, tile, good)
        case _:
            _exchange(draft, tile, _terms(tile, move))
    finish_tile(draft, tile)


def _terms(tile: Tile, move: m.Exchange) -> Offer:
    if isinstance(move, m.Swap):
        sizes = swap_sizes(tile)
        fair = len(move.give) == len(move.get) and len(move.give) in sizes
        require(fair, f"This swaps {' or '.join(f'{size} for {size}' for size in sizes)}.")
        return offer(move)
    require_range("The number of cubes", move.count, 1, 2 if tile.kind == "trade" else 4)
    for terms in offers(tile, True):
        if terms.move == move:
            return terms
    raise IllegalMove("That changes more than one good on the tile, which even a Crook can't do.")


def _exchange(draft: Draft, tile: Tile, terms: Offer) -> None:
    board, hand, seat = draft.board, draft.hand, draft.board.turn
    require(not terms.crook or board.crooks[seat], "Changing a good on the tile takes a Crook.")
    cost = -terms.silver
    require(cost <= hand.silver, f"That costs {cost} silver, and you have {hand.silver}.")
    for good, count in terms.needs:
        have = hand.cubes[good]
        require(count <= have, f"That takes {count} {GOODS[good]}, and you have {have}.")
    for good, change in terms.changes:
        left = board.supply[good]
        require(change <= left, f"The supply has {left} {GOODS[good]} left.")
    draft.give(seat, terms.silver, terms.changes)
    draft.update(crooks=bump(board.crooks, seat, -terms.crook))
    draft.tell(e.Exchanged(seat, tile, terms.gave, terms.got, terms.silver, terms.crook))


def _steal(draft: Draft, victim: int) -> None:
    board = draft.board
    other = victim != board.turn and 0 <= victim < len(board.seats)
    require(other and board.held[victim], "Steal from another player who has a cube.")
    cubes = spread(draft.hands[victim].cubes)
    stream = f"theft, round {len(board.route) - 1}, from seat {victim}"
    good = cubes[below(len(cubes), draft.seed, stream, len(board.market))]
    draft.give(victim, cubes=((INDEX[good], -1),))
    draft.give(board.turn, cubes=((INDEX[good], 1),))
    draft.thefts += (Theft(board.turn, victim, good, board.city),)
    draft.tell(e.Stole(board.turn, victim, good))


def _summon(draft: Draft, tile: Tile, good: Good) -> None:
    board = draft.board
    free = vizier_goods(board.summoned, tile.printed)
    require(good in free, f"A Vizier has already named {good}. Name {' or '.join(free)}.")
    shown = tuple(hand.cubes[INDEX[good]] for hand in draft.hands)
    paid = vizier_pays(shown)
    for seat, silver in enumerate(paid):
        draft.give(seat, silver)
    if not tile.printed:
        draft.update(summoned=(*board.summoned, good))
    draft.tell(e.Summoned(board.turn, good, shown, paid))
