"""Silk Road between computer players, many games at once, with the seats rotated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time

from bot.workers import Workers
from games.core.chance import MAX_SEED, below
from games.core.playout import play_out
from games.silk_road.events import Event
from games.silk_road.game import GAME, Traders
from games.silk_road.moves import Move
from games.silk_road.pack import Pack
from games.silk_road.state import Options, View
from games.silk_road.traders.levels import Player


@dataclass(frozen=True, slots=True)
class Outing:
    """One player's part in one game."""

    place: int  # how far to the left of the first auctioneer, who is 0
    win: float  # a shared win is split
    score: int
    decisions: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Standings:
    """Lists go by player, in the order given, except the one by place."""

    players: list[Player]
    games: int
    seed: int
    win_share: list[float]
    interval: list[tuple[float, float]]
    mean_score: list[float]
    seconds_per_decision: list[float]
    win_share_by_place: list[float]


class _TimedTraders(Traders):
    def __init__(self, players: Sequence[Player], seed: int) -> None:
        super().__init__(players, seed)
        self.times: list[list[float]] = [[] for _ in players]

    def move(self, seat: int, view: View, news: Sequence[Event]) -> Move:
        start = process_time()
        move = super().move(seat, view, news)
        self.times[seat].append(process_time() - start)
        return move


def play_game(players: Sequence[Player], pack: Pack, seed: int, number: int) -> list[Outing]:
    """Each game has its own deal, so that the games are independent, as the intervals assume."""
    size = len(players)
    seats = [(player + number) % size for player in range(size)]
    seated = [players[seats.index(seat)] for seat in range(size)]
    traders = _TimedTraders(seated, below(MAX_SEED, seed, "arena traders", number))
    deal = below(MAX_SEED, seed, "arena deal", number)
    options = Options(tuple("person" for _ in players))
    timeline = play_out(GAME, options, pack, deal, traders)
    result, first = timeline.result, timeline.steps[0].state.board.auctioneer
    assert result
    return [
        Outing(
            place=(seat - first) % size,
            win=(seat in result.winners) / len(result.winners),
            score=result.scores[seat],
            decisions=len(traders.times[seat]),
            seconds=sum(traders.times[seat]),
        )
        for seat in seats
    ]


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval, which stays sensible near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = share + z * z / (2 * games)
    half = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)


def run_arena(
    players: Sequence[Player],
    pack: Pack,
    games: int,
    seed: int,
    jobs: int | None = None,
    played: Callable[[], object] = lambda: None,
) -> Standings:
    tables = []
    pool = Workers(jobs)
    try:
        for table in pool.map(partial(play_game, players, pack, seed), range(games)):
            tables.append(table)
            played()
    finally:
        pool.shutdown(cancel_futures=True)
    by_player = list(zip(*tables, strict=True))
    shares = [fmean(outing.win for outing in outings) for outings in by_player]
    return Standings(
        players=list(players),
        games=games,
        seed=seed,
        win_share=shares,
        interval=[wilson(share, games) for share in shares],
        mean_score=[fmean(outing.score for outing in outings) for outings in by_player],
        seconds_per_decision=[
            sum(o.seconds for o in outings) / sum(o.decisions for o in outings)
            for outings in by_player
        ],
        win_share_by_place=[
            fmean(outing.win for table in tables for outing in table if outing.place == place)
            for place in range(len(players))
        ],
    )
