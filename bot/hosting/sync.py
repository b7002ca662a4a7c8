"""Registering the slash commands, when Discord's differ from ours."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord.ext import commands

log = logging.getLogger(__name__)

# What a command means. Discord adds other keys, and leaves out those that have their default.
_MEANING = (
    "type name description required autocomplete nsfw value min_value max_value min_length "
    "max_length"
)
_SETS = ("contexts", "integration_types", "channel_types")


def _comparable(part: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: part.get(key) for key in _MEANING.split()}
    kept |= {key: bool(kept[key]) for key in ("required", "autocomplete", "nsfw")}
    kept |= {key: sorted(part.get(key) or ()) for key in _SETS}
    kept |= {key: list(map(_comparable, part.get(key) or ())) for key in ("options", "choices")}
    needs = part.get("default_member_permissions")
    return kept | {"description": kept["description"] or "", "needs": str(needs)}


def differ(ours: Iterable[Mapping[str, Any]], theirs: Iterable[Mapping[str, Any]]) -> bool:
    """Whether two lists of commands mean different things."""

    def by_name(listed: Iterable[Mapping[str, Any]]) -> dict[tuple[int, str], dict[str, Any]]:
        return {(each["type"], each["name"]): _comparable(each) for each in listed}

    return by_name(ours) != by_name(theirs)


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    """Asks Discord, since one database may meet another application, or a new simulator."""
    assert bot.application_id is not None
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    if differ(ours, await bot.http.get_global_commands(bot.application_id)):
        await bot.tree.sync()
        log.info("Registered %s commands with Discord", len(ours))
