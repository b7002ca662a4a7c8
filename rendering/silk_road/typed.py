"""Moves as people type them: a button's own words, or enough of them to tell which is meant."""

import re
from difflib import get_close_matches

from games.core.errors import IllegalMove, require
from games.silk_road import moves as m
from games.silk_road.choices import choices
from games.silk_road.goods import GOODS, Good, spell, tally
from games.silk_road.rules import TASKS
from games.silk_road.state import Orders, View
from rendering.core.words import listed
from rendering.silk_road import words

_ORDERS: dict[m.OrderKind, str] = {
    "up-to": r"(?:order )?(?:bid )?up to (\d+)",
    "exactly": r"(?:order )?(?:bid )?exactly (\d+)",
    "sell-at": r"(?:order )?sell at (\d+)(?: or more)?",
    "pass": r"order pass",
    "cancel": r"(?:order )?cancel(?: my)?(?: orders?)?",
}
_COLOURS = dict(zip(("white", "blue", "brown", "yellow", "red"), GOODS, strict=True))
_SYNONYMS = {**_COLOURS, "spice": "spices", "jewel": "jewels", "steal": "rob", "travel": "go"}
_SUGGESTED_AMOUNTS = range(1, 21)


def _words(text: str) -> list[str]:
    found = re.findall(r"-?\d+|[^\W\d]+", text.casefold())
    return [_SYNONYMS.get(word, word) for word in found if word not in ("dried", "from")]


def suggestions(view: View, names: words.Names) -> list[str]:
    """The legal moves, and then the standing orders."""
    board = view.board
    labels = [words.choice(board, move, names) for move in choices(view)]
    if view.scores or board.pack.is_last_market(board.city):
        return labels
    orders = [m.Order("pass"), *([m.Order("cancel")] if view.orders != Orders() else [])]
    kinds: tuple[m.OrderKind, ...] = ("up-to", "sell-at", "exactly")
    orders += [m.Order(kind, silver) for silver in _SUGGESTED_AMOUNTS for kind in kinds]
    return labels + [f"Order: {words.order(order).lower()}" for order in orders]


def read_move(text: str, view: View, names: words.Names) -> m.Move:
    """A move that is spelt out is returned even if it is illegal, so that the rules say why."""
    board, said = view.board, _words(text)
    require(not view.scores, "The game is over.")
    for kind, pattern in _ORDERS.items():
        if found := re.fullmatch(pattern, " ".join(said)):
            return m.Order(kind, *map(int, found.groups()))
    require(
        view.seat == board.turn,
        f"It isn't your turn: {names[board.turn]} is to {TASKS[board.phase]}. You can leave a "
        "standing order, such as “bid up to 3”, “sell at 2” or “order pass”.",
    )
    if move := _spelt_out(said, view):
        return move
    labelled = {words.choice(board, move, names): move for move in choices(view)}
    fitting = [label for label in labelled if label == text.strip()] or [
        label for label in labelled if said and _fits(said, _words(label))
    ]
    exact = [label for label in fitting if set(said) <= set(_words(label))]
    if len(exact or fitting) == 1:
        return labelled[(exact or fitting)[0]]
    some = listed((f"“{label}”" for label in (fitting or [*labelled])[:6]), "or")
    if fitting:
        raise IllegalMove(f"“{text}” could mean several moves, such as {some}.")
    raise IllegalMove(f"“{text}” isn't a move that you can make now. Try {some}.")


def _fits(said: list[str], label: list[str]) -> bool:
    return all(any(word.startswith(start) for word in label) for start in said)


def _spelt_out(said: list[str], view: View) -> m.Move | None:
    line, tile = " ".join(said), view.board.tile
    if found := re.fullmatch(r"(?:bid )?(-?\d+)(?: silver)?", line):
        if tile is None:
            return m.Bid(int(found[1]))
        line = f"{tile.kind} {found[1]}"
    if tile and tile.good and (found := re.fullmatch(r"(buy|sell|trade) (-?\d+)(?: (\w+))?", line)):
        good, count = _good(found[3] or tile.good), int(found[2])
        if found[1] == "trade":
            return m.Trade(good, count, *tile.gives) if tile.gives else None
        return m.Buy(good, count) if found[1] == "buy" else m.Sell(good, count)
    if tile and (found := re.fullmatch(r"(?:swap|give) (.+) (?:for|get) (.+)", line)):
        return m.Swap(*map(_handful, found.groups())) if tile.kind == "swap" else None
    return m.Discard() if tile and line in ("discard", "decline") else None


def _good(word: str) -> Good:
    for good in GOODS:
        if good == word:
            return good
    close = "".join(f" Did you mean {good}?" for good in get_close_matches(word, GOODS, 1))
    raise IllegalMove(f"The goods are {listed(GOODS)}, not “{word}”.{close}")


def _handful(text: str) -> str:
    parts = re.findall(r"(?:(\d+) )?(?!and\b)\b([^\W\d]+)", text)
    counts = [(min(int(count or 1), 5), _good(word)) for count, word in parts]
    return spell(tally(good for count, good in counts for _ in range(count)))
