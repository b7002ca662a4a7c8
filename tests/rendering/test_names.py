"""Names in pictures, with the system's fonts and without them."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from games.core.score import ScoreLine, ScoreSheet, SideScore
from rendering.core import fonts, theme
from rendering.core.fonts import SEAT_MARKS, Run
from rendering.core.lettering import mixed_line
from rendering.core.names import as_written, labels
from rendering.core.scene import render
from rendering.core.score_sheet import ScoreScene, as_drawn, score_blocks
from rendering.core.summary import SummaryScene
from tests.rendering.likeness import check_scene, opened

FONT = theme.bold(28)
ONE, TWO, THREE = SEAT_MARKS[:3]
noto = pytest.mark.skipif(
    not all(map(fonts.installed, ("NotoSansCJK-Bold.ttc", "NotoSansThai-Bold.ttf", fonts.EMOJI))),
    reason="needs the Noto fonts",
)


def sheet_of(*names, title="The score"):
    return ScoreSheet(title, tuple(SideScore(name, (ScoreLine("Coins", 1),)) for name in names))


@noto
@pytest.mark.parametrize(
    "name",
    ["山田太郎", "🐪🐪🐪", "Kim 김", "مريم أحمد", "प्रिया", "สมชาย ใจดี", "👨\u200d👩\u200d👧"],
)
def test_a_name_is_drawn_as_written(name):
    assert as_written(name) == name
    drawn, seat = (opened(render(ScoreScene(sheet_of(n, "Zoë")))) for n in (name, "Seat 1"))
    assert ImageChops.difference(drawn, seat).getbbox()


@noto
def test_what_is_shaped_together_stays_in_one_run():
    arabic, rest = fonts.runs("مريم أحمد wins", FONT.file)
    assert (arabic.text, rest) == ("مريم أحمد", Run(" wins", FONT.file))
    assert fonts.text_width("👨\u200d👩\u200d👧", FONT) == fonts.text_width("🐪", FONT)
    assert as_written("ก" + "\u0e49" * 30) == "ก" + "\u0e49" * 3
    check_scene(ScoreScene(sheet_of("山田太郎", "مريم")))


def test_without_the_font_a_name_is_its_seat_and_the_message_says_who(no_system_fonts):
    sheet = sheet_of("山田太郎", "🐪🐪🐪", "Ann 🐪", title="山田太郎 wins")
    drawn = as_drawn(sheet)
    assert [s.name for s in drawn.sides] == [f"{ONE} Seat 1", f"{TWO} Seat 2", f"{THREE} Ann"]
    assert drawn.title == "Seat 1 wins"
    picture, text = score_blocks(sheet)
    assert "seat 1 is 山田太郎 and seat 2 is 🐪🐪🐪" in text
    assert "山田太郎 wins" in picture.alt
    check_scene(picture)
    check_scene(SummaryScene("Silk Road", "people", date(2026, 1, 1), "", sheet))


def test_a_ranked_sheet_keeps_each_players_seat(no_system_fonts):
    sides = SideScore("山田", (), seat=1), SideScore("Ann", (), seat=0)
    assert [s.name for s in as_drawn(ScoreSheet("", sides)).sides] == [
        f"{TWO} Seat 2",
        f"{ONE} Ann",
    ]


@pytest.mark.parametrize(
    "pair",
    [
        ("Ann", "\u0410nn"),
        ("Ian", "lan"),
        ("Ann", "Ann\u200b"),
        ("Ann B", "Ann  B"),
        ("W" * 31 + "1", "W" * 31 + "2"),
        ("Ann", f"{ONE} Ann"),
    ],
)
def test_names_that_look_alike_are_told_apart_by_their_seats(pair):
    first, second = labels(pair)
    assert (first[0], second[0]) == (ONE, TWO)
    assert ONE not in second


def test_plain_names_need_no_seats():
    assert labels(["You", "Li Mu"]) == ["You", "Li Mu"]


@given(st.text(max_size=40))
def test_any_name_can_be_drawn(name):
    line, *_ = mixed_line(labels([name, name])[1], FONT, theme.INK, "left", 1)
    assert theme.RED in {colour[:3] for _, colour in line.getcolors(2**24)}
