"""Silk Road, as the engine sees it."""

from collections.abc import Sequence
from statistics import median
from typing import cast

import msgspec

from games.core.game import Game, Plain, Result
from games.core.seats import ComputerScript, Seating
from games.silk_road import by_post, events, rules, typed
from games.silk_road.contest import SilkRoadContest
from games.silk_road.events import Began, Dealt, Ended, Event, OrderFollowed, Stole, Summoned
from games.silk_road.moves import Move, Order
from games.silk_road.pack import Pack, check_pack
from games.silk_road.scoring import scores, winners
from games.silk_road.setup import MAX_SEATS, MIN_SEATS, setup
from games.silk_road.state import LEVELS, Options, Orders, State, View
from games.silk_road.traders.levels import BASELINES, Player, decide

SEATING = Seating(
    MIN_SEATS,
    MAX_SEATS,
    options=lambda levels: msgspec.convert({"seats": [x or "person" for x in levels]}, Options),
    about="No box is needed: the bot runs it all.",
    waits=by_post.waits,
    accent=0xE47E28,
    noun="trader",
    names=("Nanai", "Wirkak", "Miwnay", "Shapur", "Maniakh", "Roxana"),
    descriptions={
        "easy": "Looks one step ahead, and makes mistakes",
        "normal": "Looks a market or two ahead",
        "hard": "Remembers who holds what, and searches further",
        "expert": "The strongest: it learned by playing itself",
    },
    filler="normal",
    baselines=BASELINES,
    lineup=("hard", "greedy", "greedy", "greedy"),
    starter=lambda state: state.board.auctioneer,
)


class SilkRoad(Game[Options, Pack, State, Move, Event, View]):
    id = "silk-road"
    title = "Silk Road"
    command = "silkroad start"
    lasting_moves = (Order,)
    levels = computer_levels = LEVELS
    contest = SilkRoadContest()
    seating = SEATING
    options_type = Options
    pack_type = Pack
    state_type = State
    move_type = Move

    setup = staticmethod(setup)
    check_pack = staticmethod(check_pack)
    seen = staticmethod(events.seen)
    exported_log = staticmethod(by_post.without_orders)
    offers = staticmethod(typed.offers)

    def apply(self, state: State, move: Move, seat: int = 0) -> tuple[State, tuple[Event, ...]]:
        return rules.apply(state, move, seat)

    def view(self, state: State, viewer: int | None) -> View:
        final = scores(state.hands) if state.board.phase == "over" else ()
        if viewer is None:
            return View(state.board, scores=final)
        thefts = tuple(theft for theft in state.thefts if viewer in (theft.thief, theft.victim))
        return View(state.board, viewer, state.hands[viewer], state.orders[viewer], final, thefts)

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.board.phase == "over" else (state.board.turn,)

    def result(self, state: State) -> Result | None:
        if state.board.phase != "over":
            return None
        final = scores(state.hands)
        return Result(tuple(score.total for score in final), None, winners(final))

    def at_level(self, level: str) -> Options:
        return cast(Options, SEATING.options([None, level, level]))

    def script(self, options: Options, pack: Pack, seed: int) -> ComputerScript:
        levels = ["greedy" if who == "person" else who for who in options.seats]
        return ComputerScript(self, levels, seed)

    def seats(self, options: Options) -> int:
        return len(options.seats)

    def reveals(self, event: Event) -> bool:
        """Showing one's own cubes in a sale doesn't count, since the mover learns nothing."""
        return isinstance(event, Began | Dealt | Stole | Summoned | OrderFollowed | Ended)

    def think(self, level: str, view: View, history: Sequence[Event], seed: int) -> Move:
        return decide(cast(Player, level), view, history, seed)

    def parting(self, view: View) -> Sequence[Move]:
        """An order left after the last auction began can't be cancelled, but never acts."""
        return [Order("cancel")] if view.board.has_auctions_left and view.orders != Orders() else []

    def difficulty(self, options: Options, state: State) -> str:
        levels = [level for level in LEVELS if level in options.seats]
        return "people" if options.seats.count("person") > 1 else "+".join(levels)

    def figures(self, games: Sequence[Sequence[Event]]) -> Plain:
        ends = [event for game in games for event in game if isinstance(event, Ended)]
        best = [max(score.total for score in end.scores) for end in ends]
        return {"median_winning_score": median(best) if best else None}


GAME = SilkRoad()
