"""Whether a game slows down, or holds up other games, when its log is many times the usual."""

from pathlib import Path
from statistics import median

from bot import catalogue
from bot.bench.event_loop import watching_the_loop
from bot.bench.players import Player, logged_in
from bot.bench.scripts import pressed, scripted, started
from bot.client import Caravanserai
from games.core.errors import Refusal
from games.core.game import Value
from games.core.record import MAX_ENTRIES
from games.core.timeline import Played, Timeline

COMMANDS = ("game status", "game history", "game export")


class Run(Value, frozen=True):
    entries: int
    ms: dict[str, float]  # the median move, and each command
    longest_stall_ms: float


class Lengths(Value, frozen=True):
    usual: Run
    long: Run
    growth: dict[str, float]  # long over usual


class LengthReport(Value, frozen=True):
    longest_stall_ms: float
    games: dict[str, Lengths]


async def _command_seconds(player: Player, name: str, **options: int) -> float:
    timed = await player.command(name, **options)
    if not timed.responses or any("⚠️".encode() in each for each in timed.responses):
        raise Refusal(f"/{name} was refused, so there is nothing to report.")
    return timed.done


async def _run(bot: Caravanserai, script: Timeline, times: int) -> Run:
    """The rules fix a game's length, so it is played almost to its end and taken back."""
    player = Player(bot)
    match = await started(player, script)
    almost = [entry for entry in script.log[:-1] if isinstance(entry, Played)]
    async with bot.matches.referee(match.id) as referee:
        for _ in range(min(times, MAX_ENTRIES // len(script.log)) - 1):
            await referee.play_for(almost)
            await referee.undo(player.id, 0)
        await referee.announced(match.place, 0)
    async with watching_the_loop(0.002) as lags:
        moves = [timed.done async for _, timed in pressed(player, referee.match, script)]
        seconds = {"move": median(moves)}
        for name in COMMANDS:
            seconds[name] = await _command_seconds(player, name, game=match.id)
        seconds["stats"] = await _command_seconds(player, "stats")
    return Run(
        referee.match.entries + len(moves),
        {name: round(each * 1000, 1) for name, each in seconds.items()},
        round(max(lags, default=0) * 1000, 1),
    )


async def bench_length(folder: Path, address: str, times: int) -> LengthReport:
    games = {}
    async with logged_in(folder / "length.db", address) as bot:
        for game_id in catalogue.games():
            script = scripted(1, game_id)
            cold = await _run(bot, script, 1)  # its times would flatter the long game's
            usual, long = await _run(bot, script, 1), await _run(bot, script, times)
            stall = max(cold.longest_stall_ms, usual.longest_stall_ms)
            growth = {name: round(ms / usual.ms[name], 1) for name, ms in long.ms.items()}
            games[game_id] = Lengths(Run(usual.entries, usual.ms, stall), long, growth)
    runs = (run for each in games.values() for run in (each.usual, each.long))
    return LengthReport(max(run.longest_stall_ms for run in runs), games)
