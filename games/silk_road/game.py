"""Silk Road, as the engine sees it."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import Any, cast

from games.core.chance import MAX_SEED, below
from games.core.game import Game, Problem, Result
from games.silk_road import events, rules, scoring
from games.silk_road.choices import choices
from games.silk_road.contest import CONTEST
from games.silk_road.events import Ended, Event
from games.silk_road.moves import Move, Order
from games.silk_road.pack import Pack, check_pack
from games.silk_road.setup import setup
from games.silk_road.state import LEVELS, Options, Orders, State, View
from games.silk_road.traders.levels import Player, decide


class Traders:
    """A computer player in every seat, each with its own memory of the game."""

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self.players, self.seed = players, seed
        self.histories = defaultdict[int, list[Event]](list)

    def move(self, seat: int, view: View, news: Sequence[Event]) -> Move:
        history = self.histories[seat]
        history += news
        seed = below(MAX_SEED, self.seed, f"trader {seat}", len(history))
        return decide(self.players[seat], view, history, seed)


class SilkRoad(Game[Options, Pack, State, Move, Event, View]):
    id = "silk-road"
    title = "Silk Road"
    command = "silkroad start"
    computer_levels = LEVELS
    contest = CONTEST
    options_type = Options
    pack_type = Pack
    state_type = State
    move_type = Move

    def setup(self, options: Options, pack: Pack, seed: int) -> tuple[State, tuple[Event, ...]]:
        return setup(options, pack, seed)

    def apply(self, state: State, move: Move, seat: int = 0) -> tuple[State, tuple[Event, ...]]:
        return rules.apply(state, move, seat)

    def view(self, state: State, viewer: int | None) -> View:
        return rules.view(state, viewer)

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.board.phase == "over" else (state.board.turn,)

    def result(self, state: State) -> Result | None:
        if state.board.phase != "over":
            return None
        final = scoring.scores(state.hands)
        return Result(tuple(score.total for score in final), None, scoring.winners(final))

    def check_pack(self, pack: Pack) -> list[Problem]:
        return check_pack(pack)

    def script(self, options: Options, pack: Pack, seed: int) -> Traders:
        return Traders(["greedy" if who == "person" else who for who in options.seats], seed)

    def seats(self, options: Options) -> int:
        return len(options.seats)

    def seen(self, event: Event, viewer: int | None) -> Event | None:
        return events.seen(event, viewer)

    def reveals(self, event: Event) -> bool:
        return events.reveals(event)

    def think(self, level: str, view: View, history: Sequence[Event], seed: int) -> Move:
        return decide(cast(Player, level), view, history, seed)

    def fallback(self, view: View) -> Move:
        return choices(view)[0]

    def parting(self, view: View) -> Sequence[Move]:
        """An order left after the last auction began can't be cancelled, but never acts."""
        auctions = not view.board.pack.is_last_market(view.board.city)
        return [Order("cancel")] if auctions and view.orders != Orders() else []

    def difficulty(self, options: Options, state: State) -> str:
        levels = [level for level in LEVELS if level in options.seats]
        return "people" if options.seats.count("person") > 1 else "+".join(levels)

    def figures(self, games: Sequence[Sequence[Event]]) -> dict[str, Any]:
        ends = [event for game in games for event in game if isinstance(event, Ended)]
        best = [max(score.total for score in end.scores) for end in ends]
        return {"median_winning_score": median(best) if best else None}


GAME = SilkRoad()
