"""What play is waiting for, and the buttons and lists that answer it."""

from collections.abc import Iterator, Sequence

from games.core.errors import require
from games.silk_road import moves as m
from games.silk_road.by_post import coming_roles
from games.silk_road.choices import choices, open_choices, usual_choices
from games.silk_road.exchanges import handfuls, swap_sizes
from games.silk_road.goods import Cubes, spell, unspell
from games.silk_road.state import Board, View
from games.silk_road.wording import (
    ORDER_AMOUNTS,
    TASKS,
    cube_words,
    kind_words,
    move_words,
    needs_crook,
    order_words,
    tile_words,
)
from rendering.core.screen import ASKING, Block, Button, Menu, Open, Option, Row
from rendering.core.words import escape, small
from rendering.silk_road import words

QUICK_BIDS = 4
ON_A_LINE = 4  # short buttons, on a phone


def question(board: Board, names: words.Names) -> str:
    """`names` are already escaped."""
    top = "No bids yet" if board.bidder is None else f"{names[board.bidder]} bids {board.bid}"
    using = ""
    if tile := board.tile:
        whose = "as leader, you may use the city's" if tile.printed else "use or discard your"
        using = f"{whose} {kind_words(tile.kind)}{'' if tile.printed else ' tile'}"
        shown = f" ({tile_words(tile).partition(' ')[2]})" if tile.good else ""
        using += f"{shown}: {words.effect(tile)}"
    left_out = "Whoever acts least" if len(board.seats) == 3 else "Whoever is left out"
    promise = f". {left_out} holds the next auction" if board.has_auctions_left else ""
    asks = TASKS | {
        "bid": f"bid for the lead, or pass. {top}",
        "settle": f"sell the lead to {names[board.bidder or 0]} for {board.bid}, or pay as much",
        "use": using,
        "name": f"name who goes next{promise}",
    }
    return f"{ASKING} **{names[board.turn]}**, {asks[board.phase]}."


def next_markets(board: Board) -> str:
    return "\n".join(
        f"{escape(board.pack.cities[city].name)}: {words.market(board, city)}"
        for city in board.pack.roads[board.city]
    )


def _button(board: Board, move: m.Move, names: words.Names) -> Button:
    declines = isinstance(move, m.Pass | m.Discard)
    return Button(move_words(board, move, names), move, "secondary" if declines else "primary")


def _short_button(board: Board, move: m.Move, names: words.Names) -> Button:
    """Without what the question above it says, so that more fit on a line."""
    match move:
        case m.Buy() | m.Sell():
            return Button(f"{type(move).__name__} {move.count}", move, "primary")
        case m.Take(place):
            return Button(tile_words(board.market[place]), move, "primary")
    return _button(board, move, names)


def _menu(label: str, board: Board, moves: Sequence[m.Move], names: words.Names) -> Menu:
    return Menu(label, [Option(move_words(board, move, names), move) for move in moves])


def public(board: Board, names: words.Names, tools: Sequence[Button]) -> list[Row]:
    """The usual choices, which are the same whatever the mover holds, and then the tools."""
    usual = sorted(usual_choices(board), key=lambda move: move == m.Pass())
    buttons = [_short_button(board, move, names) for move in usual]
    if board.phase == "bid":
        buttons.append(Button("More…", Open("move")))
    elif board.tile and open_choices(board) is None:
        if board.tile.kind == "swap":
            buttons.insert(0, Button("Swap…", Open("move"), "primary"))
        elif board.crooks[board.turn]:
            buttons.append(Button("Crook…", Open("move")))
    # A phone starts a new line for each row, so what overflows the first shares the tools' row.
    kept = ON_A_LINE if board.phase == "bid" or board.tile else len(buttons)
    rest = [*buttons[kept:], *tools]
    return [Row(buttons[:kept]), Row(rest[:ON_A_LINE]), Row(rest[ON_A_LINE:])]


def unusual(view: View, names: words.Names) -> list[Block]:
    """The ways to use a tile that the live message can't show: a swap, or spending a Crook."""
    board = view.board
    if board.tile and board.tile.kind == "swap":
        return swap_step(view, "", "")[:1]
    crooked = [move for move in choices(view) if needs_crook(board, move)]
    return [_menu("Spend a Crook…", board, crooked, names)]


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
    """Orders for the parts that the viewer may play in the coming auction, or else for both."""
    board, standing = view.board, words.orders(view.orders)
    require(board.has_auctions_left, "There are no more auctions in this game.")
    assert view.seat is not None
    roles = coming_roles(board, view.seat)
    bids, sells = roles if any(roles) else (True, True)
    yield (
        f"**Your standing orders:** {standing}."
        if standing
        else "**Leave a standing order, and the auction won't wait for you.** It acts once, and "
        "nobody sees its limit."
    )
    kinds: dict[m.OrderKind, tuple[bool, str]] = {
        "up-to": (bids, "Bid up to… (1 over the last bid)"),
        "exactly": (bids, "Bid exactly… (if that beats the last)"),
        "sell-at": (sells, "As auctioneer, sell at… or more"),
    }
    for kind, (wanted, label) in kinds.items():
        yield _menu(label, board, [m.Order(kind, n) for n in ORDER_AMOUNTS if wanted], ())
    plain = [m.Order("pass")] * bids + [m.Order("cancel")] * bool(standing)
    yield Row([Button(order_words(order), order) for order in plain])
