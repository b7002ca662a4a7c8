"""Reading what a person types, against the moves that their view offers.

All of this runs before a move is made. The log holds the move, and never the text.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import process
from rapidfuzz.fuzz import ratio

from games.core.errors import IllegalMove, require

_EXAMPLES = 6


@dataclass(frozen=True)
class Offer:
    """A move that can be typed, in full or as enough of its words to tell it from the others."""

    words: str  # what autocomplete fills in
    move: Any
    note: str = ""  # shown beside the words
    also: tuple[str, ...] = ()  # other spellings, which are only accepted in full
    seat: int | None = None  # the player that it names


@dataclass(frozen=True)
class Phrase:
    """A move with open values, read even when it is illegal so that the rules can say why.

    In `words`, # is a number and * is any words. `build` gets them in order.
    """

    words: str  # "khan #", "travel *"
    build: Callable[..., Any]


def words_of(text: str) -> list[str]:
    """The words and numbers in some text, in lower case."""
    return re.findall(r"(?<!\w)-\d+|\d+|[^\W\d_]+", text.casefold().replace("−", "-"))


def letters_of(text: str) -> str:
    """Only the letters and digits, so that "Lan-Zhou" and "lan zhou" are the same."""
    return "".join(filter(str.isalnum, text.casefold())) or text.strip()


def whole_number(what: str, text: str) -> int:
    """A number with or without a sign."""
    digits = text.strip().replace("−", "-").replace("–", "-").replace("+ ", "+").replace("- ", "-")
    require(re.fullmatch(r"[+-]?\d{1,9}", digits), f"{what} must be a whole number, not “{text}”.")
    return int(digits)


def nearest(text: str, known: Sequence[str], cutoff: int = 60) -> str | None:
    """The known word that a misspelling most resembles, if any is close."""
    found = process.extractOne(text, known, scorer=ratio, processor=letters_of, score_cutoff=cutoff)
    return found[0] if found else None


def _phrase_values(phrase: Phrase, said: Sequence[str]) -> list[Any] | None:
    slots = {"#": r"(-?\d{1,9})", "*": r"(.+)"}
    parts = phrase.words.split()
    found = re.fullmatch(" ".join(slots.get(p, re.escape(p)) for p in parts), " ".join(said))
    if found is None:
        return None
    kinds = [part for part in parts if part in slots]
    return [int(v) if kind == "#" else v for kind, v in zip(kinds, found.groups(), strict=True)]


def _seats_named(said: Sequence[str], names: Sequence[str]) -> set[int]:
    """The players whose whole name was typed, other than as part of a longer name."""
    line, spelt = f" {' '.join(said)} ", [f" {' '.join(words_of(name))} " for name in names]
    found = [name for name in spelt if name.strip() and name in line]
    return {
        seat
        for seat, name in enumerate(spelt)
        if name in found and not any(name in other and name != other for other in found)
    }


def read_move(text: str, offered: Sequence[Offer | Phrase], names: Sequence[str] = ()) -> Any:
    """The one move that the text means. `names` are the players', by seat."""
    offers = [each for each in offered if isinstance(each, Offer)]
    said = words_of(text)
    for offer in offers:
        if text.strip() in (offer.words, f"{offer.words} · {offer.note}"):
            return offer.move
    whole = [o for o in offers if said and said in map(words_of, (o.words, *o.also))]
    if len(whole) == 1:
        return whole[0].move
    for phrase in offered:
        if isinstance(phrase, Phrase) and (values := _phrase_values(phrase, said)) is not None:
            return phrase.build(*values)
    named = _seats_named(said, names)
    fitting = [
        offer
        for offer in offers
        if said
        and (offer.seat is None or not named or offer.seat in named)
        and all(any(word.startswith(start) for word in words_of(offer.words)) for start in said)
    ]
    fitting = [offer for offer in fitting if set(said) <= set(words_of(offer.words))] or fitting
    if len(fitting) == 1:
        return fitting[0].move
    some = ", ".join(f"“{offer.words}”" for offer in (fitting or offers)[:_EXAMPLES])
    if fitting:
        raise IllegalMove(f"“{text}” could mean several moves, such as: {some}.")
    raise IllegalMove(
        f"“{text}” isn't a move that you can make now." + f" Try: {some}." * bool(some)
    )
