"""How a game declares the parts of its pack. Templates, readers, forms and exports follow from it.

A game's `parts.py` holds `FORMAT = PackFormat(Part(...), ...)`. Each part is a field of the game's
pack, and each of a part's columns is a field of its items.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from games.core import cells
from games.core.cells import plain

Item = dict[str, Any]  # a card, a route or a city, by column


@dataclass(frozen=True, eq=False)
class Column:
    """One field of a part's items."""

    key: str
    read: Callable[[str], object]  # one of `cells`, say; for a list, it reads each member
    hint: str = ""
    also: tuple[str, ...] = ()  # other headings that people give it
    _: KW_ONLY
    required: bool = False
    default: object = None  # what an empty cell means
    split: Callable[[str], list[str]] | None = None  # if it holds a list
    prose: bool = False  # the list's members may hold punctuation, so each has a cell or a line
    options: Mapping[str, str] = field(default_factory=dict)  # for a choice: labels, by value
    distinct: bool = False  # tapping doesn't offer a choice that an earlier column has
    shown: Callable[[Any], str] = str  # a value, or a list's member, in a message
    label: str = "{}"  # wraps what is shown: "round {}"
    verbatim: bool = False  # its lines and their indentation matter
    in_forms: bool = True
    most: int = 100  # characters in a form

    @cached_property
    def spellings(self) -> frozenset[str]:
        """The headings that it goes by, as `plain` gives them."""
        names = {plain(name) for name in (self.key, *self.also)}
        return frozenset(names | {f"{name}s" for name in names})


def choice(
    key: str,
    what: str,
    values: Iterable[str],
    others: Mapping[str, str] | None = None,
    labels: Mapping[str, str] | None = None,
    **more: Any,
) -> Column:
    """A column of one of `values`. `what` names one in errors, and `others` are more spellings."""
    options = {v: (labels or {}).get(v, v.replace("-", " ")) for v in values}
    read = cells.one_of(
        what, options, {text: v for v, text in options.items()} | {**(others or {})}
    )
    hint = ", ".join(options.values())
    return Column(key, read, hint, options=options, shown=options.__getitem__, **more)


NAME = Column("name", cells.name, also=("card name", "title"), most=cells.MAX_NAME)
# Only for the part called "cards", which then takes photographs.
PICTURE = Column("picture", str, also=("image", "photo", "file", "file name"), in_forms=False)
PICTURE_KEYS = ("picture", "back_picture")  # the columns that hold a picture's hash
# Repeats a row of a file, and is no field of the item.
COPIES = Column("copies", cells.number, also=("count", "quantity", "qty"), in_forms=False)


