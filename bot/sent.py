"""Messages that were sent in answer to an interaction, and can still be changed through it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import TTLCache

TOKEN_SECONDS = 14 * 60  # Discord allows 15


@dataclass(frozen=True)
class Sent:
    """Has the `id`, `fetch`, `edit` and `delete` of a `discord.PartialMessage`.

    It is the only way to reach a private message, or any message in a user install.
    """

    webhook: discord.Webhook
    id: int

    async def fetch(self) -> discord.Message:
        return await self.webhook.fetch_message(self.id)

    async def edit(self, **changes: Any) -> discord.Message:
        return await self.webhook.edit_message(self.id, **changes)

    async def delete(self) -> None:
        await self.webhook.delete_message(self.id)


class RecentMessages:
    """Only in memory, since a token is a secret. After a restart, the channel has to do."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.live: TTLCache[int, Sent] = TTLCache(4096, TOKEN_SECONDS, now)  # by match
        self.private: TTLCache[int, Sent] = TTLCache(1024, TOKEN_SECONDS, now)  # by message
        # By match and person: their latest private panel, and their copy of the live message.
        self.copies: TTLCache[tuple[int, int], Sent] = TTLCache(4096, TOKEN_SECONDS, now)
        self.panels: TTLCache[tuple[int, int], Sent] = TTLCache(4096, TOKEN_SECONDS, now)
