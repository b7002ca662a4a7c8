"""Places, pages, names and pictures."""

import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.challenges import calendar, ranking
from bot.store.attempts import Attempt
from games.core.design import Design
from games.core.goals import Series
from games.core.timeline import Timeline
from games.tianxia.li_mu.game import GAME as LI_MU
from games.tianxia.li_mu.moves import Answer, Raid
from games.tianxia.li_mu.pack import LiMuPack
from games.tianxia.li_mu.state import LiMuOptions
from rendering.challenges.chart_picture import MarginsScene, bars
from rendering.challenges.comparison_picture import comparison
from rendering.challenges.leaderboard_picture import LeaderboardRow, LeaderboardScene
from rendering.challenges.names import PlayerName, told_apart
from rendering.challenges.podium_picture import PodiumScene, podium, steps
from rendering.core.words import plain
from tests.challenges.entrants import crowd
from tests.rendering.likeness import check_scene

PLAIN = Design()
NAMES = (
    "@everyone",
    "W" * 32,
    "Александра",
    "山田太郎",
    "مريم",
    "🐪🐪🐪",
    "Zoë 🌸",
    "*" * 32,
    "<@1>",
)


def board_of(margins, design=PLAIN, undos=()):
    firsts = [
        Attempt(1, n, NAMES[n % len(NAMES)], f"user{n}", 1, n, n in undos, 0, 1.0, 50, margin)
        for n, margin in enumerate(margins)
    ]
    return ranking.board([replace(each, confirmed=True) for each in firsts], design, {})


def test_ties_share_a_place_and_a_knockout_has_none():
    board = board_of([3, None, -40, 7, 3, None])
    assert [(each.values.get("margin"), each.place, each.shared) for each in board.placings] == [
        (7, 1, False),
        (3, 2, True),
        (3, 2, True),
        (-40, 4, False),
        (None, None, False),
        (None, None, False),
    ]
    assert [each.points for each in ranking.standings([board])] == [10, 8, 8, 5]


def test_fewer_undos_win_a_tie_except_in_a_challenge_of_the_first_release():
    assert [(p.user_id, p.place) for p in board_of([3, 3], undos=[0]).placings] == [(1, 1), (0, 2)]
    assert [p.place for p in board_of([3, 3], Design(plain_ties=True), [0]).placings] == [1, 1]


def test_falling_to_zero_against_li_mu_has_no_margin():
    timeline = Timeline(LI_MU, LiMuOptions(known={"start.you": 2, "start.li-mu": 1}), LiMuPack(), 1)
    timeline.play(Raid())
    timeline.play(Answer(0))
    assert LI_MU.contest.outcome(timeline.state, timeline.result).margin is None


