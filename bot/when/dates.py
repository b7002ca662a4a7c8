"""A moment in the future. dateutil reads the calendar, and this refuses to let it guess."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from bot.when import durations, zones
from games.core.errors import Refusal

END_OF_DAY = time(23, 59)
_RELATIVE = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK = re.compile(
    r"(?<![\d:./])(?:(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    r"|(?P<hour24>\d\d?)[:h](?P<minute24>\d\d)(?::\d\d)?)|\b(?P<word>noon|midday|midnight)\b"
)


def _unreadable(text: str) -> Refusal:
    return Refusal(
        f"“{text}” isn't a time that the bot can read. Try “3 days”, “tomorrow”, “friday 6pm” or "
        "“2027-01-31 18:00”."
    )


def _clock(found: re.Match[str]) -> time:
    if found["word"]:
        return time(0 if found["word"] == "midnight" else 12)
    if not found["half"]:
        hour, minute = int(found["hour24"]), int(found["minute24"])
        return time(0) if (hour, minute) == (24, 0) else time(hour, minute)
    if not 1 <= int(found["hour"]) <= 12:
        raise ValueError
    return time(int(found["hour"]) % 12 + 12 * (found["half"] == "p"), int(found["minute"] or 0))


def read_clock(text: str) -> time:
    """A time of day: "22", "22:30", "10pm"."""
    plain = text.strip().casefold()
    try:
        if found := _CLOCK.fullmatch(f"{plain}:00" if plain.isdigit() else plain):
            return _clock(found)
    except ValueError:
        pass
    raise Refusal(f"“{text.strip()}” isn't a time of day. Try “22:00” or “10pm”.")


def _without_zone(text: str, zone: str) -> tuple[str, str]:
    words = text.split()
    for count in (2, 1):
        if len(words) > count and (named := zones.find_zone(" ".join(words[-count:]))):
            return " ".join(words[:-count]), named
    if len(words) > 1 and re.fullmatch(r"[^\W\d]+/\D+|(?<!\w)[A-Z]{2,3}T", words[-1]):
        named_day = words[-1].casefold() in ("sat", "oct", "sept")
        return (text, zone) if named_day else (text, zones.read_zone(words[-1]))
    return text, zone


def _calendar_day(words: str, today: date) -> date:
    from dateutil import parser  # few commands need it, so start-up doesn't pay for it

    def read(default: datetime, day_first: bool = False) -> datetime:
        return parser.parse(words, default=default, dayfirst=day_first, ignoretz=True)

    # Whatever differs between two defaults wasn't typed. Both years have a 29 February.
    one, other = read(datetime(2000, 1, 1)), read(datetime(2004, 3, 3))
    if (one.month, one.day) != (other.month, other.day) or one.time() != time(0):
        raise ValueError
    swapped = one if re.match(r"\d{4}", words) else read(datetime(2000, 1, 1), day_first=True)
    if (swapped.month, swapped.day) != (one.month, one.day):
        raise Refusal(
            f"“{words}” could be {swapped.day} {swapped:%B} or {one.day} {one:%B}. Write the "
            "month's name, or the year first, as in 2027-01-31."
        )
    if one.year == other.year:
        return one.date()
    day = one.date().replace(year=today.year)
    # Last week's date is likelier to be a slip than a plan for next year.
    return day.replace(year=today.year + 1) if (today - day).days > 60 else day


def _day(words: list[str], clock: time, now: datetime) -> date:
    today, passed = now.date(), clock <= now.time()
    if not words:
        return today + timedelta(passed)
    if len(words) == 1 and words[0] in _RELATIVE:
        return today + timedelta(_RELATIVE[words[0]])
    if (seconds := durations.seconds_in(" ".join(words))) and not seconds % durations.DAY:
        return today + timedelta(seconds=seconds)
    named = [n for n, name in enumerate(_WEEKDAYS) for w in words if w[2:] and name.startswith(w)]
    if named and words[:-1] in ([], ["next"]):
        ahead = (named[0] - today.weekday()) % 7
        return today + timedelta(ahead or (7 if passed or words[0] == "next" else 0))
    day = _calendar_day(" ".join(words), today)
    if named and named[0] != day.weekday():
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}. Check the day and the date.")
    return day


def _local(text: str, now: float, zone: tzinfo) -> datetime:
    plain = text.casefold().replace(",", " ")
    found = _CLOCK.search(plain)
    clock = _clock(found) if found else END_OF_DAY
    rest = _CLOCK.sub(" ", plain, 1).split()
    words = [word for word in rest if word not in ("at", "on", "this", "the", "by", "until")]
    if not words and not found:
        raise ValueError
    if found and found[0] in ("midnight", "24:00"):  # "friday midnight" is Friday's end
        day = _day(words, time.max, datetime.fromtimestamp(now, zone)) + timedelta(1)
    else:
        day = _day(words, clock, datetime.fromtimestamp(now, zone))
    return datetime.combine(day, clock, zone)


def _moment(text: str, now: float, zone: str) -> float:
    if (seconds := durations.seconds_in(text)) is not None:
        return now + seconds
    if stamp := re.fullmatch(r"<t:(\d{1,11})(:\w)?>", text):
        return float(stamp[1])
    if re.fullmatch(r"\d{4}-\d\d-\d\d(T[\d:.]+|[T ][\d:.]+(Z|[+-][\d:]+))", text):
        local = datetime.fromisoformat(text)
        local = local.replace(tzinfo=local.tzinfo or ZoneInfo(zone))
    else:
        text, zone = _without_zone(text, zone)
        local = _local(text, now, ZoneInfo(zone))
    if local.astimezone(UTC).astimezone(local.tzinfo).time() != local.time():
        raise Refusal(f"The clocks in {zone} skip {local:%H:%M} that day. Choose another time.")
    return local.timestamp()


def read_moment(text: str, now: float, zone: str) -> float:
    """Unix seconds, after `now`. A day with no time of day means its last minute."""
    text = " ".join(text.split())
    try:
        moment = _moment(text, now, zone)
    except (ValueError, OverflowError) as error:
        raise _unreadable(text) from error
    if moment <= now:
        here = datetime.fromtimestamp(now, ZoneInfo(zone))
        raise Refusal(
            f"“{text}” is in the past: it is now {here:%Y-%m-%d %H:%M} in {zones.spoken(zone)}."
        )
    if moment > now + durations.LONGEST:
        raise Refusal(f"“{text}” is more than ten years away.")
    return moment
