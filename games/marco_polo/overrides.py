"""Reading a typed value, and writing it into the state without breaking a rule."""

import re
from collections.abc import Sequence
from typing import TypeVar, get_args

from msgspec.structs import replace

from games.core.errors import IllegalMove, require, require_range
from games.marco_polo.board import BIG_CITIES, place_named, space_named
from games.marco_polo.contracts import TILES, codes_in, contract_coded
from games.marco_polo.player import MAX_COMPLETED, place_posts
from games.marco_polo.state import (
    BLACK_DICE,
    KHAN_SPACES,
    NEUTRAL_KHAN,
    OutpostTile,
    Side,
    Space,
    State,
)

Word = TypeVar("Word", bound=str)


def whole(what: str, text: str, low: int, high: int) -> int:
    require(re.fullmatch(r"[+-]?[0-9]{1,9}", text), f"{what} must be a number, not “{text}”.")
    require_range(what, int(text), low, high)
    return int(text)


def one_of(text: str, words: Sequence[Word]) -> Word:
    for word in words:
        if text.lower() == word:
            return word
    raise IllegalMove(f"“{text}” isn't one of these: {', '.join(words)}.")


def _items(text: str) -> list[str]:
    return [] if text.lower() == "none" else re.findall(r"[^\s,;]+", text)


def resized(items: tuple[object, ...], size: int) -> tuple[object, ...]:
    return (items + (None,) * size)[:size]


def set_dice(state: State, **dice: int) -> State:
    # With dice again it is back in the round, and passes anew if it has none.
    return replace(state, passed=tuple(side for side in state.passed if side != "automa"), **dice)


def set_black(state: State, black: int) -> State:
    supply = max(0, state.black_supply + state.black - black)
    return set_dice(state, black=black, black_supply=supply)


def set_supply(state: State, supply: int) -> State:
    require(
        supply + state.black <= BLACK_DICE,
        f"The automa holds {state.black} of the {BLACK_DICE} black dice. Correct that first.",
    )
    return replace(state, black_supply=supply)


def set_round(state: State, number: int) -> State:
    require(state.phase == "play", "The round can be corrected only during play.")
    return replace(state, round=number)


def set_position(state: State, text: str) -> State:
    space = space_named(text)
    if space in state.route.path:
        return replace(state, position=state.route.path.index(space))
    require(space is None, f"{text} isn't on the automa's route.")
    return replace(state, position=whole("The step", text, 0, len(state.route.path) - 1))


def set_pile(state: State, text: str) -> State:
    codes = [] if text.lower() == "none" else codes_in(text)
    require_range("The size of its pile", len(codes), 0, MAX_COMPLETED)
    pile = (None if code == "?" else contract_coded(code, TILES) for code in codes)
    return replace(state, pile=tuple(pile))


def set_khan(state: State, text: str) -> State:
    dice = [whole("A die", item, 1, 6) for item in _items(text)]
    free = KHAN_SPACES - len(NEUTRAL_KHAN)
    require(len(dice) <= free, f"Give at most {free} dice: those after the neutral ones.")
    require(dice == sorted(dice), "Each of the Khan's dice is at least as high as the one before.")
    return replace(state, khan=(*NEUTRAL_KHAN, *dice))


def set_visited(state: State, text: str) -> State:
    spaces = (one_of(item, get_args(Space)) for item in _items(text))
    return replace(state, visited=tuple(dict.fromkeys(spaces)))


def set_post(state: State, text: str) -> State:
    verb, _, name = text.partition(" ")
    if verb.lower() != "remove":
        return place_posts(state, [name if verb.lower() == "add" else text])
    place = place_named(name)
    require(place in state.player_posts, f"You have no post in {place}.")
    return replace(state, player_posts=tuple(post for post in state.player_posts if post != place))


def set_outpost(state: State, text: str) -> State:
    name, _, word = text.rpartition(" ")
    city, tile = place_named(name or text, BIG_CITIES), one_of(word, get_args(OutpostTile))
    others = (
        (place, "other" if each == tile else each)
        for place, each in state.outposts
        if place != city
    )
    return replace(state, outposts=(*others, (city, tile)))


def set_first_in_beijing(state: State, text: str) -> State:
    side = one_of(text, get_args(Side))
    require(state.beijing_vp(side), f"The {side} has no post in Beijing. Correct that first.")
    return replace(state, first_in_beijing=side)
