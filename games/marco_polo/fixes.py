"""Corrections: when the table and the bot disagree, the table wins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from msgspec.structs import replace

from games.core.errors import require
from games.marco_polo import overrides
from games.marco_polo.board import BIG_CITIES, PLACES, TOWNS, place_named, spoken
from games.marco_polo.contracts import OFFER_SIZE, REGULAR
from games.marco_polo.events import Corrected, Event
from games.marco_polo.player import MAX_COMPLETED
from games.marco_polo.scoring import MAX_COUNT
from games.marco_polo.state import (
    BLACK_DICE,
    DICE,
    NEUTRAL_KHAN,
    ROUNDS,
    OutpostTile,
    Side,
    Space,
    State,
)
from games.marco_polo.travel import settle_beijing, settle_towns

Choices = list[tuple[str, str]]  # label, value


@dataclass(frozen=True)
class Tracked:
    label: str
    read: Callable[[State], object]
    write: Callable[[State, str], State]
    choices: Callable[[State], Choices]


def _plain(values: Sequence[object]) -> Choices:
    return [(str(value), str(value)) for value in values]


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
        return write(state, overrides.whole(label, text, low, high))

    def nearby(state: State) -> Choices:
        return _plain(range(max(low, read(state) - 10), min(high, read(state) + 10) + 1))

    return Tracked(label, read, parse, nearby)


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
        lambda state, dice: overrides.set_dice(state, dice=dice),
        DICE,
    ),
    "automa-black-dice": _number(
        "The automa's black dice", lambda state: state.black, overrides.set_black, BLACK_DICE
    ),
    "automa-figure": Tracked(
        "The automa's figure (its posts follow)",
        lambda state: f"step {state.position}, {spoken(state.route.path[state.position])}",
        overrides.set_position,
        lambda state: [(f"{n}: {spoken(at)}", str(n)) for n, at in enumerate(state.route.path)],
    ),
    "automa-pile": Tracked(
        "The automa's pile, top first (? for unknown)",
        _pile_codes,
        overrides.set_pile,
        lambda state: _plain([_pile_codes(state), *(_listed("?" * size) for size in range(12))]),
    ),
    "automa-completed": _number(
        "The automa's completed contracts",
        lambda state: len(state.completed),
        lambda state, size: replace(state, completed=overrides.resized(state.completed, size)),
        MAX_COMPLETED,
    ),
    "automa-spaces": Tracked(
        "Spaces that its colour has used this round",
        lambda state: _listed(state.visited),
        overrides.set_visited,
        lambda state: _plain(
            [_listed(sorted({*state.visited} ^ {space})) for space in get_args(Space)]
        ),
    ),
    "black-supply": _number(
        "Black dice in the supply",
        lambda state: state.black_supply,
        overrides.set_supply,
        BLACK_DICE,
    ),
    "khan": Tracked(
        "The Khan's dice, after the neutral two",
        lambda state: _listed(state.khan[len(NEUTRAL_KHAN) :]),
        overrides.set_khan,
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
        lambda state, size: replace(state, special=overrides.resized(state.special, size)),
        len(REGULAR),
    ),
    "outpost-tile": Tracked(
        "Outpost tiles",
        lambda state: _listed([f"{city} {tile}" for city, tile in state.outposts]),
        overrides.set_outpost,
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
        overrides.set_first_in_beijing,
        lambda state: _plain(get_args(Side)),
    ),
    "your-posts": Tracked(
        "Your posts",
        lambda state: _listed(state.player_posts),
        overrides.set_post,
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
    "round": _number("The round", lambda state: state.round, overrides.set_round, ROUNDS, low=1),
    "next-starter": Tracked(
        "Who starts the next round",
        lambda state: state.starter,
        lambda state, text: replace(state, starter=overrides.one_of(text, get_args(Side))),
        lambda state: _plain(get_args(Side)),
    ),
}


def suggestions(state: State, what: str) -> Choices:
    """Values to offer for a correction. All that can be corrected is public."""
    return TRACKED[what].choices(state) if what in TRACKED else []


def correct(state: State, what: str, text: str, events: list[Event]) -> State:
    tracked = TRACKED[overrides.one_of(what, list(TRACKED))]
    fixed = settle_towns(settle_beijing(tracked.write(state, " ".join(text.split()))))
    before, after = str(tracked.read(state)), str(tracked.read(fixed))
    require(before != after, f"{tracked.label}: the bot already has {before}.")
    label = tracked.label.partition(" (")[0]
    events.append(Corrected(label, before, after))
    if fixed.vp != state.vp and what != "automa-vp":
        events.append(Corrected(TRACKED["automa-vp"].label, str(state.vp), str(fixed.vp)))
    return fixed
