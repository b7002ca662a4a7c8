"""Whether a turn slows down as the database fills, or as a game goes on."""

import time
from pathlib import Path
from statistics import median

from bot.bench.players import Player, logged_in
from bot.bench.scripts import played, scripted, store_open_games
from bot.bench.turn import is_automa_turn
from games.core.game import Value

FEW = 100
_PASSES = 3


class GrowthReport(Value, frozen=True):
    ratio: float
    stored: int
    turn_ms_few: float
    turn_ms_many: float
    late_over_early: float  # round 5 over round 1
    start_up_ms_few: float
    start_up_ms_many: float
    kib_a_game: float


async def _start_and_play(
    database: Path, address: str, games: int
) -> tuple[float, list[tuple[int, float]]]:
    """Start the bot and play: the start-up time, and the round and time of each automa turn."""
    turns, start = [], time.perf_counter()
    async with logged_in(database, address) as bot:
        start_up, player = time.perf_counter() - start, Player(bot)
        for seed in range(games):
            async for step, timed in played(player, scripted(seed)):
                if is_automa_turn(step):
                    turns.append((step.state.round, timed.done))
    return start_up, turns


async def bench_growth(folder: Path, address: str, stored: int, games: int) -> GrowthReport:
    few, many = folder / "few.db", folder / "many.db"
    await store_open_games(few, FEW)
    await store_open_games(many, stored)
    size = many.stat().st_size
    await _start_and_play(folder / "warm-up.db", address, games)
    # The same games on each side, in turn, so that a busy spell falls on both.
    runs = [
        (path, await _start_and_play(path, address, games))
        for _ in range(_PASSES)
        for path in (few, many)
    ]

    def turn_ms(database: Path, rounds: range = range(1, 6)) -> float:
        turns = (turn for path, (_, turns) in runs if path == database for turn in turns)
        return 1000 * median(seconds for number, seconds in turns if number in rounds)

    def start_up_ms(database: Path) -> float:
        return 1000 * median(seconds for path, (seconds, _) in runs if path == database)

    return GrowthReport(
        ratio=round(turn_ms(many) / turn_ms(few), 2),
        stored=stored,
        turn_ms_few=round(turn_ms(few), 2),
        turn_ms_many=round(turn_ms(many), 2),
        late_over_early=round(turn_ms(many, range(5, 6)) / turn_ms(many, range(1, 2)), 2),
        start_up_ms_few=round(start_up_ms(few)),
        start_up_ms_many=round(start_up_ms(many)),
        kib_a_game=round(size / stored / 1024, 1),
    )
