"""Stopping on a signal, once the moves in flight have been answered."""

import asyncio
import logging
import signal
from collections.abc import Awaitable
from typing import Any

from bot.client import Caravanserai

log = logging.getLogger(__name__)

# Less than the 30 seconds that the Compose file and the unit allow before they kill.
GRACE = 20.0


class Stop:
    """The first Ctrl+C or SIGTERM asks to stop, and the second not to wait."""

    def __init__(self) -> None:
        self._asked, self._hurry = asyncio.Event(), False
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            try:
                loop.add_signal_handler(number, self._heard)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(self._heard))

    def _heard(self) -> None:
        self._hurry = self._asked.is_set()
        self._asked.set()

    async def or_end_of(self, work: Awaitable[Any]) -> None:
        """Wait for a signal, or for the work to end. Its error is raised here."""
        asked = asyncio.ensure_future(self._asked.wait())
        done, _ = await asyncio.wait(
            [asked, asyncio.ensure_future(work)], return_when=asyncio.FIRST_COMPLETED
        )
        asked.cancel()
        for each in done:
            each.result()

    async def drain(self, bot: Caravanserai) -> None:
        """Whatever is cut short is either not saved and not announced, or saved and owed."""
        bot.requests.closing = True
        log.info("Stopping, with %s requests in flight", len(bot.requests.in_progress))
        clock = asyncio.get_running_loop().time
        deadline = clock() + GRACE
        while bot.requests.in_progress or bot.matches.locks.busy:
            if self._hurry or clock() > deadline:
                log.warning("Not waiting any longer. Saved moves will be posted at the next start")
                for task in bot.requests.in_progress:
                    task.cancel()
                return
            await asyncio.sleep(0.02)
