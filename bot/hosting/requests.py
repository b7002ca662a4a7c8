"""Every interaction comes in here, to be counted against its sender's limits and waited for."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from time import perf_counter
from typing import Any

import discord

from bot.hosting.limits import Allowance, OverLimit
from bot.settings import Limits
from games.core.errors import Refusal

log = logging.getLogger(__name__)

# In a great rush. With many more, a round of the event loop outlasts a new press's 3 seconds.
MOVES_AT_ONCE = 100


def name_of(interaction: discord.Interaction[Any]) -> str:
    """The command or the kind of control, without the options or the move, which may be secret."""
    data: Any = interaction.data or {}
    if "custom_id" in data:
        return str(data["custom_id"].partition(":")[0])
    return f"/{interaction.command.qualified_name if interaction.command else data.get('name')}"


class Requests:
    """Knows the interactions in progress, for the limits, the metrics and a clean stop."""

    def __init__(self, limits: Limits, now: Callable[[], float]) -> None:
        self.closing = False
        self.in_progress: set[asyncio.Task[Any]] = set()
        self.queue = asyncio.Semaphore(MOVES_AT_ONCE)
        self.refused: Counter[str] = Counter()
        self.on_done: Callable[[str, float], None] = lambda kind, seconds: None
        self._requests = Allowance("commands and presses", limits.requests_per_hour, now)
        # Each key press asks for suggestions, which must not use up a person's moves.
        self._suggestions = Allowance("suggestions", limits.requests_per_hour, now)
        self._imports = Allowance("uploads", limits.imports_per_hour, now)

    def admit(self, interaction: discord.Interaction[Any]) -> None:
        """Count an interaction, or refuse it. Call it from the task that will do the work."""
        task, began = asyncio.current_task(), perf_counter()
        assert task is not None

        def leave(task: asyncio.Task[Any]) -> None:
            self.in_progress.discard(task)
            seconds = perf_counter() - began
            self.on_done(interaction.type.name, seconds)
            log.debug("%s took %.0f ms", name_of(interaction), seconds * 1000)

        self.in_progress.add(task)
        task.add_done_callback(leave)
        if self.closing:
            self.refused["stopping"] += 1
            raise Refusal(
                "The bot is restarting, so that did nothing. Your games are safe, and their "
                "buttons will still work. Try again in a minute."
            )
        try:
            self._spend(interaction)
        except OverLimit:
            self.refused["limit"] += 1
            raise

    def _spend(self, interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data or {}
        if interaction.type is discord.InteractionType.autocomplete:
            self._suggestions.spend(interaction.user.id)
            return
        self._requests.spend(interaction.user.id)
        if data.get("resolved", {}).get("attachments"):
            self._imports.spend(interaction.user.id)
