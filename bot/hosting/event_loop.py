"""Python's garbage collector, set for a process that answers many people on one event loop."""

import gc

from bot.client import cog_modules


def collect_less() -> None:
    """By default it takes a tenth of a busy bot's time, mostly on code that is never freed."""
    cog_modules()
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
