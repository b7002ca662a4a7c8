"""Quiet hours follow the person's wall clock, whatever daylight saving does to it."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.store.preferences import Person
from bot.when.clock import readings
from bot.when.durations import Ambiguous
from games.core.errors import Refusal

_DAY = 1440  # minutes
_DEEP_NIGHT, _NOON = 4 * 60, 12 * 60


def read_hours(text: str) -> tuple[int, int]:
    """Minutes after midnight, from "22-8" or "10pm to 7:30am". "10-7" is the night."""
    ends = re.split(r"[-–—]|\bto\b|\buntil\b", text.casefold().strip().removeprefix("from"))
    if len(ends) != 2:
        raise Refusal("Quiet hours have a start and an end, as in “22:00-08:00” or “10pm to 7am”.")
    starts, stops = ([each.hour * 60 + each.minute for each in readings(end)] for end in ends)
    if starts == stops:
        raise Refusal("Those quiet hours start when they end. Try “22:00-08:00”.")
    lengths = {(a, b): (b - a) % _DAY for a in starts for b in stops if a != b}
    short = [span for span, length in lengths.items() if length <= _DAY / 2]
    if text.count(":") == 2 and (starts[0], stops[0]) in short:
        return starts[0], stops[0]
    nights = [
        (start, stop)
        for (start, stop), length in lengths.items()
        if (_DEEP_NIGHT - start) % _DAY < length <= 14 * 60 and stop < _NOON
    ]
    first, *others = nights[:1] or short or lengths
    if others:
        raise Ambiguous(text, [spoken_hours(*span) for span in (first, *others)])
    return first


def spoken_hours(start: int, end: int) -> str:
    """As "22:00 to 08:00"."""
    return " to ".join(f"{time(*divmod(minutes, 60)):%H:%M}" for minutes in (start, end))


def first_waking(person: Person, moment: float) -> float:
    """`moment` itself, or the end of the quiet hours that it falls in."""
    start, end = person.quiet_from, person.quiet_until
    if start is None or end is None:
        return moment
    zone = ZoneInfo(person.zone or "UTC")
    while True:
        local = datetime.fromtimestamp(moment, zone)
        minute = local.hour * 60 + local.minute
        if (minute - start) % _DAY >= (end - start) % _DAY:
            return moment
        # Clocks change on a quarter hour, so these steps never leap over a change.
        moment = (moment // 60 + min((end - minute) % _DAY, 15 - minute % 15)) * 60


def is_quiet(person: Person, moment: float) -> bool:
    """Whether a moment falls in the person's quiet hours."""
    return first_waking(person, moment) > moment
