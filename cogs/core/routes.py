"""Marks a cog's method as the handler of the components and forms whose id has a route."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from discord.ext import commands

from bot.client import Caravanserai, Interaction

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Cog(commands.Cog):
    def __init__(self, bot: Caravanserai) -> None:
        self.bot = bot


def route(name: str) -> Callable[[Handler], Handler]:
    """The method gets the interaction, and the id's payload."""

    def mark(handler: Handler) -> Handler:
        handler.__dict__["route"] = name
        return handler

    return mark


def routes_of(cog: commands.Cog) -> dict[str, Callable[..., Any]]:
    members = vars(type(cog)).items()
    return {each.route: getattr(cog, name) for name, each in members if hasattr(each, "route")}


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