async def test_five_hundred_rows_page_whole_and_notify_nobody(chat, host, ann):
    await host.slash("challenge create")
    others = [(n, NAMES[n % len(NAMES)], n // 3 - 80) for n in range(1, 500)]
    await crowd(chat, 1, [*others, (ann.id, "Ann", -500)])
    page, lines = await ann.slash("challenge leaderboard"), []
    assert "score " not in page, "with the margin, a score would give away the automa's"
    while True:
        assert len(page.alts) == 1
        lines += re.findall(r"^`.*", page.text, re.M)
        if "Next" not in page.buttons:
            break
        page = await ann.press("Next")
    expected = sorted(others, key=lambda row: -row[2])
    assert len(lines) == 500
    for line, (_, name, margin) in zip(lines, expected, strict=False):
        assert name in plain(line).replace("\u200b", "")
        assert re.match(rf"`=?{1 + sum(row[2] > margin for row in others)}\D", line)
    await ann.press("First")
    assert "`500th` Ann" in await ann.press("My place")

    await host.slash("challenge close")
    assert "@everyone" not in host.last_public
    await ann.press("Season", on=host.last_public)
    assert "Page 50 of 50" in await ann.press("Last")
    sent = chat.env.backend.messages[chat.channel.id].values()
    assert not any(each.mention_everyone or each.mention_user_ids for each in sent)


async def test_the_results_of_a_huge_tie_are_one_message(chat, host):
    await host.slash("challenge create")
    await crowd(chat, 1, [(n, "*" * 32, 0) for n in range(1, 60)])
    await host.slash("challenge close")
    assert host.last_public.text.startswith("## Challenge 1")
    assert "56 more" in host.last_public


@pytest.mark.parametrize(
    ("shown", "drawn"),
    [
        ("Александра Ω", "Александра Ω"),
        ("Zoë 🌸", "Zoë"),
        ("𝓐𝓷𝓷", "Ann"),
        *((name, "@handle") for name in ("山田太郎", "Kim 김", "مريم", "🐪🐪", "\u3164")),
    ],
)
def test_a_picture_draws_a_name_or_else_the_username(shown, drawn, no_system_fonts):
    name = PlayerName(shown, "handle")
    assert name.drawn == drawn
    assert shown in name.written
    assert ("handle" in name.written) == (drawn == "@handle")


def test_entrants_whose_names_look_alike_are_drawn_by_their_usernames():
    shown = ["Ann", "\u0410nn", "Bob", "W" * 30 + "a", "W" * 30 + "b", "@user0"]
    names = told_apart({n: PlayerName(name, f"user{n}") for n, name in enumerate(shown)})
    drawn = [name.drawn for name in names.values()]
    assert drawn == ["@user0", "@user1", "Bob", "@user3", "@user4", "@user5"]


@pytest.mark.parametrize("margins", [[0], [1, 0, -4], [5] * 9, range(-250, 250), [999, -999]])
def test_the_pictures_draw_and_the_chart_counts_everybody_on_the_right_side(margins):
    ranked, chart = board_of(margins).ranked, bars(margins)
    assert sum(bar.players for bar in chart) == len(margins)
    assert sum(bar.players for bar in chart if bar.above >= 0) == sum(m > 0 for m in margins)
    rows = tuple(
        LeaderboardRow(p.place, p.shared, p.name, ("−999", "120", "0")) for p in ranked[-10:]
    )
    check_scene(LeaderboardScene("Challenge 1", "Li Mu", ("A", "B", "C"), rows, "Page"))
    check_scene(PodiumScene("Challenge 1", "Li Mu", steps(podium(ranked), Design())))
    check_scene(MarginsScene("Li Mu", chart))


def test_the_comparison_marks_the_first_round_that_differs_from_the_winners():
    runs = [(5, 22, 51, 77, 94), (5, 22, 48, 77, 101), (5, 22, 51, 77, 94), (5, 22, 51), range(13)]
    names = [PlayerName(name, "handle") for name in ("Ann", "Bob", "Cy", "Di", "W" * 32)]
    games = [
        (name, Series("VP", "round", tuple(run))) for name, run in zip(names, runs, strict=True)
    ]
    assert [comparison(games).parted(row) for row in range(5)] == [None, 2, None, 3, 0]
    assert "Bob parted in round 3. Cy never parted." in comparison(games).alt
    assert comparison(games[:1]) is None
    check_scene(comparison(games))


def london(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/London")).timestamp()


@pytest.mark.parametrize(
    ("repeat", "anchor", "now", "expected"),
    [
        ("weekly", "2027-03-21 18:00", "2027-03-21 18:00", "2027-03-28 18:00"),  # clocks change
        ("weekly", "2027-03-21 18:00", "2027-04-04 17:00", "2027-04-11 18:00"),
        ("monthly", "2027-01-31 18:00", "2027-01-31 18:00", "2027-02-28 18:00"),
        ("monthly", "2027-01-31 18:00", "2027-02-28 18:00", "2027-03-31 18:00"),
        ("monthly", "2027-12-15 18:00", "2027-12-15 18:00", "2028-01-15 18:00"),
    ],
)
def test_a_series_keeps_its_day_and_hour(repeat, anchor, now, expected):
    closes = calendar.next_close(london(anchor), "Europe/London", repeat, london(now))
    assert closes == london(expected)


def test_a_season_is_a_quarter_on_the_series_own_clock():
    assert calendar.season_of(london("2027-07-01 00:00"), "Europe/London") == "2027-Q2"
    assert calendar.season_of(london("2027-07-01 00:30"), "Europe/London") == "2027-Q3"
    assert calendar.season_of(london("2027-07-01 00:30"), "UTC") == "2027-Q2"
