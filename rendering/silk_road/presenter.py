"""Silk Road's messages: what happened, the market, and then the next decision."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from games.core.errors import require
from games.core.score import ScoreSheet
from games.core.seats import titled
from games.silk_road import events as e
from games.silk_road.by_post import coming_roles
from games.silk_road.game import SEATING
from games.silk_road.state import Board, View
from games.silk_road.wording import TASKS, not_your_turn
from rendering.core.names import who_is_who
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import UNDO, WHY, Block, Button, Call, Form, Open, Row, Screen, Topic
from rendering.core.words import escape, small
from rendering.silk_road import controls, narration, status, words
from rendering.silk_road.hand_picture import hand_scene
from rendering.silk_road.map_picture import KEY, map_scene
from rendering.silk_road.market_picture import market_scene

SilkRoadSight = Sight[View, e.Event]

HAND = Button("Hand", Open("hand", lasting=True))
ORDER = Button("Orders", Open("orders", lasting=True))
HINT = Button("Hint", Call("silk-hint", addressed=True))
INTRODUCTION = (
    "**Buy in the east, and sell in the west.** At the end each silver and each cube scores 1, "
    "and the most of a good scores 2. Each round, bid to lead the caravan: the leader picks the "
    "road, and the first tile."
)


def _escaped(sight: SilkRoadSight) -> list[str]:
    return [escape(name) for name in sight.names]


def _titled(sight: SilkRoadSight) -> list[str]:
    return [titled(*seat) for seat in zip_longest(sight.names, sight.computers)]


def _traders(sight: SilkRoadSight) -> list[int]:
    return [seat for seat, level in enumerate(sight.computers) if level]


def _topic(board: Board) -> str:
    if board.tile:
        return f"silk-road/{'trade' if board.tile.kind == 'swap' else board.tile.kind}"
    topics = {"bid": "auction", "settle": "auction", "travel": "leader", "over": "scoring"}
    return f"silk-road/{topics.get(board.phase, 'market')}"


def _by_post(sight: SilkRoadSight) -> bool:
    return len(sight.names) - len(_traders(sight)) > 1


def _latest(sight: SilkRoadSight) -> Sequence[e.Event]:
    """The news from the last turn of the person who is awaited, or else of any person."""
    people = [seat for seat in range(len(sight.names)) if seat not in _traders(sight)]
    turn = sight.view.board.turn
    return narration.since_turn(sight.news, [turn] if turn in people else people)


def _playing(sight: SilkRoadSight) -> Iterator[Block]:
    board = sight.view.board
    yield market_scene(board, _titled(sight))
    yield who_is_who(sight.names)
    yield controls.question(board, _escaped(sight))
    order = [ORDER] if board.has_auctions_left and _by_post(sight) else []
    why = [WHY] if _traders(sight) else []
    hint = [] if _by_post(sight) or sight.in_challenge else [HINT]
    tools = [HAND, *order, *hint, UNDO, *why, Button("Rules", Topic(_topic(board)))]
    yield from controls.public(board, sight.names, tools)


def _holdings(view: View) -> str:
    deals_in_goods = view.board.tile and view.board.tile.kind not in ("thief", "vizier")
    hint = [small(status.demand(view.board))] if deals_in_goods else []
    return "\n".join([status.you_have(view), *hint])


def _orders(view: View) -> list[Block]:
    ahead = small(controls.next_markets(view.board))
    return [f"{status.you_have(view)}\n{ahead}", *controls.orders(view)]


def _map(board: Board) -> list[Block]:
    return [map_scene(board), small(KEY), Row([Button("As text", Open("road", lasting=True))])]


class SilkRoadPresenter(Presenter[View, e.Event]):
    about = (
        "Bid to lead a caravan across Asia, buying in the east and selling in the west, against "
        "computer traders or friends. It needs no box."
    )
    on_a_table = False
    news_events = (e.Travelled,)
    quiet_panel = "orders"
    pictured_panels = ("hand", "map")

    def screen(self, sight: SilkRoadSight) -> Screen:
        view, names = sight.view, _escaped(sight)
        blocks: list[Block] = []
        if any(isinstance(event, e.Began) for event in sight.news):
            pack = view.board.pack
            whose = " (our design, not the publisher's)" if pack.house else ""
            blocks.append(f"{INTRODUCTION}\n{small(f'{escape(pack.name)}{whose}.')}")
        blocks.append("\n".join(narration.narrate(view.board, _latest(sight), names)))
        if sheet := self.score_sheet(sight):
            review = Button("Review the game", Call("silk-review", addressed=True), "primary")
            blocks += [*score_blocks(sheet), Row([review])]
        else:
            blocks += _playing(sight)
        return Screen(blocks, SEATING.accent)

    def private_screen(self, sight: SilkRoadSight) -> Screen | None:
        view, blocks = sight.view, list[Block]()
        if thefts := sum(isinstance(x, e.Stole) and x.good is not None for x in sight.news):
            told = (status.theft(view, one, _escaped(sight)) for one in view.thefts[-thefts:])
            blocks.append("\n".join(told))
        if view.seat == view.board.turn and not view.scores:
            if view.board.phase not in ("name", "appoint"):  # the best choice depends on the hand
                blocks += [_holdings(view), *controls.unusual(view, sight.names)]
        elif view.seat is not None and _by_post(sight) and any(coming_roles(view.board, view.seat)):
            blocks += _orders(view)
        return Screen(blocks, SEATING.accent) if blocks else None

    def history(self, sight: SilkRoadSight) -> list[str]:
        return list(narration.narrate(sight.view.board, sight.news, _escaped(sight)))

    def summary(self, sight: SilkRoadSight) -> str:
        board = sight.view.board
        if sight.view.scores:
            return words.verdict(sight.view.scores, sight.names)
        city = board.pack.cities[board.city].name
        return f"{city}, {words.progress(board)}, {sight.names[board.turn]} to {TASKS[board.phase]}"

    def asked(self, sight: SilkRoadSight) -> str:
        board = sight.view.board
        if sight.view.scores:
            return super().asked(sight)
        city = escape(board.pack.cities[board.city].name)
        return f"In {city}, {_escaped(sight)[board.turn]} is to {TASKS[board.phase]}."

    def table(self, sight: SilkRoadSight) -> list[Block]:
        view, names = sight.view, _escaped(sight)
        held = status.hand(view, names) if view.hand else status.table(view.board, names)
        return [f"{self.asked(sight)}\n{held}", *([] if view.scores else _map(view.board))]

    def why(self, sight: SilkRoadSight) -> Why:
        lines = narration.narrate(sight.view.board, sight.news, _escaped(sight), _traders(sight))
        return Why(list(lines), [_topic(sight.view.board)])

    def score_sheet(self, sight: SilkRoadSight) -> ScoreSheet | None:
        return status.score_sheet(sight.view.scores, _titled(sight)) if sight.view.scores else None

    def panel(self, name: str, sight: SilkRoadSight) -> Screen | Form:
        if name in ("table", "score"):
            return super().panel(name, sight)
        return Screen(self._panel(name, sight), SEATING.accent)

    def _panel(self, name: str, sight: SilkRoadSight) -> list[Block]:
        view, board, names = sight.view, sight.view.board, _escaped(sight)
        to_move = view.seat == board.turn and not view.scores
        match name.split(":"):
            case ["hand"]:
                ask = [controls.question(board, names)] if to_move else []
                choose = controls.private(view, sight.names) if to_move else []
                order = Row([ORDER] if board.has_auctions_left and not _by_post(sight) else [])
                return [hand_scene(view), status.hand(view, names), *ask, *choose, order]
            case ["map"]:
                return _map(board)
            case ["road"]:
                return [status.road(board)]
            case ["orders"]:
                return _orders(view)
        require(not view.scores, "The game is over.")
        require(to_move, not_your_turn(board, sight.names))
        if name.startswith("swap:"):
            _, give, get = name.split(":")
            steps = controls.swap_step(view, give, get)
            return [_holdings(view), *steps]
        return [_holdings(view), *controls.private(view, sight.names)]


PRESENTER = SilkRoadPresenter()
