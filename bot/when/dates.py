"""A moment in the future. dateutil reads the calendar, and this refuses to let it guess."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.when import durations, zones
from bot.when.clock import CLOCK, readings
from bot.when.durations import Ambiguous
from games.core.errors import Refusal

END_OF_DAY = time(23, 59)
COMMON = ("tonight", "tomorrow", "3 days", "friday 6pm", "sunday night", "1 week", "2 weeks")
_RELATIVE = {"yesterday": -1, "today": 0, "tomorrow": 1}
# What each means with no hour. Anything but the morning puts a bare hour after noon.
_PARTS = {"morning": time(9), "afternoon": time(15), "evening": time(20), "night": END_OF_DAY}
_FILLERS = ("at", "on", "in", "this", "the", "by", "until", "o'clock")
_NAMES = parser.parserinfo()


def _without_zone(text: str, zone: str) -> tuple[str, str]:
    words = text.split()
    for count in (3, 2, 1):
        if len(words) > count and (named := zones.find_zone(" ".join(words[-count:]))):
            return " ".join(words[:-count]), named
    if len(words) > 1 and re.fullmatch(r"[^\W\d]+/\D+|(?<!\w)[A-Z]{2,3}T", words[-1]):
        named_day = _NAMES.weekday(words[-1]) is not None or _NAMES.month(words[-1])
        return (text, zone) if named_day else (text, zones.read_zone(words[-1]))
    return text, zone


def _calendar_day(words: str, today: date) -> date:
    def read(default: datetime, day_first: bool = False) -> datetime:
        return parser.parse(words, default=default, dayfirst=day_first, ignoretz=True)

    # Whatever differs between two defaults wasn't typed. Both years have a 29 February.
    one, other = read(datetime(2000, 1, 1)), read(datetime(2004, 3, 3))
    if (one.month, one.day) != (other.month, other.day) or one.time() != time(0):
        raise ValueError
    swapped = one if re.match(r"\d{4}", words) else read(datetime(2000, 1, 1), day_first=True)
    if (swapped.month, swapped.day) != (one.month, one.day):
        year = f" {one.year}" * (one.year == other.year)
        raise Ambiguous(words, [f"{each.day} {each:%B}{year}" for each in (swapped, one)])
    if one.year == other.year:
        return one.date()
    day = one.date().replace(year=today.year)
    # Last week's date is likelier to be a mistake than a plan for next year.
    return day + relativedelta(years=(today - day).days > 60)


def _day(words: list[str], today: date, passed: bool) -> date:
    """`passed` says that today is too late for the time of day."""
    if not words:
        return today + timedelta(passed)
    if len(words) == 1 and words[0] in _RELATIVE:
        return today + timedelta(_RELATIVE[words[0]])
    if words[:2] == ["end", "of"] and words[2:] in (["month"], ["next", "month"]):
        return today + relativedelta(months="next" in words, day=31)
    if words[:2] == ["end", "of"] and len(words) == 3 and (month := _NAMES.month(words[2])):
        return today + relativedelta(years=month < today.month, month=month, day=31)
    if (seconds := durations.seconds_in(" ".join(words))) and not seconds % durations.DAY:
        return today + timedelta(seconds=seconds)
    weekdays = enumerate(names[-1].casefold() for names in _NAMES.WEEKDAYS)
    named = [n for n, name in weekdays for word in words if word[2:] and name.startswith(word)]
    if named and words[:-1] in ([], ["next"]):
        return today + relativedelta(days=passed or words[0] == "next", weekday=named[0])
    day = _calendar_day(" ".join(words), today)
    if named and named[0] != day.weekday():
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}. Check the day and the date.")
    return day


def _clock(typed: str, part: str | None, words: list[str], now: time) -> time:
    """Of an hour's two meanings, the one that a person would have, or else a question."""
    first, *others = both = readings(typed)
    if not others or (words and re.fullmatch(r"\d{4}-\d\d-\d\d", words[0])):
        return first
    early, late = sorted(both)
    if part:
        return early if part == "morning" or (part == "night" and early.hour < 5) else late
    if words == ["today"] and early <= now:
        return late
    # "At 9" is the morning, but few things close at 6am, or a minute before noon.
    if first.hour < 8 or first == time(11, 59) or (not words and first <= now < late):
        raise Ambiguous(typed, [f"{first.hour}:{first:%M}{half}" for half in ("am", "pm")])
    return first


