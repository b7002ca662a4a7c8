"""Silk Road's messages: what happened, the market, and then the next decision."""

from collections.abc import Iterator
from itertools import zip_longest

from games.core.errors import require
from games.core.score import ScoreSheet
from games.core.seats import titled
from games.silk_road import events as e
from games.silk_road.choices import open_choices
from games.silk_road.game import SEATING
from games.silk_road.state import Board, View
from games.silk_road.wording import TASKS, not_your_turn
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.score_sheet import score_blocks
from rendering.core.screen import UNDO, Block, Button, Call, Open, Row, Screen, Topic
from rendering.core.words import escape, small
from rendering.silk_road import controls, narration, status, words
from rendering.silk_road.hand_picture import hand_scene
from rendering.silk_road.map_picture import KEY, map_scene
from rendering.silk_road.market_picture import market_scene

Seen = Sight[View, e.Event]

ACCENT = SEATING.accent
HAND = Button("Hand", Open("hand", lasting=True))
MAP = Button("Map", Open("map", lasting=True))
ORDER = Button("Orders", Open("orders", lasting=True))
INTRODUCTION = (
    "**Buy in the east, and sell in the west.** At the end each silver and each cube scores 1, "
    "and the most of a good scores 2. Each round, bid to lead the caravan: the leader picks the "
    "road, and the first tile."
)


def _escaped(sight: Seen) -> list[str]:
    return [escape(name) for name in sight.names]


def _titled(sight: Seen) -> list[str]:
    return [titled(*seat) for seat in zip_longest(sight.names, sight.computers)]


def _traders(sight: Seen) -> list[int]:
    return [seat for seat, level in enumerate(sight.computers) if level]


def _topic(board: Board) -> str:
    if board.tile:
        return f"silk-road/{'trade' if board.tile.kind == 'swap' else board.tile.kind}"
    topics = {"bid": "auction", "settle": "auction", "travel": "leader", "over": "scoring"}
    return f"silk-road/{topics.get(board.phase, 'market')}"


def _playing(sight: Seen) -> Iterator[Block]:
    board, names = sight.view.board, _escaped(sight)
    if sight.recap or not all(isinstance(event, e.Took) for event in sight.news):
        yield market_scene(board, _titled(sight))
        yield small(controls.on_offer(board))
    yield controls.question(board, names)
    yield controls.public(board, sight.names)
    order = [ORDER] if board.has_auctions_left else []
    yield Row([HAND, MAP, *order, UNDO, Button("Rules", Topic(_topic(board)))])


def _your_move(sight: Seen) -> list[Block]:
    view = sight.view
    hint = [small(status.demand(view.board))] if view.board.phase == "use" else []
    return ["\n".join([status.purse(view), *hint]), *controls.private(view, sight.names)]


class SilkRoadPresenter(Presenter[View, e.Event]):
    on_a_table = False
    news_events = (e.Travelled,)
    quiet_panel = "orders"
    pictured_panels = ("hand", "map")

    def screen(self, sight: Seen) -> Screen:
        view, names = sight.view, _escaped(sight)
        blocks: list[Block] = []
        if any(isinstance(event, e.Began) for event in sight.news):
            pack = view.board.pack
            whose = " (our design, not the publisher's)" if pack.house else ""
            blocks += [
                INTRODUCTION,
                map_scene(view.board),
                small(f"{escape(pack.name)}{whose}. {KEY}"),
            ]
        blocks.append("\n".join(narration.narrate(view.board, sight.news, names, _traders(sight))))
        if sheet := self.score_sheet(sight):
            review = Button("Review the game", Call("silk-review", addressed=True), "primary")
            blocks += [*score_blocks(sheet), Row([review])]
        else:
            blocks += _playing(sight)
        return Screen(blocks, ACCENT)

    def private_screen(self, sight: Seen) -> Screen | None:
        view, blocks = sight.view, list[Block]()
        if thefts := sum(isinstance(x, e.Stole) and x.good is not None for x in sight.news):
            told = (status.theft(view, one, _escaped(sight)) for one in view.thefts[-thefts:])
            blocks.append("\n".join(told))
        if view.seat == view.board.turn:
            if open_choices(view.board) is None:
                blocks += _your_move(sight)
            elif view.board.phase in ("travel", "take", "use"):
                blocks.append(status.purse(view))  # the best choice depends on the hand
        return Screen(blocks, ACCENT) if blocks else None

    def history(self, sight: Seen) -> list[str]:
        return list(narration.narrate(sight.view.board, sight.news, _escaped(sight)))

    def summary(self, sight: Seen) -> str:
        board = sight.view.board
        if sight.view.scores:
            return words.verdict(sight.view.scores, sight.names)
        city = board.pack.cities[board.city].name
        return f"{city}, {words.progress(board)}, {sight.names[board.turn]} to {TASKS[board.phase]}"

    def why(self, sight: Seen) -> Why:
        lines = narration.narrate(sight.view.board, sight.news, _escaped(sight), _traders(sight))
        return Why(list(lines), [_topic(sight.view.board)])

    def score_sheet(self, sight: Seen) -> ScoreSheet | None:
        return status.score_sheet(sight.view.scores, _titled(sight)) if sight.view.scores else None

    def panel(self, name: str, sight: Seen) -> Screen:
        return Screen(self._panel(name, sight), ACCENT)

    def _panel(self, name: str, sight: Seen) -> list[Block]:
        view, board, names = sight.view, sight.view.board, _escaped(sight)
        to_move = view.seat == board.turn and not view.scores
        match name.split(":"):
            case ["hand"]:
                ask = [controls.question(board, names)] if to_move else []
                choose = controls.private(view, sight.names) if to_move else []
                return [hand_scene(view), status.hand(view, names), *ask, *choose]
            case ["map"]:
                as_text = Row([Button("As text", Open("road", lasting=True))])
                return [map_scene(board), small(KEY), status.table(board, names), as_text]
            case ["road"]:
                return [status.road(board)]
            case ["orders"]:
                return [status.purse(view), *controls.orders(view)]
        require(not view.scores, "The game is over.")
        require(to_move, not_your_turn(board, sight.names))
        if name.startswith("swap:"):
            _, give, get = name.split(":")
            steps = controls.swap_step(view, give, get)
            return [status.purse(view), small(status.demand(board)), *steps]
        return _your_move(sight)


PRESENTER = SilkRoadPresenter()
