"""The shape of a pack as people enter it. Files, forms and exports are all made from this."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from bot.packs.cells import plain

Entry = dict[str, Any]  # a card, a route or a city, by column


class Contents(Struct, frozen=True):
    """What somebody entered. A part that is missing is the built-in one."""

    game: str
    name: str
    parts: dict[str, list[Entry]]

    def with_part(self, key: str, entries: list[Entry]) -> "Contents":
        parts = self.parts | {key: entries}
        return Contents(self.game, self.name, {key: each for key, each in parts.items() if each})

    @property
    def cards(self) -> list[Entry]:
        return self.parts.get("cards", [])

    @property
    def pictures(self) -> list[str]:
        return [card["picture"] for card in self.cards if "picture" in card]


@dataclass(frozen=True)
class Column:
    key: str
    read: Callable[[str], Any]
    hint: str = ""
    also: tuple[str, ...] = ()  # other headings that people give it
    required: bool = False
    split: Callable[[str], list[str]] | None = None  # if it holds a list
    options: tuple[str, ...] = ()
    prose: bool = False  # its items may hold any punctuation, so each has a cell or a line

    @cached_property
    def spellings(self) -> frozenset[str]:
        names = {plain(name) for name in (self.key, *self.also)}
        return frozenset(names | {f"{name}s" for name in names})


@dataclass(frozen=True)
class Part:
    key: str  # the pack's field
    noun: str  # for one entry
    title: str
    columns: tuple[Column, ...]
    marks: tuple[str, ...]  # a table with any of these columns holds this part
    also: tuple[str, ...] = ()
    single: bool = False  # one value or one list, in a column called "value"
    telling: bool = True  # too particular to equal ours by chance

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(map(plain, (self.key, self.noun, self.title, *self.also)))

    def column(self, heading: str) -> Column | None:
        """The column under a heading. A list may run across "step 1", "step 2" and so on."""
        word = plain(heading)
        stem = word.rstrip("0123456789")
        for column in self.columns:
            if word in column.spellings or (column.split and stem in column.spellings):
                return column
        return None

    @property
    def typed(self) -> list[Column]:
        """The columns that a form asks for."""
        return [column for column in self.columns if column.key not in ("picture", "copies")]


@dataclass(frozen=True)
class Kind:
    """One game's pack."""

    game: str
    parts: tuple[Part, ...]

    def part(self, name: str) -> Part | None:
        return next((part for part in self.parts if plain(name) in part.spellings), None)

    def __getitem__(self, key: str) -> Part:
        return next(part for part in self.parts if part.key == key)
