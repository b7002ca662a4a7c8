from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.preferences import Person
from bot.when import places
from bot.when.dates import read_moment, suggestions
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
        "tonight at 11:59": "2026-12-23 23:59", "tomorrow at 9": "2026-12-24 09:00",
        "sunday night": "2026-12-27 23:59", "friday evening at 6": "2026-12-25 18:00",
        "tonight at 1": "2026-12-24 01:00", "tonight at 12": "2026-12-24 00:00",
        "today at 9": "2026-12-23 21:00", "tomorrow at 6 in the morning": "2026-12-24 06:00",
        "tomorrow at 12": "2026-12-24 12:00", "friday 06:30": "2026-12-25 06:30",
        "2027-01-31 6:30": "2027-01-31 06:30", "thurs 6.30pm": "2026-12-24 18:30",
        "friday 6pm UTC+5:30": "2026-12-25 13:30", "friday 6pm Mumbai": "2026-12-25 13:30",
        "end of the month": "2026-12-31 23:59", "end of next month 6pm": "2027-01-31 18:00",
        "End of February": "2027-02-28 23:59",
        "1 month": "2027-01-22 15:00", "45m": "2026-12-23 15:45", "midnight": "2026-12-24 00:00",
        "friday 6pm UTC+2": "2026-12-25 17:00", "<t:1800000000:R>": "2027-01-15 09:00",
    }.items(),
)  # fmt: skip
def test_moments(typed, meant):
    assert read_moment(typed, NOW, PARIS) == at(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "03/04/2027": "3 April 2027 or 4 March 2027", "1M": "1 month or 1 minute",
        "friday at 6": "6:00am or 6:00pm", "friday 11:59": "11:59am or 11:59pm", "at 9": "9:00pm",
        "friday 6pm CST": "America/Chicago", "month": "can read", "13am": "can read",
        "yesterday": "in the past", "Dec 20": "in the past",
        "2020-01-01 10:00": "in the past", "today 9am": "in the past", "2027-02-30": "can read",
        "2027-03-28 02:30": "skip 02:30", "friday 6pm Mars/Olympus": "isn't a time zone",
        "friday 6pm XYT": "isn't a time zone", "friday 6pm IST": "Asia/Kolkata", "7": "can read",
        "friday 6": "can read", "monday 31 January 2027": "is a Sunday", "25:00": "time of day",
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


def test_tonight_is_never_the_morning():
    assert read_moment("tonight at 11:59", at("2026-12-23 09:00"), PARIS) == at("2026-12-23 23:59")


def test_suggestions_show_what_was_understood_and_can_all_be_read():
    assert suggestions("Friday at 6", NOW, PARIS) == [
        ("Friday at 6:00am: Fri 25 Dec 2026, 06:00 in Europe/Paris", "Friday at 6:00am"),
        ("Friday at 6:00pm: Fri 25 Dec 2026, 18:00 in Europe/Paris", "Friday at 6:00pm"),
    ]
    assert [value for _, value in suggestions("1M", NOW, PARIS)] == ["1 month", "1 minute"]
    assert [value for _, value in suggestions("to", NOW, PARIS)] == ["tonight", "tomorrow"]
    assert suggestions("jan 5 at 5", NOW, PARIS)[1][1] == "jan 5 at 5:00pm"
    assert len(suggestions("", NOW, PARIS)) == 7


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "10-7": (22, 7), "11-7am": (23, 7), "12-8": (0, 8), "1-7": (1, 7), "22-11": (22, 11),
        "10:00-7:00": (22, 7), "10:00-12:00": (10, 12), "1-3pm": (13, 15), "10am-7am": (10, 7),
        "midnight to 8": (0, 8), "23-24": (23, 0), "8-9": (20, 9),
    }.items(),
)  # fmt: skip
def test_quiet_hours_with_no_am_or_pm_are_the_night(typed, meant):
    assert read_hours(typed) == (meant[0] * 60, meant[1] * 60)


def test_quiet_hours_that_could_be_either_half_of_the_day_are_asked_about():
    with pytest.raises(Refusal, match="01:00 to 03:00 or 13:00 to 15:00"):
        read_hours("1-3")


async def test_settings_suggest_what_was_understood_and_a_zone_can_be_cleared(ann):
    assert (await ann.suggestions("settings", "timezone", "Mumbai"))[0]["value"] == "Asia/Kolkata"
    assert (await ann.suggestions("settings", "quiet_hours", "10-7"))[0]["name"] == "22:00 to 07:00"
    assert "22:00 to 07:00" in await ann.slash("settings", timezone="Mumbai", quiet_hours="10-7")
    assert "need your time zone" in await ann.slash("settings", timezone="off")
    cleared = await ann.slash("settings", timezone="off", quiet_hours="off")
    assert "Your settings\n**Time zone:** not set" in cleared


def test_every_named_place_and_offset_is_a_real_zone():
    assert {*places.NAMES, *places.OFFSETS.values()} <= available_timezones()
    for offset, name in places.OFFSETS.items():
        for month in (1, 7):
            local = datetime(2027, month, 1, tzinfo=ZoneInfo(name)).isoformat()
            assert local.endswith(f"{offset[0]}0{offset[1:]}")
    typed = ("UTC+5:30", "gmt +0545", "Mumbai", "India", "Norway")
    assert [read_zone(each) for each in typed] == [
        "Asia/Kolkata", "Asia/Kathmandu", "Asia/Kolkata", "Asia/Kolkata", "Europe/Oslo",
    ]  # fmt: skip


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
