"""One typed value, read however a person spelt it. A reader gives None for "nothing"."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

from anyascii import anyascii

from bot.packs import limits
from rendering.core.words import clipped

_NOTHING = {"", "none", "no", "na", "null", "nil", "nothing"}
_SEPARATORS = re.compile(r"[,;|\n→]|[-=]?>|\s[-–—/]\s")


class Unreadable(Exception):
    def __init__(self, text: str, what: str, suggestion: str = "") -> None:
        self.what, self.suggestion = f"“{clipped(text, 40)}” {what}.", suggestion


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """Only the letters and digits, so that "Travel 2" and "travel-2" are one."""
    return re.sub(r"[^a-z0-9]", "", anyascii(text[:200]).lower())


def tidy(text: str) -> str:
    """One line, with nothing invisible in it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    joined = re.sub(r"(?<=[\x00-\u2000])\u200d|^\u200d", "", spaced)  # only emoji need joiners
    return " ".join("".join(c for c in joined if c.isprintable() or c == "\u200d").split())


def nearest(text: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {plain(word): word for word in known}
    close = get_close_matches(plain(text), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def advice(text: str, known: Iterable[str]) -> str:
    words = list(known)
    close = nearest(text, words)
    return f"Did you mean {close}?" if close else f"Use one of: {', '.join(words)}."


def items(text: str) -> list[str]:
    return _SEPARATORS.split(text)


def words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;|/+&]+", text) if word.lower() != "and"]


def one_of(
    what: str, values: Iterable[str], others: Mapping[str, str] | None = None
) -> Callable[[str], str | None]:
    known = tuple(values)
    spellings = {plain(value): value for value in known}
    spellings |= {plain(other): value for other, value in (others or {}).items()}

    def read(text: str) -> str | None:
        word = plain(text)
        if word in _NOTHING and "?" not in text:
            return None
        for form in (word, f"{word}s", word.removesuffix("s")):
            if form in spellings:
                return spellings[form]
        begun = [value for value in known if word and plain(value).startswith(word)]
        if len(begun) > 1:
            raise Unreadable(text, "is ambiguous", f"Write one of: {', '.join(begun)}.")
        raise Unreadable(text, f"isn't {what}", advice(text, known))

    return read


def number(text: str) -> int | None:
    # Not "1.000", which is a thousand in much of the world.
    digits = unicodedata.normalize("NFKC", text).lower().lstrip("'").strip("x× ").replace(",", ".")
    written = re.fullmatch(r"[-+]?[0-9]{1,6}(\.0{1,2}|(\.[0-9]+)?e\+?0?[0-5])?", digits)
    if written and Decimal(digits) % 1 == 0:
        return int(Decimal(digits))
    if plain(text) in _NOTHING and "?" not in text:
        return None
    raise Unreadable(text, "isn't a whole number", "Write it in digits, such as 3.")


def name(text: str) -> str:
    if len(text) > limits.NAME:
        raise Unreadable(text, f"is over {limits.NAME} characters", "Shorten it.")
    return text


def listable_name(text: str) -> str:
    """A name that other cells list, so that it can't hold what separates a list."""
    if found := _SEPARATORS.search(text):
        raise Unreadable(text, f"has “{found[0]}” in it, which separates names", "Leave that out.")
    return name(text)
