"""How long the event loop keeps a task waiting."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


@asynccontextmanager
async def watching_the_loop(tick: float) -> AsyncIterator[list[float]]:
    """A list that fills with the seconds by which each sleep of `tick` seconds overran."""
    lags: list[float] = []

    async def watch() -> None:
        while True:
            before = time.perf_counter()
            await asyncio.sleep(tick)
            lags.append(max(0, time.perf_counter() - before - tick))

    watching = asyncio.create_task(watch())
    try:
        yield lags
    finally:
        watching.cancel()
