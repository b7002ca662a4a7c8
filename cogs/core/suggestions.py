"""The choices that autocomplete offers, within Discord's limits."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from discord.app_commands import Choice

from bot.client import Interaction
from rendering.core.words import clipped

T = TypeVar("T", str, int)
Autocomplete = Callable[[Interaction, str], Coroutine[None, None, list[Choice[Any]]]]


def suggest(options: Iterable[tuple[str, T]], typed: str = "") -> list[Choice[T]]:
    """The (label, value) pairs whose label has every word typed so far, prefixes first."""
    words = typed.casefold().split()
    fitting = [each for each in options if all(word in each[0].casefold() for word in words)]
    fitting.sort(key=lambda each: not each[0].casefold().startswith(" ".join(words)))
    return [
        Choice(name=clipped(label, 100), value=value)
        for label, value in fitting
        if len(str(value)) <= 100
    ][:25]


def suggest_texts(texts: Iterable[str], typed: str = "") -> list[Choice[str]]:
    """The same, for values that are their own labels."""
    return suggest(((text, text) for text in texts), typed)
