"""Looking for a message that Discord took just before a crash, so that it isn't sent again.

A nonce can't do this alone: Discord forgets it within minutes, and answers to presses have none.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord

from bot.client import Caravanserai
from cogs.core.ids import unpadded

SEARCHED = 500  # messages


def _ids(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        yield unpadded(getattr(component, "custom_id", None) or "")
        yield from _ids(getattr(component, "children", ()))


async def own_controls(
    bot: Caravanserai, channel: discord.abc.Messageable, since: float
) -> dict[str, int]:
    """The bot's component ids there, with their messages' ids. Empty if it may not look."""
    found: dict[str, int] = {}
    with suppress(discord.Forbidden):
        after = datetime.fromtimestamp(since, UTC)
        async for message in channel.history(limit=SEARCHED, after=after):
            if message.author == bot.user:
                found |= dict.fromkeys(_ids(message.components), message.id)
    return found
