"""The process's memory over a long run of all the games."""

import re
from itertools import count, cycle
from pathlib import Path

from bot import catalogue
from bot.bench.players import Player, logged_in
from bot.bench.scripts import played, scripted
from games.core.errors import Refusal
from games.core.game import Value

_STATUS = Path("/proc/self/status")
_SAMPLES = 10


class MemoryReport(Value, frozen=True):
    moves: int
    peak_mib: float
    resident_mib: dict[int, float]  # by the moves made so far


def _mib(field: str) -> float:
    if not _STATUS.exists():
        raise Refusal("This benchmark reads /proc, so it runs on Linux only.")
    return round(int(re.findall(rf"{field}:\s*(\d+)", _STATUS.read_text())[0]) / 1024, 1)


async def bench_memory(folder: Path, address: str, moves: int) -> MemoryReport:
    made, samples = 0, {0: _mib("VmRSS")}
    async with logged_in(folder / "memory.db", address) as bot:
        for seed, game_id in zip(count(), cycle(catalogue.games())):
            made += len([each async for each in played(Player(bot), scripted(seed, game_id))])
            if made >= moves * len(samples) / _SAMPLES:
                samples[made] = _mib("VmRSS")
            if made >= moves:
                break
    return MemoryReport(made, _mib("VmHWM"), samples)
