"""Each game's parts, with the spellings that they accept."""

import re
from dataclasses import replace
from typing import Any, get_args

from bot.packs import cells
from bot.packs.cells import Unreadable, plain
from bot.packs.parts import Column, Kind, Part
from games.core.errors import BadPack
from games.marco_polo import board
from games.marco_polo.pack import Action, Additional
from games.silk_road import pack as silk_road
from games.silk_road.goods import GOODS
from games.tianxia.cards import LEVELS
from games.tianxia.li_mu.pack import DIFFICULTIES, PLACES


def _choice(
    key: str, what: str, values: tuple[str, ...], others: dict[str, str], **more: Any
) -> Column:
    read = cells.one_of(what, values, others)
    return Column(key, read, ", ".join(values), options=values, **more)


def _single(key: str, title: str, column: Column, **more: Any) -> Part:
    value = replace(column, key="value", also=(key, title, *column.also))
    return Part(key, title.lower(), title, (value,), ("value",), single=True, **more)


_PICTURE = Column("picture", str, also=("image", "photo", "file", "file name"))
_COPIES = Column("copies", cells.number, also=("count", "quantity", "qty"))

# Marco Polo


def _stops(text: str) -> list[str]:
    """A route's stops, between commas or arrows, or else between spaces or hyphens."""
    stops = [stop for stop in cells.items(text) if stop.strip()]
    if len(stops) != 1 or board.space_named(stops[0]):
        return stops
    joined = re.sub(r"(?i)lan[\s-]zhou", "Lanzhou", stops[0].strip())
    return joined.split() if " " in joined else joined.split("-")


def _stop(text: str) -> str:
    if plain(text) in ("oasis", "oase", "oasi"):
        return "oasis"
    if space := board.space_named(text):
        return space
    known = (board.VENICE, *board.PLACES, "oasis")
    raise Unreadable(text, "isn't on the map", cells.advice(text, known))


_ACTIONS = {"khan's favor": "khan", "khan's favour": "khan", "take contracts": "contracts"}
_ADDITIONAL = {
    "black dice": "black-die",
    "take a black die": "black-die",
    "complete a contract": "complete-contract",
    "complete": "complete-contract",
}


def _action(key: str, *also: str) -> Column:
    names = (f"{key} action", *also)
    return _choice(key, "an action", get_args(Action), _ACTIONS, also=names, required=True)


_ACTION_CARD = (
    _action("first", "action 1", "1st", "1st action", "main action 1", "top", "top action"),
    _action("second", "action 2", "2nd", "2nd action", "main action 2", "bottom", "bottom action"),
    _choice(
        "additional",
        "an additional action",
        get_args(Additional),
        _ADDITIONAL,
        also=("additional action", "extra", "extra action", "bonus"),
    ),
    _PICTURE,
    _COPIES,
)
_ROUTE = (
    Column("name", cells.name, also=("route", "route name")),
    Column(
        "path",
        _stop,
        "Every step from Venice, oases too: oasis, Moscow, Anxi, …",
        also=("stop", "step", "space"),
        required=True,
        split=_stops,
    ),
)
_MARCO_POLO = (
    Part("cards", "card", "Action cards", _ACTION_CARD, ("first", "second"), ("action card",)),
    Part("routes", "route", "Routes", _ROUTE, ("path",), ("travel card", "travel cards")),
)

# Tianxia


def _steps(text: str) -> list[str]:
    return re.split(r"\n" if "\n" in text.strip() else r"[;|]", text)


def _round(text: str) -> int | None:
    return None if plain(text) in ("all", "any", "every") else cells.number(text)


