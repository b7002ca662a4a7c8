"""Corrections: when the table and the bot disagree, the table wins."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, get_args

from msgspec.structs import replace

from games.core.errors import IllegalMove, require, require_range
from games.marco_polo.board import BIG_CITIES, PLACES, TOWNS, place_named, space_named, spoken
from games.marco_polo.contracts import OFFER_SIZE, REGULAR, TILES, codes_in, contract_coded
from games.marco_polo.events import Corrected, Event
from games.marco_polo.player import MAX_COMPLETED, place_posts
from games.marco_polo.scoring import MAX_COUNT
from games.marco_polo.state import (
    BLACK_DICE,
    DICE,
    KHAN_SPACES,
    NEUTRAL_KHAN,
    ROUNDS,
    OutpostTile,
    Side,
    Space,
    State,
)
from games.marco_polo.travel import settle_beijing

Word = TypeVar("Word", bound=str)
Choices = list[tuple[str, str]]  # label, value


@dataclass(frozen=True)
class Tracked:
    label: str
    read: Callable[[State], object]
    write: Callable[[State, str], State]
    choices: Callable[[State], Choices]


def _plain(values: Sequence[object]) -> Choices:
    return [(str(value), str(value)) for value in values]


def _whole(what: str, text: str, low: int, high: int) -> int:
    require(re.fullmatch(r"[+-]?[0-9]{1,9}", text), f"{what} must be a number, not “{text}”.")
    require_range(what, int(text), low, high)
    return int(text)


def _one_of(text: str, words: Sequence[Word]) -> Word:
    for word in words:
        if text.lower() == word:
            return word
    raise IllegalMove(f"“{text}” isn't one of these: {', '.join(words)}.")


def _items(text: str) -> list[str]:
    return [] if text.lower() == "none" else re.findall(r"[^\s,;]+", text)


def _listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items)) or "none"


def _number(
    label: str,
    read: Callable[[State], int],
    write: Callable[[State, int], State],
    high: int,
    low: int = 0,
) -> Tracked:
    def parse(state: State, text: str) -> State:
        return write(state, _whole(label, text, low, high))

    def nearby(state: State) -> Choices:
        return _plain(range(max(low, read(state) - 10), min(high, read(state) + 10) + 1))

    return Tracked(label, read, parse, nearby)


def _resized(items: tuple[object, ...], size: int) -> tuple[object, ...]:
    return (items + (None,) * size)[:size]


def _set_dice(state: State, **dice: int) -> State:
    # With dice again it is back in the round, and passes anew if it has none.
    return replace(state, passed=tuple(side for side in state.passed if side != "automa"), **dice)


def _set_black(state: State, black: int) -> State:
    supply = max(0, state.black_supply + state.black - black)
    return _set_dice(state, black=black, black_supply=supply)


def _set_supply(state: State, supply: int) -> State:
    require(
        supply + state.black <= BLACK_DICE,
        f"The automa holds {state.black} of the {BLACK_DICE} black dice. Correct that first.",
    )
    return replace(state, black_supply=supply)


def _set_round(state: State, number: int) -> State:
    require(state.phase == "play", "The round can be corrected only during play.")
    return replace(state, round=number)


def _set_position(state: State, text: str) -> State:
    space = space_named(text)
    if space in state.route.path:
        return replace(state, position=state.route.path.index(space))
    require(space is None, f"{text} isn't on the automa's route.")
    return replace(state, position=_whole("The step", text, 0, len(state.route.path) - 1))


def _set_pile(state: State, text: str) -> State:
    codes = [] if text.lower() == "none" else codes_in(text)
    require_range("The size of its pile", len(codes), 0, MAX_COMPLETED)
    pile = (None if code == "?" else contract_coded(code, TILES) for code in codes)
    return replace(state, pile=tuple(pile))


def _set_khan(state: State, text: str) -> State:
    dice = [_whole("A die", item, 1, 6) for item in _items(text)]
    free = KHAN_SPACES - len(NEUTRAL_KHAN)
    require(len(dice) <= free, f"Give at most {free} dice: those after the neutral ones.")
    require(dice == sorted(dice), "Each of the Khan's dice is at least as high as the one before.")
    return replace(state, khan=(*NEUTRAL_KHAN, *dice))


def _set_visited(state: State, text: str) -> State:
    spaces = (_one_of(item, get_args(Space)) for item in _items(text))
    return replace(state, visited=tuple(dict.fromkeys(spaces)))


def _set_post(state: State, text: str) -> State:
    verb, _, name = text.partition(" ")
    if verb.lower() != "remove":
        return place_posts(state, [name if verb.lower() == "add" else text])
    place = place_named(name)
    require(place in state.player_posts, f"You have no post in {place}.")
    return replace(state, player_posts=tuple(post for post in state.player_posts if post != place))


def _set_outpost(state: State, text: str) -> State:
    name, _, word = text.rpartition(" ")
    city, tile = place_named(name or text, BIG_CITIES), _one_of(word, get_args(OutpostTile))
    others = (
        (place, "other" if each == tile else each)
        for place, each in state.outposts
        if place != city
    )
    return replace(state, outposts=(*others, (city, tile)))


def _set_first_in_beijing(state: State, text: str) -> State:
    side = _one_of(text, get_args(Side))
    require(state.beijing_vp(side), f"The {side} has no post in Beijing. Correct that first.")
    return replace(state, first_in_beijing=side)


def _pile_codes(state: State) -> str:
    return _listed([contract.code if contract else "?" for contract in state.pile])


TRACKED = {
    "automa-vp": _number(
        "The automa's VP",
        lambda state: state.vp,
        lambda state, vp: replace(state, corrected_vp=state.corrected_vp + vp - state.vp),
        MAX_COUNT,
    ),
    "automa-dice": _number(
        "The automa's own dice",
        lambda state: state.dice,
        lambda state, dice: _set_dice(state, dice=dice),
        DICE,
    ),
    "automa-black-dice": _number(
        "The automa's black dice", lambda state: state.black, _set_black, BLACK_DICE
    ),
    "automa-figure": Tracked(
        "The automa's figure (its posts follow)",
        lambda state: f"step {state.position}, {spoken(state.route.path[state.position])}",
        _set_position,
        lambda state: [(f"{n}: {spoken(at)}", str(n)) for n, at in enumerate(state.route.path)],
    ),
    "automa-pile": Tracked(
        "The automa's pile, top first (? for unknown)",
        _pile_codes,
        _set_pile,
        lambda state: _plain([_pile_codes(state), *(_listed("?" * size) for size in range(12))]),
    ),
    "automa-completed": _number(
        "The automa's completed contracts",
        lambda state: len(state.completed),
        lambda state, size: replace(state, completed=_resized(state.completed, size)),
        MAX_COMPLETED,
    ),
    "automa-spaces": Tracked(
        "Spaces that its colour has used this round",
        lambda state: _listed(state.visited),
        _set_visited,
        lambda state: _plain(
            [_listed(sorted({*state.visited} ^ {space})) for space in get_args(Space)]
        ),
    ),
    "black-supply": _number(
        "Black dice in the supply", lambda state: state.black_supply, _set_supply, BLACK_DICE
    ),
    "khan": Tracked(
        "The Khan's dice, after the neutral two",
        lambda state: _listed(state.khan[len(NEUTRAL_KHAN) :]),
        _set_khan,
        lambda state: _plain(["none", *range(1, 7), *(f"{n}, {n + 1}" for n in range(1, 6))]),
    ),
    "offer": _number(
        "Contracts on offer",
        lambda state: len(state.offer),
        lambda state, size: replace(state, offer=(None,) * size),
        OFFER_SIZE,
    ),
    "special-pile": _number(
        "Contracts in the special pile",
        lambda state: len(state.special),
        lambda state, size: replace(state, special=_resized(state.special, size)),
        len(REGULAR),
    ),
    "outpost-tile": Tracked(
        "Outpost tiles",
        lambda state: _listed([f"{city} {tile}" for city, tile in state.outposts]),
        _set_outpost,
        lambda state: _plain([f"{c} {tile}" for c in BIG_CITIES for tile in get_args(OutpostTile)]),
    ),
    "vp-town": Tracked(
        "The town with the 3 VP tile",
        lambda state: state.vp_town or "unknown",
        lambda state, text: replace(state, vp_town=place_named(text, TOWNS)),
        lambda state: _plain(TOWNS),
    ),
    "first-in-beijing": Tracked(
        "First in Beijing",
        lambda state: state.first_in_beijing or "nobody",
        _set_first_in_beijing,
        lambda state: _plain(get_args(Side)),
    ),
    "your-posts": Tracked(
        "Your posts",
        lambda state: _listed(state.player_posts),
        _set_post,
        lambda state: _plain(
            [f"{'remove' if place in state.player_posts else 'add'} {place}" for place in PLACES]
        ),
    ),
    "your-completed": _number(
        "Your completed contracts",
        lambda state: state.player_completed,
        lambda state, count: replace(state, player_completed=count),
        MAX_COMPLETED,
    ),
    "round": _number("The round", lambda state: state.round, _set_round, ROUNDS, low=1),
    "next-starter": Tracked(
        "Who starts the next round",
        lambda state: state.starter,
        lambda state, text: replace(state, starter=_one_of(text, get_args(Side))),
        lambda state: _plain(get_args(Side)),
    ),
}


def suggestions(state: State, what: str) -> Choices:
    """Values to offer for a correction. All that can be corrected is public."""
    return TRACKED[what].choices(state) if what in TRACKED else []


def correct(state: State, what: str, text: str, events: list[Event]) -> State:
    tracked = TRACKED[_one_of(what, list(TRACKED))]
    fixed = settle_beijing(tracked.write(state, " ".join(text.split())))
    before, after = str(tracked.read(state)), str(tracked.read(fixed))
    require(before != after, f"{tracked.label}: the bot already has {before}.")
    label = tracked.label.partition(" (")[0]
    events.append(Corrected(label, before, after))
    if fixed.vp != state.vp and what != "automa-vp":
        events.append(Corrected(TRACKED["automa-vp"].label, str(state.vp), str(fixed.vp)))
    return fixed
