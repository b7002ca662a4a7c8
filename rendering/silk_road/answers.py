"""The asker's hand and the open table, for `/rules`."""

from collections.abc import Iterator, Sequence

from games.silk_road.exchanges import COSTS, PROCEEDS
from games.silk_road.goods import GOODS
from games.silk_road.state import View
from games.silk_road.wording import cube_words
from rendering.core.facts import Fact
from rendering.core.words import listed
from rendering.silk_road import words

_GOODS = "cubes, goods, " + ", ".join(GOODS)


def _offers(view: View) -> Iterator[Fact]:
    tiles = (*view.board.market, *filter(None, [view.board.tile]))
    for good in GOODS:
        for kind, prices, about in (("buy", COSTS, "cost, pay"), ("sell", PROCEEDS, "worth")):
            here = any(tile.kind == kind and tile.good == good for tile in tiles)
            text = (
                f"A tile here lets you {kind} {good}: 1 to 4 cubes for "
                f"{listed(map(str, prices.values()), 'or')} silver."
                if here
                else f"No tile here lets you {kind} {good}, unless you change one with a Crook."
            )
            yield Fact(f"{kind} {good}, {about}", text)


def facts(view: View, names: Sequence[str]) -> Iterator[Fact]:
    """Only what this view may see: nobody else's silver, or the colours of their cubes."""
    board = view.board
    if view.hand:
        yield Fact("my silver, I have", f"You have {view.hand.silver} silver.")
        yield Fact(f"my {_GOODS}, I have, hold, hand", f"You have {cube_words(view.hand.cubes)}.")
    yield Fact(f"supply: {_GOODS}", f"The supply has {cube_words(board.supply)}.")
    held = listed(f"{name} has {n}" for name, n in zip(names, board.held, strict=True))
    yield Fact("cubes that someone, everyone, each player holds", f"In cubes, {held}.")
    city = board.pack.cities[board.city].name
    yield Fact(
        "where the caravan is, city, how far to Antioch, markets, rounds",
        f"The caravan is in {city}: {words.progress(board)}.",
    )
    yield Fact("tiles in this city", f"This city has {words.market(board, board.city)}.")
    if board.phase in ("bid", "settle"):
        top = f"{board.bid} silver" if board.bid else "nothing yet"
        yield Fact("highest bid", f"The highest bid is {top}.")
        yield Fact("who is auctioneer", f"The auctioneer is {names[board.auctioneer]}.")
    named = listed(board.summoned) or "no colour"
    yield Fact("colours named or called by a Vizier", f"Vizier tiles have named {named} so far.")
    yield from _offers(view)
