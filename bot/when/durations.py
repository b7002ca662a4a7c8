"""Lengths of time, in seconds."""

import re
from collections.abc import Sequence

from games.core.errors import Refusal
from rendering.core.words import counted, listed

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
LONGEST = 3650 * DAY

_UNITS = {
    name: seconds
    for names, seconds in (
        ("s sec secs second seconds", 1),
        ("m min mins minute minutes", MINUTE),
        ("h hr hrs hour hours", HOUR),
        ("d day days", DAY),
        ("w wk wks week weeks", WEEK),
        ("fortnight fortnights", 2 * WEEK),
        ("mo month months", 30 * DAY),
        ("y year years", 365 * DAY),
    )
    for name in names.split()
}
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"half an": 0.5, "half a": 0.5, "an": 1, "a": 1, "next": 1} | {
    word: number for number, word in enumerate(_COUNTS, 1)
}
_PART = re.compile(
    rf"(?:(\d{{1,9}}(?:[.,]\d{{1,2}})?) ?|({'|'.join(_NUMBERS)}) )([a-z]+),? ?(?:and )?"
)


class Ambiguous(Refusal):
    """Some text has several meanings. Each of `meanings` can be typed in its place."""

    def __init__(self, text: str, meanings: Sequence[str]) -> None:
        super().__init__(f"“{text}” could be {listed(meanings, 'or')}. Write the one you mean.")
        self.text, self.meanings = text, meanings


def require_clear_unit(text: str, longest: int = LONGEST) -> None:
    """Ask about "1M" or "2m", where so many months would be a likely answer."""
    if found := re.fullmatch(r"(?:[Ii]n |\+)?((\d\d?) ?([mM]))", text.strip()):
        count = int(found[2])
        if 0 < count <= min(6 if found[3] == "m" else 24, longest // (30 * DAY)):
            raise Ambiguous(found[1], [counted(count, "month"), counted(count, "minute")])


def seconds_in(text: str) -> int | None:
    """None if the text isn't a duration."""
    rest = re.sub(r"^(in|after|for) |^\+| from now$", "", " ".join(text.casefold().split()))
    rest = re.sub(r"(?<=\dh)\d\d$", r"\g<0>m", rest)  # 1h30
    total = 0.0
    while (part := _PART.match(rest)) and part[3] in _UNITS:
        count = float(part[1].replace(",", ".")) if part[1] else _NUMBERS[part[2]]
        total, rest = total + count * _UNITS[part[3]], rest[part.end() :]
        if not rest:
            return round(total)
    return None


def read_duration(text: str, shortest: int = MINUTE, longest: int = LONGEST) -> int:
    """Seconds, within those limits."""
    require_clear_unit(text, longest)
    seconds = seconds_in(text)
    if seconds is None:
        raise Refusal(f"“{text}” isn't a length of time. Try “90 minutes”, “36h” or “3 days”.")
    if not shortest <= seconds <= longest:
        raise Refusal(f"Choose from {spoken(shortest)} to {spoken(longest)}, not “{text}”.")
    return seconds


def spoken(seconds: int) -> str:
    """As "1 day 12 hours"."""
    days, rest = divmod(seconds, DAY)
    parts = ((days, "day"), (rest // HOUR, "hour"), (rest % HOUR // MINUTE, "minute"))
    return " ".join(counted(*part) for part in parts if part[0]) or counted(seconds, "second")
