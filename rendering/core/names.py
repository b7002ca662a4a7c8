"""Players' names in pictures: as they are written, and never two that look the same."""

import unicodedata
from collections.abc import Sequence

from rendering.core import theme
from rendering.core.fonts import SEAT_MARKS, can_draw, legible
from rendering.core.words import escape, listed, small

_FONT = theme.bold(28)
_SURELY_SHOWN = 3  # letters that even the narrowest column keeps
# Latin, Cyrillic and Greek characters, and the lower-case Latin letters that they can pass for.
_ALIKE = str.maketrans("i1|!0авекмнорстухіјѕαβεζηικμνορτυχ", "lllloabekmhopctyxljsabezhlkmnoptyx")


def as_written(name: str) -> str:
    """Without the ornaments that no font has. Empty if a letter is missing, or nothing is left."""
    kept = "".join(each for each in name if unicodedata.category(each) != "Co")
    if any(each.isalnum() and not can_draw(each, _FONT) for each in kept):
        return ""
    return legible(kept, _FONT)


def or_seat(name: str, seat: int) -> str:
    """For a picture that marks each seat in its own way."""
    return as_written(name) or f"Seat {seat + 1}"


def looks(name: str) -> str:
    """The same for two names that a reader could take for each other."""
    return "".join(as_written(name).lower().translate(_ALIKE).replace("m", "rn").split())


def _plainly_differ(names: Sequence[str]) -> bool:
    """Other alphabets have letters that look like ours, and a long name may be cut."""
    starts = {looks(name)[:_SURELY_SHOWN] for name in names}
    return len(starts) == len(names) and all(name.isascii() and as_written(name) for name in names)


def labels(names: Sequence[str]) -> list[str]:
    """By seat. Unless the names plainly differ, each follows its seat's number and colour."""
    if _plainly_differ(names):
        return list(names)
    return [
        f"{SEAT_MARKS[seat % len(SEAT_MARKS)]} {or_seat(name, seat)}"
        for seat, name in enumerate(names)
    ]


def with_seats(sentence: str, names: Sequence[str]) -> str:
    """A sentence for a picture, with its seat in place of each name that can't be drawn."""
    for seat, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
        if name and not as_written(name):
            sentence = sentence.replace(name, or_seat(name, seat))
    return sentence


def who_is_who(names: Sequence[str]) -> str:
    """Markdown to go under a picture. Empty if it draws every name."""
    missing = [
        f"seat {seat + 1} is {escape(name)}"
        for seat, name in enumerate(names)
        if not as_written(name)
    ]
    return small(f"In the picture, {listed(missing)}.") if missing else ""
