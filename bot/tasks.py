"""Two pieces of one answer's work, done at the same time."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager


@asynccontextmanager
async def alongside(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """Do `work` while the block waits. Unlike in a TaskGroup, it ends even if the block fails."""
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        await task