@dataclass(frozen=True, eq=False)
class Part:
    """One field of a pack: a list of items, or with `single` one value."""

    key: str
    noun: str  # for one item
    title: str
    columns: tuple[Column, ...]
    _: KW_ONLY
    told_by: tuple[str, ...] = ()  # a table with one of these columns holds it. Default: any
    also: tuple[str, ...] = ()  # other names that people give it
    single: bool = False
    most: int = 100  # items
    note: str = ""  # shown under the list of its items
    named_in: str = ""  # a column that tells apart parts with the same columns
    sorted_by: str = ""  # a column that gives the rows' order
    ordered: bool = False  # a form asks for an item's place
    linked: bool = False  # items name each other, so they can only be checked together
    # Gives the items as the game wants them, when they are entered and again for each new game.
    normalise: Callable[[list[Item]], list[Item]] = list
    # Built-in items are known one by one, or only when most are there, or (if an owner's could
    # equal ours by chance) never. `identity` is what is compared, if not every column.
    recognised: Literal["each", "most", "never"] = "most"
    identity: Callable[[Item], object] | None = None
    marks_items: bool = False  # each item has a `house` field, so the pack's mark is for the rest
    house_field: str = ""  # a field of the pack that says whether this part is ours
    short_title: str = ""  # in a mixed pack's name: "with house tiles"

    @cached_property
    def spellings(self) -> frozenset[str]:
        """The names that it goes by, as `plain` gives them."""
        return frozenset(map(plain, (self.key, self.noun, self.title, *self.also)))

    def column(self, heading: str) -> Column | None:
        """The column under a heading. A list may run across "step 1", "step 2" and so on."""
        word = plain(heading)
        listed = self.headings.get(word.rstrip("0123456789"))
        return self.headings.get(word) or (listed if listed and listed.split else None)

    @cached_property
    def headings(self) -> dict[str, Column]:
        """Its columns, by each of their spellings."""
        return {word: column for column in reversed(self.columns) for word in column.spellings}

    @property
    def plural(self) -> str:
        """Its items' noun, for several."""
        return f"{self.noun[:-1]}ies" if self.noun.endswith("y") else f"{self.noun}s"

    @cached_property
    def asked(self) -> list[Column]:
        """The columns that a form asks for."""
        return [column for column in self.columns if column.in_forms]

    @property
    def is_choices(self) -> bool:
        """Whether an item is only choices, so that it can be tapped in or typed on one line."""
        return all(column.options for column in self.asked)

    def missing(self, item: Item) -> list[Column]:
        """The required columns that an item lacks."""
        return [column for column in self.columns if column.required and column.key not in item]


def single(key: str, title: str, column: Column, **more: Any) -> Part:
    """A part that is one value or one list. It is held as one item, with the column "value"."""
    value = replace(column, key="value", also=(key, title, *column.also))
    return Part(key, title.lower(), title, (value,), single=True, **more)


class PackFormat:
    """A game's parts. `first_base` is what its exports were laid over before they named a base."""

    option = "pack"  # the start command's option that takes one
    buttons: tuple[tuple[str, str], ...] = ()  # under a pack: a label, and a route that gets its id

    def __init__(self, *parts: Part, first_base: str | None = None) -> None:
        self.parts, self.first_base = parts, first_base
        cards = self.named("cards")
        self.takes_pictures = cards is not None and PICTURE in cards.columns
        level = cards and cards.column("level")
        self.levels = list(level.options) if level else []  # of cards; the first is the default

    def level_of(self, card: Item) -> str:
        """A card's level, or "" where cards have none."""
        return str(card.get("level") or self.levels[0]) if self.levels else ""

    def named(self, name: str) -> Part | None:
        """The part that somebody's word means."""
        return next((part for part in self.parts if plain(name) in part.spellings), None)

    def __getitem__(self, key: str) -> Part:
        return next(part for part in self.parts if part.key == key)


class TextFormat(PackFormat, ABC):
    """A pack that is one TOML text, which only its game can read, and cards with any columns.

    Its parts are "text", which is single, and "cards". A card's column "fields" lists the cells
    under headings that the part doesn't declare, as "Heading: cell".
    """

    @abstractmethod
    def claims(self, text: str) -> bool:
        """Whether a file that came with no game named is this game's text."""

    @abstractmethod
    def name_in(self, text: str) -> str:
        """The name that a text gives its pack, if any."""

    @abstractmethod
    def named_text(self, text: str, name: str) -> str:
        """The text as it is exported, so that it reads back under this name and for this game."""

    @abstractmethod
    def assemble(self, name: str, text: str, cards: Sequence[Item]) -> object:
        """The game's own pack, or BadPack."""

    @abstractmethod
    def problems(self, text: str, cards: Sequence[Item]) -> list[str]:
        """Why it can't be played, each as sentences that say where."""

    @abstractmethod
    def trial(self, text: str, cards: Sequence[Item]) -> tuple[list[str], list[str]]:
        """Those problems or else the ones that trial games meet, and notes on the games."""

    @abstractmethod
    def summary(self, pack: object) -> dict[str, Any]:
        """A pack's `levels` and `cards`, for the command line."""
