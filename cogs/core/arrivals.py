"""Looking for a message that Discord took just before a crash, so that it isn't sent again.

A nonce can't do this alone: Discord forgets it within minutes, and answers to presses have none.
"""

from collections.abc import Iterable, Iterator, Sequence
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


async def find_message(
    bot: Caravanserai, channel: discord.abc.Messageable, since: float, marks: Sequence[str]
) -> int | None:
    """The bot's message with the last of some component ids, if all of them were posted."""
    found: dict[str, int] = {}
    with suppress(discord.Forbidden):  # without Read Message History, twice is better than never
        after = datetime.fromtimestamp(since, UTC)
        async for message in channel.history(limit=SEARCHED, after=after):
            if message.author == bot.user:
                found |= dict.fromkeys(_ids(message.components), message.id)
    return found[marks[-1]] if marks and set(marks) <= set(found) else None
