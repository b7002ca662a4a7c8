"""Hands discord.py a message's components as ready JSON."""

from functools import cache
from typing import Any

import discord

Component = dict[str, Any]


@cache
def _stopped() -> discord.ui.LayoutView:
    view = discord.ui.LayoutView(timeout=None)
    view.stop()  # the router hears every press by its id; a live view would be kept
    return view


class View(discord.ui.LayoutView):
    """The `view` of any of discord.py's calls that send or edit a message."""

    def __init__(self, components: list[Component]) -> None:
        vars(self).update(vars(_stopped()))  # a new one would ask the system for a random id
        self._components = components

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        row = discord.ComponentType.action_row.value
        return any(each["type"] != row for each in self._components)
