"""The values that a game tracks, which the player corrects when the table shows otherwise."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.core.errors import IllegalMove, require, require_range
from games.core.game import Tagged
from games.core.table import Table
from games.core.typed import letters_of, whole_number

TrackedValue = int | str | tuple[int | str, ...]


class Fix(Tagged, frozen=True):
    """Set a tracked value, by its key."""

    what: str
    value: TrackedValue


class Corrected(Tagged, frozen=True):
    """A tracked value changed, by a correction or as the effect of one."""

    key: str
    label: str
    before: str
    after: str
    effect: bool = False


class Range(ABC):
    """What a tracked value can be, and how it is typed and shown."""

    @abstractmethod
    def read(self, label: str, text: str, now: Any) -> TrackedValue:
        """The value that a person means by some text."""

    @abstractmethod
    def check(self, label: str, value: object) -> None:
        """Refuse a value that is outside the range. It may come from an edited file."""

    @abstractmethod
    def suggestions(self, now: Any) -> Sequence[str]:
        """Likely corrections, as text that `read` accepts."""

    def show(self, value: Any) -> str:
        """The value in words, which `read` accepts too."""
        return str(value)


@dataclass(frozen=True)
class Numbers(Range):
    """Whole numbers. A sign makes a change: "+2" is two more than now."""

    low: int
    high: int
    names: tuple[str, ...] = ()  # if it is a choice: what each number from `low` up means

    def read(self, label: str, text: str, now: int | None) -> int:
        for number, name in enumerate(self.names, self.low):
            if letters_of(name) == letters_of(text):
                return number
        number = whole_number(label, text)
        if text.strip()[0].isdigit():
            return number
        require(now is not None, f"{label} isn't known yet, so give the number without a sign.")
        return (now or 0) + number

    def check(self, label: str, value: object) -> None:
        if not isinstance(value, int):
            raise IllegalMove(f"{label} must be a whole number.")
        require_range(label, value, self.low, self.high)

    def suggestions(self, now: int | None) -> list[str]:
        first = max(self.low, min((now or 0) - 12, self.high - 24))
        return [self.show(number) for number in range(first, min(self.high, first + 24) + 1)]

    def show(self, value: int) -> str:
        named = 0 <= value - self.low < len(self.names)
        return self.names[value - self.low] if named else str(value)


YES_OR_NO = Numbers(0, 1, ("no", "yes"))


@dataclass(frozen=True)
class OneOf(Range):
    """One of some words, however it is capitalised or spaced."""

    words: tuple[str, ...]

    def read(self, label: str, text: str, now: object) -> str:
        return next((word for word in self.words if letters_of(word) == letters_of(text)), text)

    def check(self, label: str, value: object) -> None:
        require(value in self.words, f"“{value}” isn't one of these: {', '.join(self.words)}.")

    def suggestions(self, now: object) -> tuple[str, ...]:
        return self.words


@dataclass(frozen=True)
class ListOf(Range):
    """Up to `most` items, or "none". Commas part them, and so do spaces if no item has one."""

    item: Numbers | OneOf
    most: int

    def read(self, label: str, text: str, now: Any) -> TrackedValue:
        if letters_of(text) == "none":
            return ()
        has_spaces = isinstance(self.item, OneOf) and any(" " in each for each in self.item.words)
        typed = map(str.strip, re.split("," if has_spaces else r"[\s,;]", text))
        return tuple(self.item.read(label, each, None) for each in typed if each)

    def check(self, label: str, value: object) -> None:
        if not isinstance(value, tuple) or len(value) > self.most:
            raise IllegalMove(f"{label}: give at most {self.most}.")
        for item in value:
            self.item.check(label, item)

    def suggestions(self, now: tuple[int | str, ...]) -> list[str]:
        longer = self.item.suggestions(None) if len(now) < self.most else ()
        shorter = (now[:place] + now[place + 1 :] for place in range(len(now)))
        return [*map(self.show, shorter), *(", ".join(map(str, (*now, each))) for each in longer)]

    def show(self, value: tuple[int | str, ...]) -> str:
        return ", ".join(map(str, value)) or "none"


@dataclass(frozen=True)
class Tracked:
    """One value as it stands now. It must be public, since anybody may be shown it.

    A ranked game refuses to correct one that `reveals` or `scores`.
    """

    key: str  # stored in logs and buttons, so it never changes
    label: str
    range: Range
    value: TrackedValue | None  # None while it isn't known
    write: Callable[[Any, Any], None] = field(compare=False)  # (table, value), with its effects
    reveals: bool = False  # a change can show a secret, or replay luck that was seen
    scores: bool = False  # a change can move the opponent's score

    @property
    def shown(self) -> str:
        """The value in words."""
        return "not known yet" if self.value is None else self.range.show(self.value)

    def read(self, text: str) -> Fix:
        """The correction that a person means by some text."""
        return Fix(self.key, self.range.read(self.label, text.strip(), self.value))


def find(values: Iterable[Tracked], name: str) -> Tracked:
    """A tracked value, by its key, its label or the way that a list shows it."""
    wanted = letters_of(name.partition(" (now: ")[0])
    for each in values:
        if name == each.key or wanted in (letters_of(each.key), letters_of(each.label)):
            return each
    raise IllegalMove("This game tracks no such value. Pick one from the list.")


def correct(
    table: Table[Any, Any],
    tracked: Callable[[Any], Iterable[Tracked]],
    fix: Fix,
    effects: Callable[[Any, Any], None] | None = None,
) -> None:
    """Make a correction, with an event for it and for each other value that follows from it.

    `effects(table, old_state)` does what follows from a change to any value.
    """
    old_state = table.state
    before = {each.key: each for each in tracked(old_state)}
    target = find(before.values(), fix.what)
    target.range.check(target.label, fix.value)
    table.emit(Corrected(target.key, target.label, target.shown, target.range.show(fix.value)))
    target.write(table, fix.value)
    if effects:
        effects(table, old_state)
    for each in tracked(table.state):
        old = before.get(each.key)
        if old is not None and old is not target and old.value != each.value:
            table.emit(Corrected(each.key, each.label, old.shown, each.shown, effect=True))
