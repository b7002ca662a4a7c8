"""The event loop and the garbage collector, set for a process that answers many people."""

import gc
import sys
from collections.abc import Coroutine
from typing import TypeVar

from bot.client import cog_modules

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # it sends an upload's many pieces in one system call

T = TypeVar("T")


def run_bot(main: Coroutine[None, None, T]) -> T:
    """As `asyncio.run`."""
    # By default the collector takes a tenth of a busy bot's time, mostly on code that stays.
    cog_modules()
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
    return run(main)