_NAME = Column("name", cells.name, also=("card name", "title"))
_STEPS = Column(
    "steps",
    str,
    "One a line: palace 2, prestige 3, jade, pass, or any words to be read out",
    also=("step", "effect", "action", "text"),
    split=_steps,
    prose=True,
)
_LEVEL = _choice("level", "a level", LEVELS, {"adv": "advanced"}, also=("type",))
_DECK = (
    _choice("difficulty", "a difficulty", DIFFICULTIES, {}, required=True),
    Column("round", _round, "1 to 4. Leave it empty for every round"),
    Column("basic", cells.number, "How many basic cards", also=("basic cards",)),
    Column("advanced", cells.number, "How many advanced cards", also=("advanced cards",)),
    Column("attack", str, "The attack deck, in words", also=("attack deck", "attack cards")),
)
_TRACK = (
    Column("name", cells.listable_name, "One of the four is Blue", ("track", "colour"), True),
    Column("top", cells.number, "Steps from the start to the top", also=("height", "length")),
    Column("points", cells.number, "On each step, from the first: 0, 1, 0, 2", split=cells.words),
)
_DIE = Column(
    "die",
    cells.one_of(
        "what a face can pick",
        PLACES,
        {"1st": "first", "2nd": "second", "first card": "first", "second card": "second"},
    ),
    "What faces 1 to 6 pick, each of first, second or deck",
    also=("pick", "result"),
    split=lambda text: cells.items(text) if "card" in text.lower() else cells.words(text),
)
_FIGURINES = Column("", cells.listable_name, "The six kinds", ("figurine",), split=cells.items)
_JADE = Column("", cells.number, "For 1 to 6 different figurines", split=cells.words)
_PRESTIGE = Column("", cells.number, "At the start of the game")
_CARD_MARKS = ("steps", "picture", "level", "name")
_LI_MU = (
    Part("cards", "card", "Cards", (_NAME, _LEVEL, _STEPS, _PICTURE, _COPIES), _CARD_MARKS),
    Part("decks", "deck", "Difficulty table", _DECK, ("difficulty",), ("difficulty",)),
    Part("tracks", "track", "Palace tracks", _TRACK, ("top", "points")),
    _single("die", "Die", _DIE, telling=False),
    _single("figurines", "Figurines", _FIGURINES),
    _single("jade_points", "Jade points", _JADE),
    _single("your_prestige", "Your Prestige", _PRESTIGE, telling=False),
    _single("his_prestige", "His Prestige", _PRESTIGE, telling=False),
)
_DUO = (Part("cards", "card", "Cards", (_NAME, _STEPS, _PICTURE, _COPIES), _CARD_MARKS),)

# Silk Road

_TILES = {"grand vizier": "vizier", "2 for 2": "swap", "any for any": "swap"}
_GOOD = _choice("good", "a good", GOODS, {"jewelry": "jewels"})
_CITY = (
    Column("name", cells.listable_name, "In order along the road", ("city",), required=True),
    _choice("region", "a region", silk_road.REGIONS, {}),
    Column(
        "exits",
        cells.name,
        "The one or two cities that it leads to",
        also=("exit", "leads to", "next", "to"),
        split=cells.items,
    ),
    _choice("action", "a city's action", ("thief", "vizier", "swap"), _TILES),
)
_STACK = (
    _choice(
        "kind", "a tile", get_args(silk_road.Kind), _TILES, also=("tile", "type"), required=True
    ),
    _GOOD,
    Column("gives", _GOOD.read, "A trade's two goods", split=cells.words),
    Column("count", cells.number, "How many. Default: 1", ("copies", "quantity", "qty")),
)
_SILK_ROAD = (
    Part("cities", "city", "Map", _CITY, ("exits",)),
    Part("east", "east tile", "Eastern tiles", _STACK, ("kind",), ("east tiles",)),
    Part("west", "west tile", "Western tiles", _STACK, ("kind",), ("west tiles",)),
)

KINDS = {
    game: Kind(game, parts)
    for game, parts in (
        ("marco-polo", _MARCO_POLO),
        ("li-mu", _LI_MU),
        ("tianxia-duo", _DUO),
        ("silk-road", _SILK_ROAD),
    )
}


def kind_of(game: str) -> Kind:
    for kind in KINDS.values():
        if plain(kind.game) == plain(game):
            return kind
    raise BadPack(f"There is no game “{game[:40]}”. The games are: {', '.join(KINDS)}.")
