"""Time zones, by IANA name."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

from games.core.errors import Refusal
from games.core.typed import nearest
from rendering.core.words import listed

# Somebody who says "EST" in July means New York's clock, not a fixed offset.
_COMMON = {
    word: name
    for words, name in (
        ("utc gmt z", "UTC"),
        ("est edt et eastern", "America/New_York"),
        ("cdt ct central", "America/Chicago"),
        ("mst mdt mt mountain", "America/Denver"),
        ("pst pdt pt pacific", "America/Los_Angeles"),
        ("bst uk", "Europe/London"),
        ("cet cest", "Europe/Paris"),
        ("eet eest", "Europe/Athens"),
        ("aest aedt", "Australia/Sydney"),
        ("nzst nzdt", "Pacific/Auckland"),
        ("jst", "Asia/Tokyo"),
        ("india", "Asia/Kolkata"),
        ("beijing china", "Asia/Shanghai"),
    )
    for word in words.split()
}
_AMBIGUOUS = {
    "cst": ("America/Chicago", "Asia/Shanghai"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
}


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
    return cities | whole | _COMMON


def find_zone(text: str) -> str | None:
    key = _key(text)
    if key in _AMBIGUOUS:
        raise Refusal(f"“{text}” could be {listed(_AMBIGUOUS[key], 'or')}. Name one of those.")
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]) ?(\d\d?)(?::?00)?", key):
        # IANA's signs for these are the reverse of everybody else's.
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    return _index().get(key)


def read_zone(text: str) -> str:
    if name := find_zone(text):
        return name
    near = nearest(_key(text), list(_index()), 80)
    hint = f"Did you mean {_index()[near]}?" if near else "Name a city, as in Europe/Paris."
    raise Refusal(f"“{text}” isn't a time zone that the bot knows. {hint}")


def spoken(name: str) -> str:
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", name)
    return f"UTC{-int(offset[1]):+}" if offset else name
