"""When a series closes next, and which season a close falls in."""

from calendar import monthrange
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.store.challenges import Repeat

SHORTEST_REPEAT = 24 * 3600


def periods_after(start: float, zone: str, repeat: Repeat, periods: int) -> float:
    """At the same time on the zone's clocks. A 31st falls on a shorter month's last day."""
    local = datetime.fromtimestamp(start, ZoneInfo(zone))
    if repeat == "weekly":
        return (local + timedelta(weeks=periods)).timestamp()
    year, month = divmod(local.year * 12 + local.month - 1 + periods, 12)
    day = min(local.day, monthrange(year, month + 1)[1])
    return local.replace(year=year, month=month + 1, day=day).timestamp()


def next_close(anchor: float, zone: str, repeat: Repeat, now: float) -> float:
    """The first of the series' times that leaves a day to play. Missed ones are skipped."""
    times = (periods_after(anchor, zone, repeat, periods) for periods in count())
    return next(time for time in times if time >= now + SHORTEST_REPEAT)


def season_of(time: float, zone: str) -> str:
    """A quarter of the year: "2026-Q4". A close on the stroke of midnight ends the day before."""
    local = datetime.fromtimestamp(time - 1, ZoneInfo(zone))
    return f"{local.year}-Q{(local.month + 2) // 3}"
