"""Action cards and Travel cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from games.core.errors import BadPack
from games.core.game import Problem, Value
from games.marco_polo.board import NEIGHBOURS, PLACES, VENICE, is_oasis, space_named, spoken

Action = Literal[
    "camels",
    "pepper",
    "silk",
    "gold",
    "khan",
    "contracts-1",
    "contracts",  # two of them
    "travel-1",
    "travel-2",
    "travel-3",
]
Additional = Literal["black-die", "complete-contract"]

POSTS = 9
MAX_CARDS = 100
MAX_ROUTES = 25  # one list in Discord
MAX_STEPS = 60


class Card(Value, frozen=True):
    first: Action
    second: Action
    additional: Additional | None = None
    picture: str | None = None  # the SHA-256 of a photograph of the card
    number: int | None = None  # as printed; without it, a card goes by its place in the pack


class Route(Value, frozen=True):
    name: str
    path: tuple[str, ...]  # from Venice; a plain "oasis" will do
    house: bool = False


class Pack(Value, frozen=True):
    name: str
    cards: tuple[Card, ...]
    routes: tuple[Route, ...]
    house: bool = False  # the cards are ours, not the variant's
    credit: str = ""  # who designed the cards


def amount(action: Action) -> int:
    """How many steps or contracts the action takes."""
    return int(action.partition("-")[2] or 2)


def trace(path: Sequence[str]) -> tuple[str, ...]:
    """The spaces of a route, from Venice, with each plain "oasis" settled."""
    steps = path[1:] if path and space_named(path[0]) == VENICE else path
    ways: dict[str, tuple[str, ...]] = {VENICE: (VENICE,)}
    for name in steps:
        any_oasis, named = name.strip().lower() == "oasis", space_named(name)
        if named is None and not any_oasis:
            raise BadPack(f"“{name}” isn't on the map.")
        onward: dict[str, tuple[str, ...]] = {}
        for here, way in ways.items():
            for there in NEIGHBOURS[here]:
                fits = is_oasis(there) if any_oasis else there == named
                # Of two ways to one space, keep the one that turns back less.
                if fits and (there not in onward or len(set(way)) >= len(set(onward[there]))):
                    onward[there] = (*way, there)
        if not onward:
            here = next(iter(ways))
            exits = "; ".join(spoken(space) for space in NEIGHBOURS[here])
            raise BadPack(f"It jumps from {spoken(here)} to {name}. The next step can be: {exits}.")
        ways = onward
    return max(ways.values(), key=lambda way: len(set(way)))


@lru_cache(maxsize=512)
def posts_along(spaces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(space for space in spaces if space in PLACES))


def _route_fault(route: Route) -> tuple[str, str] | None:
    if len(route.path) > MAX_STEPS:
        return f"It has more than {MAX_STEPS} steps.", "List each step once."
    try:
        posts = len(posts_along(trace(route.path)))
    except BadPack as fault:
        return str(fault), "List every step from Venice, oases too."
    if posts != POSTS:
        return f"It has {posts} different cities and towns.", f"A route needs exactly {POSTS}."
    return None


def check(pack: Pack) -> list[Problem]:
    problems = []
    if not 1 <= len(pack.cards) <= MAX_CARDS:
        advice = f"The variant has 24; a pack holds 1 to {MAX_CARDS}."
        problems.append(Problem("cards", f"There are {len(pack.cards)} cards.", advice))
    if not 1 <= len(pack.routes) <= MAX_ROUTES:
        advice = f"The variant has 4; a pack holds 1 to {MAX_ROUTES}."
        problems.append(Problem("routes", f"There are {len(pack.routes)} routes.", advice))
    for number, card in enumerate(pack.cards, 1):
        if card.first == card.second:
            what = f"Both actions are {card.first}."
            problems.append(Problem(f"cards[{number}].second", what, "The two must differ."))
    for number, route in enumerate(pack.routes, 1):
        if fault := _route_fault(route):
            problems.append(Problem(f"routes[{number}].path", *fault))
    return problems
