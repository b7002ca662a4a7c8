"""The map. Oases have no printed names, so ours only tell them apart."""

import re
from collections.abc import Sequence
from functools import cache

from games.core.errors import IllegalMove
from games.core.typed import words_of

VENICE = "Venice"
BEIJING = "Beijing"
BIG_CITIES = ("Moscow", "Karakorum", "Samarcanda", "Lan-Zhou", "Alexandria", "Karachi", "Sumatra")
TOWNS = ("Anxi", "Kashgar", "Xian", "Ormuz", "Adana", "Kochi")
PLACES = tuple(sorted((*BIG_CITIES, *TOWNS, BEIJING)))  # where a trading post can stand
STANDARD_VP_TOWN, STANDARD_COPY_TOWN = "Kochi", "Xian"

_ROADS = (
    "Venice oasis-moscow Moscow Anxi Karakorum oasis-karakorum oasis-north-coast Beijing",
    "Venice oasis-samarcanda Samarcanda oasis-kashgar Kashgar Lan-Zhou oasis-lan-zhou Beijing",
    "Venice Alexandria oasis-ormuz Ormuz Karachi oasis-karachi Xian Beijing",
    "Alexandria oasis-adana Adana Kochi Sumatra oasis-sumatra Beijing",
    "oasis-karakorum oasis-lan-zhou",
    "oasis-samarcanda oasis-ormuz",
    "oasis-karachi Kochi",
)
LINKS = tuple(link for road in _ROADS for link in zip(road.split(), road.split()[1:], strict=False))
NEIGHBOURS = {
    space: tuple(b if a == space else a for a, b in LINKS if space in (a, b))
    for link in LINKS
    for space in link
}

_OASES = {
    "oasis-moscow": "between Venice and Moscow",
    "oasis-karakorum": "next to Karakorum",
    "oasis-north-coast": "on the northern road to Beijing",
    "oasis-lan-zhou": "between Lan-Zhou and Beijing",
    "oasis-samarcanda": "between Venice and Samarcanda",
    "oasis-kashgar": "between Samarcanda and Kashgar",
    "oasis-sumatra": "between Beijing and Sumatra",
    "oasis-ormuz": "between Alexandria and Ormuz",
    "oasis-karachi": "between Karachi and Xian",
    "oasis-adana": "between Alexandria and Adana",
}


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())


# Editions of the board spell some names differently.
_SPELLINGS = {_letters(space): space for space in NEIGHBOURS} | {
    **{_letters(f"the oasis {where}"): oasis for oasis, where in _OASES.items()},
    "venezia": VENICE,
    "venedig": VENICE,
    "peking": BEIJING,
    "moskau": "Moscow",
    "moskva": "Moscow",
    "samarkand": "Samarcanda",
    "hormuz": "Ormuz",
    "cochin": "Kochi",
}


def is_oasis(space: str) -> bool:
    return space in _OASES


def spoken(space: str) -> str:
    return f"the oasis {_OASES[space]}" if is_oasis(space) else space


def space_named(name: str) -> str | None:
    return _SPELLINGS.get(_letters(name))


def place_named(name: str, among: Sequence[str] = PLACES) -> str:
    place = space_named(name)
    if place is None or place not in among:
        raise IllegalMove(f"“{name}” isn't one of these: {', '.join(among)}.")
    return place


def places_in(text: str) -> tuple[str, ...]:
    """The places in a list such as "Lan Zhou and Xian"."""
    words = " ".join(words_of(text)).replace("lan zhou", "lan-zhou").split()
    return tuple(place_named(word) for word in words if word not in ("to", "and"))


@cache
def _places_from(start: str) -> tuple[str, ...]:
    reached = [start]
    for space in reached:
        reached += [each for each in NEIGHBOURS[space] if each not in reached]
    return tuple(space for space in reached if space in PLACES)


def nearest_free(posts: Sequence[str]) -> list[str]:
    """The places without one of a side's posts, the fewest steps from its last one first."""
    return [place for place in _places_from(posts[-1] if posts else VENICE) if place not in posts]
