"""The parts of a Marco Polo pack, with the spellings that they accept."""

import re
from itertools import count
from typing import get_args

from games.core import cells
from games.core.cells import BadCell, plain
from games.core.parts import COPIES, PICTURE, Column, Item, PackFormat, Part, choice
from games.marco_polo import board
from games.marco_polo.pack import MAX_ROUTES, Action, Additional

_LABELS = {"contracts-1": "1 contract", "contracts": "2 contracts"}
_ACTIONS = {
    **{f"Marketplace: {good}": good for good in ("camels", "pepper", "silk", "gold")},
    **{f"Travel {n} space{'s' * (n > 1)}": f"travel-{n}" for n in (1, 2, 3)},
    **{f"{word} of the Khan": "khan" for word in ("Favor", "Favour")},
    **{f"Khan's {word}": "khan" for word in ("favor", "favour")},
    **{f"{verb} {text}": key for key, text in _LABELS.items() for verb in ("Obtain", "Take")},
    **dict.fromkeys(("take contracts", "contracts 2", "two contracts"), "contracts"),
    **dict.fromkeys(("contract 1", "one contract"), "contracts-1"),
}
_ADDITIONAL = {
    **dict.fromkeys(("Take 1 black die", "take a black die", "black dice"), "black-die"),
    **dict.fromkeys(
        ("Complete 1 contract", "complete a contract", "complete"), "complete-contract"
    ),
}


def _action(key: str, *also: str) -> Column:
    names = (f"{key} action", *also)
    return choice(
        key,
        "an action",
        get_args(Action),
        _ACTIONS,
        _LABELS,
        also=names,
        required=True,
        distinct=True,
    )


def _printed_number(text: str) -> int | None:
    """Any other label is left out, since the rules don't need one."""
    return int(found[1]) if (found := re.fullmatch(r"#?([0-9]{1,3})(\.0)?", text)) else None


def _stops(text: str) -> list[str]:
    """A route's stops, between commas or arrows, or else between spaces or hyphens."""
    stops = [stop for stop in cells.phrases(text) if stop.strip()]
    if len(stops) != 1 or board.space_named(stops[0]):
        return stops
    joined = re.sub(r"(?i)lan[\s-]zhou", "Lanzhou", stops[0].strip())
    return joined.split() if " " in joined else joined.split("-")


def _stop(text: str) -> str:
    if plain(text) in ("oasis", "oase", "oasi"):
        return "oasis"
    spoken = (space for space in board.NEIGHBOURS if plain(board.spoken(space)) == plain(text))
    if space := board.space_named(text) or next(spoken, None):
        return space
    raise BadCell(
        text, "isn't on the map", cells.advice(text, (board.VENICE, *board.PLACES, "oasis"))
    )


def _named(routes: list[Item]) -> list[Item]:
    taken = {route.get("name") for route in routes}
    names = (name for n in count(1) if (name := f"Route {n}") not in taken)
    return [route if "name" in route else {"name": next(names), **route} for route in routes]


def _way(route: Item) -> list[str]:
    """A route's stops after Venice, however its oases are written."""
    stops = ["oasis" if board.is_oasis(stop) else stop for stop in route.get("path", ())]
    return stops[1:] if stops[:1] == [board.VENICE] else stops


_CARD = (
    Column("number", _printed_number, also=("card number",), in_forms=False),
    _action("first", "action 1", "1st", "1st action", "main action 1", "top", "top action"),
    _action("second", "action 2", "2nd", "2nd action", "main action 2", "bottom", "bottom action"),
    choice(
        "additional",
        "an additional action",
        get_args(Additional),
        _ADDITIONAL,
        also=("additional action", "extra", "extra action", "bonus"),
    ),
    PICTURE,
    COPIES,
)
_ROUTE = (
    Column("name", cells.name, also=("route", "route name"), most=cells.MAX_NAME),
    Column(
        "path",
        _stop,
        "Every step from Venice, oases too: oasis, Moscow, Anxi, …",
        also=("stop", "step", "space"),
        required=True,
        split=_stops,
        shown=board.spoken,
        most=1000,
    ),
)
FORMAT = PackFormat(
    Part(
        "cards", "card", "Action cards", _CARD, told_by=("first", "second"), also=("action card",)
    ),
    Part(
        "routes",
        "route",
        "Routes",
        _ROUTE,
        told_by=("path",),
        also=("travel card", "travel cards"),
        most=MAX_ROUTES,
        normalise=_named,
        recognised="each",
        identity=_way,
        marks_items=True,
    ),
    first_base="house",
)
