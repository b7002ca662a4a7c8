"""Quiet hours follow the person's wall clock, whatever daylight saving does to it."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.store.preferences import Person
from bot.when.dates import read_clock
from games.core.errors import Refusal


def read_hours(text: str) -> tuple[int, int]:
    """Minutes after midnight, from "22-8" or "10pm to 7:30am"."""
    ends = re.split(r"[-–—]|\bto\b|\buntil\b", text.casefold().strip().removeprefix("from"))
    if len(ends) != 2:
        raise Refusal("Quiet hours have a start and an end, as in “22:00-08:00” or “10pm to 7am”.")
    start, end = (clock.hour * 60 + clock.minute for clock in map(read_clock, ends))
    if start == end:
        raise Refusal("Those quiet hours start when they end. Try “22:00-08:00”.")
    return start, end


def spoken(minutes: int) -> str:
    return f"{time(*divmod(minutes, 60)):%H:%M}"


def first_waking(person: Person, moment: float) -> float:
    """`moment` itself, or the end of the quiet hours that it falls in."""
    start, end = person.quiet_from, person.quiet_until
    if start is None or end is None:
        return moment
    zone = ZoneInfo(person.zone or "UTC")
    while True:
        local = datetime.fromtimestamp(moment, zone)
        minute = local.hour * 60 + local.minute
        if (minute - start) % 1440 >= (end - start) % 1440:
            return moment
        # Clocks change on a quarter hour, so these steps never leap over a change.
        moment = (moment // 60 + min((end - minute) % 1440, 15 - minute % 15)) * 60
