"""The moves that a view offers to be typed. `names` are the players', by seat."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NoReturn

from games.core.errors import IllegalMove
from games.core.typed import Offer, Phrase, nearest, words_of
from games.silk_road import moves as m
from games.silk_road.choices import choices
from games.silk_road.goods import GOODS, Good, spell, tally
from games.silk_road.pack import Tile
from games.silk_road.state import Orders, View
from games.silk_road.wording import ORDER_AMOUNTS, move_words, not_your_turn

_COLOURS = dict[str, str](zip(GOODS, ("white", "blue", "brown", "yellow", "red"), strict=True))
_SYNONYMS = {**_COLOURS, "fruit": "brown dried", "Rob": "steal from", "Go to": "travel"}
_GOODS = {word: good for good in GOODS for word in (good, good.rstrip("s"), _COLOURS[good])}
_ORDERS: dict[m.OrderKind, str] = {
    "up-to": "[order] [bid] up to #",
    "exactly": "[order] [bid] exactly #",
    "sell-at": "[order] sell at # [or] [more]",
    "pass": "order pass",
    "cancel": "[order] cancel [my] [order|orders]",
}


def offers(view: View, names: Sequence[str]) -> Iterator[Offer | Phrase]:
    """The legal moves, then the standing orders, then what is only read to be refused."""
    board = view.board
    for move in choices(view):
        words = move_words(board, move, names)
        synonyms = tuple(others for word, others in _SYNONYMS.items() if word in words)
        named = move.seat if isinstance(move, m.Name) else getattr(move, "victim", None)
        yield Offer(words, move, seat=named, synonyms=synonyms)
    if board.has_auctions_left:
        orders = [m.Order("pass"), *[m.Order("cancel")] * (view.orders != Orders())]
        kinds: tuple[m.OrderKind, ...] = ("up-to", "sell-at", "exactly")
        for order in orders + [m.Order(kind, n) for n in ORDER_AMOUNTS for kind in kinds]:
            yield Offer(f"Order: {move_words(board, order, names).lower()}", order, in_full=True)
    yield from (Phrase(words, partial(m.Order, kind)) for kind, words in _ORDERS.items())
    if view.scores:
        yield Phrase("*", partial(_refuse, "The game is over."))
    elif view.seat != board.turn:
        hint = " You can leave a standing order, such as “bid up to 3” or “order pass”."
        reason = not_your_turn(board, names) + hint * board.has_auctions_left
        yield Phrase("*", partial(_refuse, reason))
    else:
        yield from _uses(board.tile) if board.tile else ()
        yield Phrase("[bid] # [silver]", m.Bid)
        yield Phrase("* [goes|auctions] next", partial(_name, names))


def _refuse(reason: str, _text: str) -> NoReturn:
    raise IllegalMove(reason)


def _name(names: Sequence[str], text: str) -> m.Name | None:
    seats = [seat for seat, name in enumerate(names) if words_of(name) == text.split()]
    return m.Name(seats[0]) if len(seats) == 1 else None


def _uses(tile: Tile) -> Iterator[Phrase]:
    yield Phrase("discard|decline", m.Discard)
    if tile.kind == "swap":
        yield Phrase("swap|give * for|get *", lambda *sides: m.Swap(*map(_handful, sides)))
    elif tile.good:
        yield Phrase(f"[{tile.kind}] # [silver]", partial(_exchange, tile, word=tile.good))
        yield Phrase(f"{tile.kind} # [dried] *", partial(_exchange, tile))


def _exchange(tile: Tile, count: int, word: str) -> m.Exchange | None:
    if " " in word:
        return None
    if tile.kind == "trade":
        return m.Trade(_good(word), count, *tile.gives)
    return (m.Buy if tile.kind == "buy" else m.Sell)(_good(word), count)


def _good(word: str) -> Good:
    if word in _GOODS:
        return _GOODS[word]
    hint = f" Did you mean {close}?" if (close := nearest(word, GOODS)) else ""
    raise IllegalMove(f"“{word}” isn't one of the goods: {', '.join(GOODS)}.{hint}")


def _handful(text: str) -> str:
    """A count is capped just above the largest swap, which the rules then refuse."""
    parts = re.findall(r"\b(?:(\d+) )?(?:dried )?(?!and\b)([^\W\d]+)", text)
    return spell(
        tally(_good(word) for count, word in parts for _ in range(min(int(count or 1), 5)))
    )
