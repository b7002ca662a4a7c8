"""The event loop and the garbage collector, set for a process that answers many people."""

import gc
import sys
from collections.abc import Coroutine
from typing import TypeVar

from bot import catalogue
from bot.client import cog_modules
from rendering.core.words import counted

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # it sends an upload's many pieces in one system call

T = TypeVar("T")


def _load_everything() -> None:
    """What a first move would otherwise load, while everybody else's waits."""
    cog_modules()
    for game_id in catalogue.games():
        catalogue.presenter(game_id)
        catalogue.builtin_pack(game_id)
    counted(1, "word")  # Babel's data


def run_bot(main: Coroutine[None, None, T]) -> T:
    """As `asyncio.run`."""
    _load_everything()
    # By default the collector takes a tenth of a busy bot's time, mostly on code that stays.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 2)  # the second keeps each pause short
    return run(main)
