"""Time zones, by IANA name."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from bot.when import places
from bot.when.durations import Ambiguous
from games.core.errors import Refusal
from games.core.typed import nearest


def _key(text: str) -> str:
    return " ".join(anyascii(text).casefold().replace("_", " ").split())


@cache
def names() -> list[str]:
    """The zones worth offering in a list."""
    cities = (name for name in available_timezones() if "/" in name)
    return ["UTC", *sorted(name for name in cities if not name.startswith("Etc/"))]


@cache
def _index() -> dict[str, str]:
    cities = {_key(name.rpartition("/")[2]): name for name in reversed(names())}
    whole = {_key(name): name for name in available_timezones() - {"localtime", "Factory"}}
    countries = {
        _key(Locale("en").territories.get(code, code)): zones[0]
        for code, zones in get_global("territory_zones").items()
        if len(zones) == 1 and zones[0] in names()
    }
    others = {word: name for name, words in places.NAMES.items() for word in words.split(", ")}
    return countries | cities | whole | others


def find_zone(text: str) -> str | None:
    """The IANA name for a zone, a large city, a country with one zone, or an offset."""
    key = _key(text)
    if key in places.AMBIGUOUS:
        raise Ambiguous(text, places.AMBIGUOUS[key])
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?", key):
        sign, hours, minutes = offset[1], int(offset[2]), offset[3] or "00"
        if minutes != "00":
            return places.OFFSETS.get(f"{sign}{hours}:{minutes}")
        # IANA's signs for these are the reverse of everybody else's.
        key = f"etc/gmt{'-' if sign == '+' else '+'}{hours}"
    return _index().get(key)


def read_zone(text: str) -> str:
    """The same, but an unknown one is refused with a hint."""
    if name := find_zone(text):
        return name
    near = nearest(_key(text), list(_index()), 80)
    hint = f"Did you mean {_index()[near]}?" if near else "Name a city, as in Europe/Paris."
    raise Refusal(f"“{text}” isn't a time zone that the bot knows. {hint}")


def spoken(name: str) -> str:
    """A zone as people write it."""
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", name)
    return f"UTC{-int(offset[1]):+}" if offset else name
