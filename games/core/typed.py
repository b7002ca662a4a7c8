"""Reading what a person types, against the moves that their view offers.

All of this runs before a move is made. The log holds the move, and never the text.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.fuzz import ratio

from games.core.errors import IllegalMove, require

_EXAMPLES = 6
_TOKEN = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+|\S")
_SLOTS = {"#": r"(-?\d{1,9}) ", "*": r"(.+?) "}


class Offer(Struct, frozen=True):
    """A move that can be typed, in full or as enough of its words to tell it from the others."""

    words: str  # what autocomplete fills in
    move: Any
    note: str = ""  # shown beside the words
    also: tuple[str, ...] = ()  # other spellings, which are only accepted in full
    seat: int | None = None  # the player that it names
    synonyms: tuple[str, ...] = ()  # more words that it answers to, alone or among its own
    in_full: bool = False  # a part of its words never means it

    @property
    def label(self) -> str:
        """How autocomplete shows it."""
        return f"{self.words} · {self.note}" if self.note else self.words


class Phrase(Struct, frozen=True):
    """A move with open values, read even when it is illegal so that the rules can say why.

    In `words`, # is a number, * is any words, a|b is either word and [a] may be left out.
    `build` gets each # and * in order. It returns None to let the offers have the text.
    """

    words: str  # "khan #", "travel *"
    build: Callable[..., Any]


def words_of(text: str) -> list[str]:
    """The words, numbers and emoji in some text, in lower case."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().replace("−", "-"))
    return [each for each in tokens if each[-1].isalnum() or unicodedata.category(each[-1]) == "So"]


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


def _pattern(part: str) -> str:
    either = "|".join(map(re.escape, part.strip("[]").split("|")))
    return _SLOTS.get(part) or f"(?:(?:{either}) )" + "?" * part.startswith("[")


def _spelt_out(phrase: Phrase, said: Sequence[str]) -> Any:
    parts = phrase.words.split()
    found = re.fullmatch("".join(map(_pattern, parts)), " ".join(said) + " ")
    if found is None:
        return None
    slots = zip((part for part in parts if part in _SLOTS), found.groups(), strict=True)
    return phrase.build(*(int(text) if slot == "#" else text for slot, text in slots))


def _names_another(text: str, offer: Offer, names: Sequence[str]) -> bool:
    """Whether the text holds a whole name, and it isn't that of the offer's player.

    The offer's own words don't count as a name, since a player may be called Rob or Next. Of
    several names the longest counts, and then the one that is closest in punctuation and case.
    """
    if offer.seat is None or not names:
        return False
    own = Counter(words_of(offer.words)) - Counter(words_of(names[offer.seat]))
    said = Counter(words_of(text))
    # In a shortened move, a number more likely belongs to a name such as "Ann 2".
    rest = said - (own if own <= said else Counter(filter(str.isalpha, own.elements())))

    def closeness(name: str) -> tuple[int, ...]:
        words, literal = words_of(name), name.casefold() in text.casefold()
        if not (Counter(words) <= rest if words else literal):
            return ()
        return len(words), len(name) * literal, name in text

    return closeness(names[offer.seat]) < max(map(closeness, names))


def _has_words(offer: Offer, said: Sequence[str], *, whole: bool) -> bool:
    """A word may be cut short unless it must be `whole`. A number never may: 1 is not 10."""
    known = words_of(" ".join((offer.words, *offer.synonyms)))
    return not offer.in_full and all(
        start in known
        or (not whole and start.isalpha() and any(w.startswith(start) for w in known))
        for start in set(said)
    )


def read_move(text: str, offered: Sequence[Offer | Phrase], names: Sequence[str] = ()) -> Any:
    """The one move that the text means, or IllegalMove. `names` are the players', by seat."""
    offers = [each for each in offered if isinstance(each, Offer)]
    for offer in offers:
        if text.strip() in (offer.words, offer.label):
            return offer.move
    said = words_of(text)
    possible = [offer for offer in offers if said and not _names_another(text, offer, names)]
    fitting = [offer for offer in possible if said in map(words_of, (offer.words, *offer.also))]
    for phrase in () if fitting else offered:
        if isinstance(phrase, Phrase) and (move := _spelt_out(phrase, said)) is not None:
            return move
    for whole in (True, False):
        fitting = fitting or [offer for offer in possible if _has_words(offer, said, whole=whole)]
    if fitting and all(offer.move == fitting[0].move for offer in fitting):
        return fitting[0].move
    some = ", ".join(f"“{offer.words}”" for offer in (fitting or offers)[:_EXAMPLES])
    if fitting:
        raise IllegalMove(f"“{text}” could mean several moves, such as: {some}.")
    refusal = f"“{text}” isn't a move that you can make now."
    raise IllegalMove(f"{refusal} Try: {some}." if some else refusal)
