"""The values that formulas work with, and the mistakes that an author can make."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from games.automa import limits
from games.core.game import Value
from games.core.typed import nearest


class CardRef(Value, frozen=True):
    """A card, by its place among the definition's cards."""

    index: int


Scalar = int | str | bool
Item = Scalar | CardRef | None
Stored = Item | tuple[Item, ...]  # what a name can hold between moves
Datum = Item | tuple["Datum", ...] | Mapping[str, "Datum"]

CONSTANTS: dict[str, Item] = {"yes": True, "true": True, "no": False, "false": False, "none": None}


class Mistake(Exception):
    """A fault in a definition: its cause and its likely cure, each a sentence for the author."""

    def __init__(self, what: str, cure: str = "") -> None:
        super().__init__(what)
        self.what, self.cure = what, cure
        self.line = 0  # within its steps, where that isn't the line of the step that failed


def key_of(text: str) -> str:
    """A name as formulas spell it: "Pass mark" is pass_mark."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


def label_of(key: str) -> str:
    """A name as players read it: pass_mark is "Pass mark"."""
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]


def quoted(text: object) -> str:
    """An author's words inside a message, cut to a length that suits one."""
    words = str(text)
    return f"“{words if len(words) <= 60 else words[:59] + '…'}”"


def did_you_mean(text: str, known: Iterable[str], otherwise: str) -> str:
    """The cure for an unknown word."""
    close = nearest(text, sorted(known), 65)
    return f"Did you mean {close}?" if close else otherwise


def read_cell(text: Scalar) -> Item:
    """What a cell or an answer means: "3" is a number, "Yes" is yes, and a dash is nothing."""
    if not isinstance(text, str):
        return text
    word = text.strip()
    digits = unicodedata.normalize("NFKC", word[:20]).replace("−", "-")
    if whole := re.fullmatch(r"([+-]?[0-9]{1,6})(?:[.,]00?)?", digits):
        return int(whole[1])
    return CONSTANTS.get(word.casefold(), word if word.strip("-–—") else None)


def span(text: str) -> range | None:
    """The numbers that "1-6" or "1 to 6" stands for."""
    found = re.fullmatch(r"([0-9]{1,6}) ?(?:-|–|to) ?([0-9]{1,6})", text.strip())
    return range(int(found[1]), int(found[2]) + 1) if found else None


def kind_of(value: Datum) -> str:
    """A value in an error message, which never names a card, since it may be face down."""
    if isinstance(value, CardRef):
        return "a card"
    if isinstance(value, tuple | Mapping):
        return "a list" if isinstance(value, tuple) else "a table"
    return "nothing" if value is None else quoted(value)


def number(value: Datum) -> int:
    """A value that must be a number. Nothing and no count as 0, and yes as 1."""
    if value is None:
        return 0
    if not isinstance(value, int):
        cure = "Use a field, a counter or a table's row that holds one."
        if isinstance(value, tuple | Mapping):
            cure = "Write count(…) for the size of a pile, or pick a table's row: bonus[level]."
        raise Mistake(f"A number is needed here, and this is {kind_of(value)}.", cure)
    if abs(value) > limits.NUMBER:
        raise Mistake(f"A number has grown past {limits.NUMBER:,}.", "Use a counter with a max.")
    return int(value)


def items(value: Datum) -> tuple[Datum, ...]:
    """A value as a list. One thing is a list of one, and nothing is an empty list."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def item(value: Datum) -> Item:
    """A value that must be a single thing."""
    if isinstance(value, tuple | Mapping):
        cure = "Write count(…) for its size, add [1] for its first, or test it with in."
        raise Mistake(f"One thing is needed here, and this is {kind_of(value)}.", cure)
    return value


def same(left: Datum, right: Datum) -> bool:
    """Whether two single things are equal, whatever the case of their letters."""
    if isinstance(left, str) and isinstance(right, str):
        return left.casefold() == right.casefold()
    if isinstance(left, bool) or isinstance(right, bool):
        return bool(left) == bool(right)
    return left == right
