"""Numbers that only the player's box has, and the rulings that they may change.

Each has a key, under which a game's options bring it in and a `Learned` event hands it back to
be remembered. Keys are stored, so they never change.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from games.core.errors import IllegalMove, require_range
from games.core.game import Tagged, Value

ROUNDS = 4
MAX_PRESTIGE = 999
MAX_TRACK = 25
_REMEMBERED = "tianxia."

Phase = Literal["preparation", "action", "attack", "scoring", "over"]


class Number(Value, frozen=True):
    """A value that can be asked for or corrected."""

    key: str
    label: str
    low: int
    high: int
    value: int | None = None  # None while it is unknown
    names: tuple[str, ...] = ()  # where it is a choice: what each value from `low` up means

    def show(self, value: int) -> str:
        return self.names[value - self.low] if self.names else str(value)

    def check(self, value: int) -> None:
        require_range(self.label, value, self.low, self.high)


class Learned(Tagged, frozen=True):
    number: Number
    remember: bool


class Corrected(Tagged, frozen=True):
    number: Number  # as it was
    value: int


class Fix(Tagged, frozen=True):
    """Set any tracked value, by its key."""

    what: str
    value: int


def to_remember(known: Mapping[str, int], house: bool) -> dict[str, Any]:
    """A number given for a made-up pack says nothing about the player's box."""
    settings = ("real-die", "slide", "tower", "wall")
    return {_REMEMBERED + key: n for key, n in known.items() if not house or key in settings}


def recalled(facts: Mapping[str, Any]) -> dict[str, int]:
    """Tianxia's part of all that is remembered for a player."""
    ours = (key for key in sorted(facts) if key.startswith(_REMEMBERED))
    return {key.removeprefix(_REMEMBERED): facts[key] for key in ours}


def yes_or_no(key: str, label: str, value: bool) -> Number:
    return Number(key, label, 0, 1, int(value), ("no", "yes"))


def defence(known: Mapping[str, int]) -> tuple[Number, Number]:
    """Our ruling has towers and walls remove as much strength as they contribute."""

    def removes(piece: str, ruling: int) -> Number:
        value = known[piece] if known.get(piece) in range(10) else ruling
        return Number(piece, f"Strength that a {piece} removes", 0, 9, value)

    return removes("tower", 2), removes("wall", 1)


def find(numbers: Iterable[Number], key: str) -> Number:
    for number in numbers:
        if number.key == key:
            return number
    raise IllegalMove("This game tracks no such value. Pick one from the list.")
