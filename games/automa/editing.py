"""Changing a definition's TOML from forms. Whatever a form doesn't show stays as it was written."""

import re
from collections.abc import Mapping

from msgspec import json

from games.automa.source import Source
from games.automa.values import read_cell, span

_LOOSE_KEY = re.compile(r"(?m)^ *+(\w[\w ]{0,39}?) ?[:=]")


def _key(found: re.Match[str]) -> str:
    return f"{found[1]} =" if found[1].isascii() and " " not in found[1] else f'"{found[1]}" ='


def _toml(value: str | int | list[str]) -> str:
    """JSON's texts, numbers and lists are TOML's too, but steps read best in triple quotes."""
    if isinstance(value, str) and "\n" in value:
        lines = (json.encode(line).decode()[1:-1] for line in value.expandtabs(4).split("\n"))
        return '"""\n' + re.sub(r'(?<![\\"])\\"(?!\\")', '"', "\n".join(lines)) + '\n"""'
    return json.format(json.encode(value), indent=0).decode()


def with_keys(text: str, values: Mapping[str, str | int | list[str]]) -> str:
    """The text with some top-level keys given new values. An empty one removes its key."""
    for key, value in values.items():
        source = Source(text)
        lines = [] if value in ("", []) else [f"{key} = {_toml(value)}"]
        place = source.extent(key) or slice(source.end_of_keys, source.end_of_keys)
        text = "\n".join([*source.lines[: place.start], *lines, *source.lines[place.stop :]])
    return text.strip() + "\n"


def section(text: str, heading: str) -> str:
    """The lines under a heading such as [counters]."""
    source = Source(text)
    place = source.extent(heading)
    lines = source.lines[place] if place else []
    return "\n".join(lines[1:]).strip() if lines and lines[0].lstrip().startswith("[") else ""


def with_section(text: str, heading: str, body: str) -> str:
    """The text with other lines under a heading."""
    if body.strip() == section(text, heading):
        return text
    source = Source(text)
    place = source.extent(heading) or slice(len(source.lines), None)
    # As people type them, "Gold: 2" and "dice sum = 0" need mending. Steps in quotes don't.
    mended = body if '"""' in body else _LOOSE_KEY.sub(_key, body)
    lines = [f"[{heading}]", mended.strip()] if body.strip() else []
    after = source.lines[place.stop :] if place.stop else []
    return "\n".join([*source.lines[: place.start], *lines, *after]).strip() + "\n"


def count(text: str) -> str | int:
    """A number if it is one, and otherwise the words, such as "any"."""
    return number if type(number := read_cell(text)) is int else text.strip()


def value_of(key: str, text: str) -> str | int | list[str]:
    """What was typed in a form's field for a key."""
    if key in ("levels", "piles") and not span(text):
        return [name.strip() for name in text.split(",") if name.strip()]
    return count(text.casefold()) if key in ("rounds", "turns") else text.replace("\r\n", "\n")


def simple(cards: str, each_turn: int, rounds: str) -> str:
    """The simplest automa. `cards` is their number, or their texts, one to a line."""
    listed = [line.strip() for line in cards.splitlines() if line.strip()]
    values: dict[str, str | int | list[str]] = {"game": "automa"}
    values["cards"] = count(cards) if len(listed) == 1 else "\n".join(listed)
    values["turn"] = "draw" if each_turn == 1 else f"draw {each_turn}"
    if rounds:
        values |= {"rounds": count(rounds.casefold()), "round_end": "reshuffle"}
    return with_keys("", values)