def _local(text: str, now: datetime) -> datetime:
    plain = text.casefold().replace(",", " ").replace("tonight", "today night")
    found = CLOCK.search(plain)
    rest = CLOCK.sub(" ", plain, 1).split()
    part = next((word for word in rest if word in _PARTS), None)
    words = [word for word in rest if word not in (*_FILLERS, part)]
    if not (words or found or part):
        raise ValueError
    clock = (
        _clock(found[0], part, words, now.time()) if found else _PARTS.get(part or "", END_OF_DAY)
    )
    # "Friday midnight" and "Friday night at 1" come after Friday.
    after = bool(found and found[0] in ("midnight", "24:00")) or (
        part == "night" and clock.hour < 5
    )
    day = _day(words, now.date(), not after and clock <= now.time())
    return datetime.combine(day + timedelta(after), clock, now.tzinfo)


def _moment(text: str, now: float, zone: str) -> float:
    durations.require_clear_unit(text)
    if (seconds := durations.seconds_in(text)) is not None:
        return now + seconds
    if stamp := re.fullmatch(r"<t:(\d{1,11})(:\w)?>", text):
        return float(stamp[1])
    if re.fullmatch(r"\d{4}-\d\d-\d\d(T[\d:.]+|[T ][\d:.]+(Z|[+-][\d:]+))", text):
        local = datetime.fromisoformat(text)
        local = local.replace(tzinfo=local.tzinfo or ZoneInfo(zone))
    else:
        text, zone = _without_zone(text, zone)
        local = _local(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
    if local.astimezone(UTC).astimezone(local.tzinfo).time() != local.time():
        raise Refusal(f"The clocks in {zone} skip {local:%H:%M} that day. Choose another time.")
    return local.timestamp()


def read_moment(text: str, now: float, zone: str) -> float:
    """Unix seconds, after `now`. A day with no time of day means its last minute."""
    text = " ".join(text.split())
    try:
        moment = _moment(text, now, zone)
    except (ValueError, OverflowError) as error:
        raise Refusal(
            f"“{text}” isn't a time that the bot can read. Try “3 days”, “tomorrow”, “friday 6pm” "
            "or “2027-01-31 18:00”."
        ) from error
    if moment <= now:
        raise Refusal(f"“{text}” is in the past: it is now {spoken(now, zone)}.")
    if moment > now + durations.LONGEST:
        raise Refusal(f"“{text}” is more than ten years away.")
    return moment


def spoken(moment: float, zone: str) -> str:
    """For a place where Discord shows no timestamps: "Fri 25 Dec 2026, 18:00 in Europe/Paris"."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} in {zones.spoken(zone)}"


def suggestions(typed: str, now: float, zone: str) -> list[tuple[str, str]]:
    """Labels and values for autocomplete: what the text means, or could mean, and common times."""
    typed = " ".join(typed.split())
    texts, found = [typed], []
    try:
        read_moment(typed, now, zone)
    except Ambiguous as doubt:
        # A bare hour follows "at", and the same number may be the day too.
        place = re.compile(r"(?<=\bat )" * doubt.text.isdigit() + re.escape(doubt.text), re.I)
        texts = [place.sub(each, typed, 1) for each in doubt.meanings]
    except Refusal:
        texts = []
    for text in dict.fromkeys(texts + [each for each in COMMON if typed.casefold() in each]):
        with suppress(Refusal):
            found.append((f"{text}: {spoken(read_moment(text, now, zone), zone)}", text))
    return found
