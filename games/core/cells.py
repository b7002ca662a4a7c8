"""Readers for one cell of a pack's table, however it is spelt. None stands for an empty cell."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache

from anyascii import anyascii

from games.core.errors import BadPack
from games.core.typed import nearest

MAX_NAME = 40
_NOTHING = {"", "none", "no", "na", "null", "nil", "nothing"}
_SEPARATORS = re.compile(r"[,;|\n→]|[-=]?>|\s[-–—/]\s")


class BadCell(BadPack):
    """A cell can't be read. The message quotes it, says why, and suggests a cure."""

    def __init__(self, text: str, what: str, suggestion: str = "") -> None:
        super().__init__(f"“{text[:40]}{'…' * (len(text) > 40)}” {what}. {suggestion}".strip())


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the letters and digits, in ASCII, so that "Travel 2" and "travel-2" are equal."""
    return re.sub(r"[^a-z0-9]", "", anyascii(text[:200]).lower())


def tidy(text: str) -> str:
    """One line, with nothing invisible in it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    joined = re.sub(r"(?<=[\x00-\u2000])\u200d|^\u200d", "", spaced)  # only emoji need joiners
    return " ".join("".join(c for c in joined if c.isprintable() or c == "\u200d").split())


def advice(text: str, known: Iterable[str]) -> str:
    """What to write instead of an unknown word."""
    words = list(known)
    close = nearest(text[:200], words)
    return f"Did you mean {close}?" if close else f"Use one of: {', '.join(words)}."


def phrases(text: str) -> list[str]:
    """Split a list at commas, arrows and the like."""
    return _SEPARATORS.split(text)


def words(text: str) -> list[str]:
    """Split a list of single words."""
    return [word for word in re.split(r"[\s,;|/+&]+", text) if word.lower() != "and"]


def one_of(
    what: str, values: Iterable[str], others: Mapping[str, str] | None = None
) -> Callable[[str], str | None]:
    """A reader for one of `values`. `others` maps more spellings to them."""
    known = tuple(values)
    spellings = {plain(value): value for value in known}
    spellings |= {plain(other): value for other, value in (others or {}).items()}

    def read(text: str) -> str | None:
        word = plain(text)
        if word in _NOTHING and "?" not in text:
            return None
        # After a number, a plural's "s" matters: "1 contracts" is card 1, with contracts.
        for form in [word] if word[:1].isdigit() else (word, f"{word}s", word.removesuffix("s")):
            if form in spellings:
                return spellings[form]
        begun = [value for value in known if word and plain(value).startswith(word)]
        if len(begun) > 1:
            raise BadCell(text, "is ambiguous", f"Write one of: {', '.join(begun)}.")
        raise BadCell(text, f"isn't {what}", advice(text, known))

    return read


def number(text: str) -> int | None:
    """A whole number as spreadsheets write it, but not "1.000", which may be a thousand."""
    digits = unicodedata.normalize("NFKC", text).lower().lstrip("'").strip("x× ").replace(",", ".")
    written = re.fullmatch(r"[-+]?[0-9]{1,6}(\.0{1,2}|(\.[0-9]+)?e\+?0?[0-5])?", digits)
    if written and Decimal(digits) % 1 == 0:
        return int(Decimal(digits))
    if plain(text) in _NOTHING and "?" not in text:
        return None
    raise BadCell(text, "isn't a whole number", "Write it in digits, such as 3.")


def name(text: str) -> str:
    """Any short text."""
    if len(text) > MAX_NAME:
        raise BadCell(text, f"is over {MAX_NAME} characters", "Shorten it.")
    return text


def listable_name(text: str) -> str:
    """A name that other cells list, so that it can't hold what separates a list."""
    if found := _SEPARATORS.search(text):
        raise BadCell(text, f"has “{found[0]}” in it, which separates names", "Leave that out.")
    return name(text)
