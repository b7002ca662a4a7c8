"""Many games between computer players, in parallel, with the seats rotated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import Any

from bot.workers import Workers
from games.core.chance import MAX_SEED, below
from games.core.errors import Refusal, require
from games.core.game import AnyGame
from games.core.playout import play_out
from games.core.seats import ComputerScript


@dataclass(frozen=True, slots=True)
class Performance:
    """One player's part in one game."""

    place: int  # how far to the left of the player who goes first
    win: float  # a shared win or a draw is split
    score: int
    decisions: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Standings:
    """Lists go by player, in the order given, except the one by place."""

    players: list[str]
    games: int
    seed: int
    win_share: list[float]
    interval: list[tuple[float, float]]
    mean_score: list[float]
    seconds_per_decision: list[float]
    win_share_by_place: list[float]


class _TimedScript(ComputerScript):
    def __init__(self, game: AnyGame, levels: Sequence[str], seed: int) -> None:
        super().__init__(game, levels, seed)
        self.times: list[list[float]] = [[] for _ in levels]

    def move(self, seat: int, view: Any, news: Sequence[Any]) -> Any:
        start = process_time()
        move = super().move(seat, view, news)
        self.times[seat].append(process_time() - start)
        return move


def lineup(game: AnyGame, text: str | None) -> list[str]:
    """The players named in some text, or else the game's usual ones."""
    seating = game.seating
    if seating is None or not game.computer_levels:
        raise Refusal(f"{game.title} has no computer players. Try caravan simulate.")
    known = (*seating.baselines, *game.computer_levels)
    if text is None:
        return list(seating.lineup or known[-1:] * seating.fewest)
    names = text.lower().replace(",", " ").split()
    for name in names:
        require(name in known, f"There is no player called {name}. Choose from {', '.join(known)}.")
    fits = seating.fewest <= len(names) <= seating.most
    require(fits, f"{game.title} seats {seating.size} players, not {len(names)}.")
    return names


def play_game(
    game: AnyGame, players: Sequence[str], pack: Any, seed: int, number: int
) -> list[Performance]:
    """Each game has its own deal, so that the games are independent, as the intervals assume."""
    assert game.seating
    size = len(players)
    seats = [(player + number) % size for player in range(size)]
    seated = [players[seats.index(seat)] for seat in range(size)]
    script = _TimedScript(game, seated, below(MAX_SEED, seed, "arena traders", number))
    deal = below(MAX_SEED, seed, "arena deal", number)
    timeline = play_out(game, game.seating.options([None] * size), pack, deal, script)
    result, first = timeline.result, game.seating.starter(timeline.steps[0].state)
    assert result
    return [
        Performance(
            place=(seat - first) % size,
            win=(seat in result.winners) / len(result.winners) if result.winners else 1 / size,
            score=result.scores[seat],
            decisions=len(script.times[seat]),
            seconds=sum(script.times[seat]),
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
    game: AnyGame,
    players: Sequence[str],
    pack: Any,
    games: int,
    seed: int,
    jobs: int | None = None,
    played: Callable[[], object] = lambda: None,
) -> Standings:
    """Play the games in `jobs` processes, calling `played` after each."""
    tables = []
    pool = Workers(jobs)
    try:
        for table in pool.map(partial(play_game, game, players, pack, seed), range(games)):
            tables.append(table)
            played()
    finally:
        pool.shutdown(cancel_futures=True)
    by_player = list(zip(*tables, strict=True))
    shares = [fmean(each.win for each in own) for own in by_player]
    return Standings(
        players=list(players),
        games=games,
        seed=seed,
        win_share=shares,
        interval=[wilson(share, games) for share in shares],
        mean_score=[fmean(each.score for each in own) for own in by_player],
        seconds_per_decision=[
            sum(o.seconds for o in own) / max(1, sum(o.decisions for o in own)) for own in by_player
        ],
        win_share_by_place=[
            fmean(each.win for table in tables for each in table if each.place == place)
            for place in range(len(players))
        ],
    )
