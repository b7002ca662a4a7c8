"""Marks a cog's method as the handler of a route's components and forms, or of a kind of timer."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.client import Caravanserai, Interaction

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Cog(commands.Cog):
    """The base of all our cogs."""

    def __init__(self, bot: Caravanserai) -> None:
        self.bot = bot


def _marking(mark: str, name: str) -> Callable[[Handler], Handler]:
    def marked(handler: Handler) -> Handler:
        handler.__dict__[mark] = name
        return handler

    return marked


def route(name: str) -> Callable[[Handler], Handler]:
    """The method gets the interaction, and the id's payload."""
    return _marking("route", name)


def timer(kind: str) -> Callable[[Handler], Handler]:
    """The method gets each `Timer` of the kind when it is due, and again later if it raises."""
    return _marking("timer", kind)


def handlers_of(bot: Caravanserai, mark: str) -> dict[str, Callable[..., Any]]:
    """The marked methods of every cog, by route or by kind of timer."""
    return {
        getattr(member, mark): getattr(cog, name)
        for cog in bot.cogs.values()
        for name, member in vars(type(cog)).items()
        if hasattr(member, mark)
    }


def chosen(interaction: Interaction) -> list[str]:
    """What was picked from a list."""
    data: Any = interaction.data
    return list(data.get("values", ()))


def _inputs(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for each in components:
        yield from _inputs(each.get("components", []))
        yield each.get("component", each)


def typed(interaction: Interaction) -> dict[str, str]:
    """A submitted form's text, by field, without the fields that were left empty."""
    data: Any = interaction.data
    texts = ((box.get("custom_id", ""), box.get("value")) for box in _inputs(data["components"]))
    return {name: text.strip() for name, text in texts if isinstance(text, str) and text.strip()}


def uploaded(interaction: Interaction) -> list[discord.Attachment]:
    """A submitted form's files, in the order that they were picked."""
    data: Any = interaction.data
    files = data.get("resolved", {}).get("attachments", {})
    picked = (each for box in _inputs(data["components"]) for each in box.get("values", ()))
    return [discord.Attachment(data=files[each], state=interaction._state) for each in picked]
