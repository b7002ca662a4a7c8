"""Events as sentences: an auction to a line, and a turn to a line."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from games.silk_road import events as e
from games.silk_road.pack import KEPT
from games.silk_road.state import Board
from games.silk_road.wording import cube_words, order_words, tile_words
from rendering.core.words import escape, listed, small
from rendering.silk_road import words
from rendering.silk_road.reasons import reason

_CHOSEN = e.BidMade, e.Passed, e.Exchanged, e.Stole, e.Summoned, e.Named


@dataclass
class Sentence:
    """Consecutive events that read as one sentence."""

    topic: int | str  # the seat whose turn it tells, "bids", or "" for a line to itself
    clauses: list[str]
    reasons: dict[str, list[int]] = field(default_factory=dict)  # who gives each


def _exchange(event: e.Exchanged) -> str:
    gave, got = cube_words(event.gave), cube_words(event.got)
    if event.silver < 0:
        deal = f"bought {got} for {-event.silver} silver"
    elif event.silver:
        deal = f"sold {gave} for {event.silver} silver"
    else:
        deal = f"{'traded' if event.tile.kind == 'trade' else 'swapped'} {gave} for {got}"
    return f"spent a Crook on {tile_words(event.tile)}, {deal}" if event.crook else deal


def _summons(event: e.Summoned, names: words.Names) -> str:
    rows = zip(names, event.shown, event.paid, strict=True)
    shown = (
        f"{name} {count}" + (f" for {paid} silver" if paid else "") for name, count, paid in rows
    )
    return f"had the Vizier count {event.good} ({', '.join(shown)})"


def _action(event: e.Marketed, names: words.Names) -> str:
    match event:
        case e.Travelled(_, city):
            return f"led the caravan to **{escape(city)}**"
        case e.Took(_, tile):
            name = tile_words(tile)
            return f"kept a {name}" if tile.kind in KEPT else f"took the {name} tile"
        case e.Exchanged():
            return _exchange(event)
        case e.Stole(_, victim):
            return f"stole a cube from {names[victim]}"
        case e.Summoned():
            return _summons(event, names)
        case e.Discarded(_, tile):
            return f"{'declined the' if tile.printed else 'discarded'} {tile_words(tile)}"
        case e.Bartered():
            return "spent a Barterer"
        case e.Named(_, named, auctioneer):
            return f"named {names[named]}{' as auctioneer' if auctioneer else ''}"


def _lead(event: e.LeadSettled, names: words.Names) -> str:
    auctioneer = f"**{names[event.seat]}**"
    if event.paid is None:
        return f"Nobody bid, so {auctioneer} leads for free"
    if event.leader == event.seat:
        return f"{auctioneer} kept the lead, paying {names[event.paid]} {event.silver} silver"
    return f"{auctioneer} sold the lead to {names[event.leader]} for {event.silver} silver"


def _clause(event: e.Event, names: words.Names) -> tuple[int | str, str]:
    match event:
        case e.Began():
            return "", "The tiles were dealt, and everybody got 10 silver and 3 cubes"
        case e.Ordered(_, order) if order.kind == "cancel":
            return "", "Your standing orders are cancelled"
        case e.Ordered(_, order):
            return "", f"Your standing order for the coming auction: **{order_words(order)}**"
        case e.AuctionOpened(seat, number):
            return "", f"🐪 **Round {number}.** {names[seat]} holds the auction"
        case e.BidMade(seat, silver):
            return "bids", f"{names[seat]} bid **{silver}**"
        case e.Passed(seat):
            return "bids", f"{names[seat]} passed"
        case e.LeadSettled():
            return "", _lead(event, names)
        case e.Ended(city, scores):
            return "", f"The caravan reached **{escape(city)}**. {words.verdict(scores, names)}"
        case e.Dealt() | e.OrderFollowed():
            return "", ""
    return event.seat, _action(event, names)


def _lines(
    board: Board, news: Sequence[e.Event], names: words.Names, traders: Collection[int]
) -> list[Sentence]:
    lines: list[Sentence] = []
    step = len(board.route) - 1 - sum(isinstance(x, e.Travelled | e.Ended) for x in news)
    for before, event, after in zip([None, *news], news, [*news[1:], None], strict=False):
        step += isinstance(event, e.Travelled)
        topic, clause = _clause(event, names)
        used = isinstance(after, e.Exchanged | e.Stole | e.Summoned | e.Discarded)
        if not clause or (isinstance(event, e.Took) and used):
            continue
        if isinstance(before, e.OrderFollowed):
            clause += " by standing order"
        if not lines or topic == "" or topic != lines[-1].topic:
            lines.append(Sentence(topic, []))
        lines[-1].clauses.append(clause)
        seat: int = getattr(event, "seat", -1)
        if seat in traders and (why := reason(board, board.route[step], event)):
            lines[-1].reasons.setdefault(why, []).append(seat)
    return lines


def _sentence(line: Sentence, names: words.Names) -> str:
    if isinstance(line.topic, int):
        return f"**{names[line.topic]}** {listed(line.clauses)}."
    return f"{', '.join(line.clauses)}."


def since_turn(news: Sequence[e.Event], seats: Collection[int]) -> Sequence[e.Event]:
    """From the last turn at which one of the seats was surely present, or else all of it.

    A tile, a road or a discard may have been forced, and an order acts in its player's absence.
    """
    start = turn_began = 0
    for place, (before, event) in enumerate(zip([None, *news], news, strict=False)):
        if getattr(before, "seat", None) != getattr(event, "seat", None):
            turn_began = place
        if isinstance(event, _CHOSEN) and not isinstance(before, e.OrderFollowed):
            start = turn_began if event.seat in seats else start
    return news[start:]


def narrate(
    board: Board, news: Sequence[e.Event], names: words.Names, traders: Collection[int] = ()
) -> Iterator[str]:
    """`names` are already escaped. The seats in `traders` add their reasons, in small print."""
    for line in _lines(board, news, names, traders):
        yield _sentence(line, names)
        if line.topic == "bids":
            for why, seats in line.reasons.items():
                yield small(f"{', '.join(names[seat] for seat in seats)}: {why}")
        elif line.reasons:
            yield small([*line.reasons][-1])
