"""Many players at once, each pressing again as soon as they are answered."""

import asyncio
import time
from pathlib import Path
from statistics import quantiles
from typing import Any

from bot import catalogue
from bot.bench.event_loop import watching_the_loop
from bot.bench.players import Player, Timed, logged_in
from bot.bench.scripts import scripted, store_open_games
from bot.matches.computers import rehearse
from bot.store import matches
from bot.store.matches import Match, Seat
from games.core.game import Value
from games.core.timeline import Played
from games.silk_road.choices import choices

TRADER_SHARE = 10  # one player in so many sits with computer players
LEVEL = "hard"  # the one that thinks longest


class Spread(Value, frozen=True):
    p50: float
    p99: float
    max: float


class LoadReport(Value, frozen=True):
    open_games: int
    players: int
    moves: int
    lost_moves: int
    late_first_responses: int  # over Discord's 3 seconds
    trader_moves: int
    moves_a_second: float  # until the last solo player has finished
    first_response_ms: Spread
    answer_ms: Spread
    answer_with_traders_ms: Spread
    event_loop_lag_ms: Spread


def _spread(seconds: list[float]) -> Spread:
    cuts = quantiles(seconds * 2, n=100, method="inclusive")  # doubled, as one value is too few
    return Spread(*(round(each * 1000, 1) for each in (cuts[49], cuts[98], max(seconds))))


class _Table:
    def __init__(self, player: Player, match: Match, script: list[Any]) -> None:
        self.player, self.match, self.script = player, match, script
        self.pressed: list[Any] = []
        self.timings: list[Timed] = []
        self.finished_at = 0.0

    async def _next(self) -> tuple[int, Any]:
        if self.script:
            return len(self.pressed), self.script[len(self.pressed)]
        match = await self.player.bot.db.read(matches.load, self.match.id) or self.match
        if match.computers_due:  # the last answer came too late for Discord, so they ask again
            await self.player.open(match)
            return await self._next()
        return match.position, choices(await self.player.bot.matches.read_only(match).view(0))[0]

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            position, move = await self._next()
            self.pressed.append(move)
            self.timings.append(await self.player.play(self.match.id, position, move))
        self.finished_at = time.perf_counter()

    async def audit(self) -> tuple[int, int]:
        """Presses that aren't both in the log and announced, and the traders' moves."""
        async with self.player.bot.matches.referee(self.match.id) as referee:
            log = [each for each in (await referee.timeline()).log if isinstance(each, Played)]
        own = [each.move for each in log if each.seat == 0]
        kept = zip(self.pressed, own, self.timings, strict=False)
        good = sum(pressed == logged and timed.announced for pressed, logged, timed in kept)
        return max(len(self.pressed), len(own)) - good, len(log) - len(own)


async def _seat(player: Player, number: int) -> _Table:
    start = player.bot.matches.start
    if number % TRADER_SHARE:
        script = scripted(number)
        moves = [step.move for step in script.steps[1:]]
        match = await start(
            script.game.id, script.options, player.place, [player.seat], seed=number
        )
    else:
        game = catalogue.game("silk-road")
        assert game.seating is not None
        levels = [LEVEL] * (game.seating.fewest - 1)
        seats = [player.seat, *(Seat(None, f"Trader {n}", each) for n, each in enumerate(levels))]
        moves, options = [], game.seating.options([None, *levels])
        match = await start(game.id, options, player.place, seats, seed=number)
    await player.open(match)
    return _Table(player, match, moves)


async def bench_load(
    folder: Path, address: str, open_games: int, players: int, moves: int
) -> LoadReport:
    await store_open_games(folder / "load.db", max(0, open_games - players))
    async with logged_in(folder / "load.db", address) as bot:
        await bot.matches.computers.think(rehearse)  # as `caravan run` does when it starts
        tables = [await _seat(Player(bot), number) for number in range(players)]
        async with watching_the_loop(0.02) as lags:
            start = time.perf_counter()
            await asyncio.gather(*(table.play(moves) for table in tables))
        audits = [await table.audit() for table in tables]
    solo = [table for table in tables if table.script]
    firsts = [each.first_response for table in tables for each in table.timings]
    seconds = max(table.finished_at for table in solo) - start
    return LoadReport(
        open_games=max(open_games, players),
        players=players,
        moves=len(firsts),
        lost_moves=sum(lost for lost, _ in audits),
        late_first_responses=sum(each > 3 for each in firsts),
        trader_moves=sum(traders for _, traders in audits),
        moves_a_second=round(len(solo) * moves / seconds, 1),
        first_response_ms=_spread(firsts),
        answer_ms=_spread([each.done for table in solo for each in table.timings]),
        answer_with_traders_ms=_spread(
            [each.done for table in tables if not table.script for each in table.timings]
        ),
        event_loop_lag_ms=_spread(lags or [0.0]),
    )
