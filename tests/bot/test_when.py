from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.preferences import Person
from bot.when.dates import read_moment
from bot.when.durations import read_duration
from bot.when.quiet import first_waking, read_hours
from bot.when.zones import read_zone
from games.core.errors import Refusal

PARIS = "Europe/Paris"


def at(text):
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or ZoneInfo(PARIS)).timestamp()


NOW = at("2026-12-23 15:00")  # a Wednesday


@pytest.mark.parametrize(
    ("typed", "hours"),
    {
        "3 days": 72, "36h": 36, "1d12h": 36, "1.5 hours": 1.5, "1,5h": 1.5, "a week": 168,
        " In 2 Days, 3 hours and 30 min ": 51.5, "half an hour": 0.5, "two weeks": 336,
        "1h30": 1.5, "90m": 1.5, "3\u00a0days": 72,
    }.items(),
)  # fmt: skip
def test_durations(typed, hours):
    assert read_duration(typed) == hours * 3600


@pytest.mark.parametrize("typed", ["", "3", "soon", "-2h", "0h", "3 days ago", "999999999 weeks"])
def test_what_is_no_duration(typed):
    with pytest.raises(Refusal):
        read_duration(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "3 days": "2026-12-26 15:00", "next week": "2026-12-30 15:00",
        "tomorrow": "2026-12-24 23:59", "Tomorrow at noon": "2026-12-24 12:00",
        "friday 6pm": "2026-12-25 18:00", "6:30 P.M. on Fri": "2026-12-25 18:30",
        "wednesday 9am": "2026-12-30 09:00", "wed 18h30": "2026-12-23 18:30",
        "next wednesday": "2026-12-30 23:59", "friday midnight": "2026-12-26 00:00",
        "9am": "2026-12-24 09:00", "tonight": "2026-12-23 23:59", "6pm SAT": "2026-12-26 18:00",
        "2027-01-31 18:00": "2027-01-31 18:00", "2027-02-03": "2027-02-03 23:59",
        "2027-01-31T18:00Z": "2027-01-31 19:00", "2027-01-31T18:00": "2027-01-31 18:00",
        "Jan 5": "2027-01-05 23:59", "Sunday, 31st of January 2027, 8pm": "2027-01-31 20:00",
        "31/01/2027": "2027-01-31 23:59", "1/31/27 6pm": "2027-01-31 18:00",
        "31.01.2027 18:00": "2027-01-31 18:00", "in 3 days at 6pm": "2026-12-26 18:00",
        "friday 6pm EST": "2026-12-26 00:00", "friday 6pm new york": "2026-12-26 00:00",
        "friday 6pm UTC+2": "2026-12-25 17:00", "<t:1800000000:R>": "2027-01-15 09:00",
    }.items(),
)  # fmt: skip
def test_moments(typed, meant):
    assert read_moment(typed, NOW, PARIS) == at(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "03/04/2027": "3 April or 4 March", "yesterday": "in the past", "Dec 20": "in the past",
        "2020-01-01 10:00": "in the past", "today 9am": "in the past", "2027-02-30": "can read",
        "2027-03-28 02:30": "skip 02:30", "friday 6pm Mars/Olympus": "isn't a time zone",
        "friday 6pm XYT": "isn't a time zone", "friday 6pm IST": "Asia/Kolkata", "7": "can read",
        "friday 6": "can read", "monday 31 January 2027": "is a Sunday", "25:00": "can read",
        "March": "can read", "": "can read", "9999-12-30": "ten years",
    }.items(),
)  # fmt: skip
def test_a_moment_is_never_guessed(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_moment(typed, NOW, PARIS)


@given(st.text("0123456789:/-. apmTZ+fridayjn²", max_size=20) | st.text(max_size=20))
def test_any_text_is_a_future_moment_or_a_refusal(typed):
    try:
        moment = read_moment(typed, NOW, PARIS)
    except Refusal:
        return
    assert moment > NOW


def test_zones():
    typed = ("europe/paris", "New York", "São Paulo", "UTC+2", "pst", "gmt")
    assert [read_zone(each) for each in typed] == [
        PARIS, "America/New_York", "America/Sao_Paulo", "Etc/GMT-2", "America/Los_Angeles", "UTC",
    ]  # fmt: skip
    with pytest.raises(Refusal, match="Did you mean Europe/Paris"):
        read_zone("Europe/Pariss")


@pytest.mark.parametrize(
    ("hours", "due", "sent"),
    [
        ("22-8", "2027-03-27 21:59", "2027-03-27 21:59"),
        ("10pm to 8am", "2027-03-27 22:00", "2027-03-28 08:00+02:00"),
        ("22:00–08:00", "2027-10-30 23:00", "2027-10-31 08:00+01:00"),
        ("23:00-02:30", "2027-03-28 01:00", "2027-03-28 03:00+02:00"),  # 02:30 never comes
        ("23:00-02:30", "2027-10-31 02:10+01:00", "2027-10-31 02:30+01:00"),  # it comes twice
        ("9-17:05", "2027-01-01 12:01", "2027-01-01 17:05"),
    ],
)
def test_quiet_hours_end_by_the_wall_clock(hours, due, sent):
    assert first_waking(Person(PARIS, *read_hours(hours)), at(due)) == at(sent)
