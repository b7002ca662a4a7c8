"""When a series closes next, and which season a close falls in."""

from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from bot.store.challenges import Repeat
from bot.when.durations import DAY

SHORTEST_REPEAT = DAY


def periods_after(start: float, zone: str, repeat: Repeat, periods: int) -> float:
    """At the same time on the zone's clocks. A 31st falls on a shorter month's last day."""
    period = relativedelta(weeks=1) if repeat == "weekly" else relativedelta(months=1)
    return (datetime.fromtimestamp(start, ZoneInfo(zone)) + period * periods).timestamp()


def next_close(anchor: float, zone: str, repeat: Repeat, now: float) -> float:
    """The first of the series' times that leaves a day to play. Missed ones are skipped."""
    times = (periods_after(anchor, zone, repeat, periods) for periods in count())
    return next(time for time in times if time >= now + SHORTEST_REPEAT)


def season_of(time: float, zone: str) -> str:
    """A quarter of the year: "2026-Q4". A close on the stroke of midnight ends the day before."""
    local = datetime.fromtimestamp(time - 1, ZoneInfo(zone))
    return f"{local.year}-Q{(local.month + 2) // 3}"
