"""What play is waiting for, and the buttons and lists that answer it."""

from collections.abc import Iterator, Sequence

from games.core.errors import require
from games.silk_road import moves as m
from games.silk_road.choices import choices, open_choices
from games.silk_road.exchanges import handfuls, swap_sizes
from games.silk_road.goods import Cubes, spell, unspell
from games.silk_road.state import Board, View
from games.silk_road.wording import (
    ORDER_AMOUNTS,
    cube_words,
    kind_words,
    move_words,
    needs_crook,
    order_words,
    tile_words,
)
from rendering.core.screen import Block, Button, Menu, Open, Option, Row
from rendering.core.words import escape, small
from rendering.silk_road import words

QUICK_BIDS = 4
_OPENERS = {"bid": "Bid…", "settle": "Sell or keep…", "use": "Use it…"}


def question(board: Board, names: words.Names) -> str:
    """`names` are already escaped."""
    top = "No bids yet" if board.bidder is None else f"{names[board.bidder]} bids {board.bid}"
    using = ""
    if tile := board.tile:
        whose = "as leader, you may use the city's" if tile.printed else "use or discard your"
        using = f"{whose} {kind_words(tile.kind)}{'' if tile.printed else ' tile'}"
        shown = f" ({tile_words(tile).partition(' ')[2]})" if tile.good else ""
        using += f"{shown}: {words.effect(tile)}"
    three = len(board.seats) == 3
    left_out = "Each may act twice, and whoever acts least" if three else "Whoever is left out"
    asks = {
        "bid": f"bid for the lead, or pass. {top}",
        "settle": f"{top}. Take that silver, or pay as much and lead",
        "travel": "choose the road",
        "take": "take a tile",
        "use": using,
        "name": f"name who goes next. {left_out} holds the next auction",
        "appoint": "name the next auctioneer",
    }
    return f"▶️ **{names[board.turn]}**, {asks[board.phase]}."


def on_offer(board: Board) -> str:
    if board.phase in ("take", "use", "name"):
        left = words.market(board, board.city, printed=False)
        return f"Left here: {left}" if board.market else ""
    return "\n".join(
        f"{escape(board.pack.cities[city].name)}: {words.market(board, city)}"
        for city in board.pack.roads()[board.city]
    )


def _button(board: Board, move: m.Move, names: words.Names) -> Button:
    declines = isinstance(move, m.Pass | m.Discard)
    return Button(move_words(board, move, names), move, "secondary" if declines else "primary")


def _menu(label: str, board: Board, moves: Sequence[m.Move], names: words.Names) -> Menu:
    return Menu(label, [Option(move_words(board, move, names), move) for move in moves])


def public(board: Board, names: words.Names) -> Row:
    """The choices themselves, unless they would show what the mover holds."""
    if (known := open_choices(board)) is not None:
        return Row([_button(board, move, names) for move in known])
    opener = Button(_OPENERS[board.phase], Open("move"), "primary")
    return Row([opener, _button(board, m.Pass(), names)] if board.phase == "bid" else [opener])


def private(view: View, names: words.Names) -> list[Block]:
    board = view.board
    if board.tile and board.tile.kind == "swap":
        return swap_step(view, "", "")
    moves = choices(view)
    if board.phase == "bid":
        shown, label = [*moves[1 : 1 + QUICK_BIDS], m.Pass()], "Bid more…"
    else:
        shown, label = [x for x in moves if not needs_crook(board, x)], "Spend a Crook…"
    rest = _menu(label, board, [move for move in moves if move not in shown], names)
    note = [small("Your hand allows nothing else. The others can't tell.")] * (len(moves) == 1)
    return [*note, Row([_button(board, move, names) for move in shown]), rest]


def _less(pile: Cubes, letters: str) -> Cubes:
    return tuple(map(int.__sub__, pile, unspell(letters)))


def _pairs(label: str, pile: Cubes, step: str) -> Menu:
    pairs = handfuls(2, pile)
    options = [Option(cube_words(p), Open(step.format(spell(p)))) for p in pairs]
    return Menu(label, options)


def swap_step(view: View, give: str, get: str) -> list[Block]:
    """A swap has up to 4,900 forms, so it is chosen two cubes at a time, from legal pairs only."""
    board, hand = view.board, view.hand
    require(board.tile and board.tile.kind == "swap", "There is no swap to make now.")
    assert board.tile
    assert hand
    if not give:
        first = _pairs("Give 2 cubes…", hand.cubes, "swap:{}:")
        return [first, Row([_button(board, m.Discard(), ())])]
    pile = _less(tuple(map(int.__add__, board.supply, unspell(give))), get)
    so_far = f"You give **{cube_words(unspell(give))}**"
    blocks: list[Block] = [so_far + (f", and get **{cube_words(unspell(get))}**…" if get else ".")]
    if len(get) + 2 < len(give):
        blocks.append(_pairs("Get the first 2 cubes…", pile, f"swap:{give}:{{}}"))
    else:
        sorted_give = spell(unspell(give))
        options = [
            Option(cube_words(pair), m.Swap(sorted_give, spell(unspell(get + spell(pair)))))
            for pair in handfuls(2, pile)
        ]
        blocks.append(Menu(f"Get {'the last ' if get else ''}2 cubes, and finish…", options))
    if len(give) + 2 in swap_sizes(board.tile):
        blocks.append(
            _pairs("Or give 2 more, to get 4…", _less(hand.cubes, give), f"swap:{give}{{}}:")
        )
    return [*blocks, Row([Button("Start again", Open("swap::"))])]


def orders(view: View) -> Iterator[Block]:
    board = view.board
    require(board.has_auctions_left, "There are no more auctions in this game.")
    standing = words.orders(view.orders)
    yield (
        "**Standing order**\nThe bot acts for you at your next say in an auction, once. "
        f"Nobody sees the order.\nNow: {standing or 'none'}."
    )
    kinds: dict[m.OrderKind, str] = {
        "up-to": "Bid up to… (1 over the last bid)",
        "exactly": "Bid exactly… (if that beats the last)",
        "sell-at": "As auctioneer, sell at… or more",
    }
    for kind, label in kinds.items():
        yield _menu(label, board, [m.Order(kind, silver) for silver in ORDER_AMOUNTS], ())
    plain = [m.Order("pass"), m.Order("cancel")] if standing else [m.Order("pass")]
    yield Row([Button(order_words(order), order) for order in plain])
