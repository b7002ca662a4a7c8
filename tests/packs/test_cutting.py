import pytest
from PIL import Image, ImageDraw

from bot.packs.cutting import sliced
from bot.packs.files import Grid
from games.core.errors import BadPack
from tests.packs.photographs import card, colour, on_a_table, photographed, sheet, which

KEY = "#ff00ff"  # lets the table show through
SHEETS = {
    "edge to edge": (9, 3, 3, lambda: sheet(9, 3, 3)),
    "edge to edge, no outlines": (6, 2, 3, lambda: sheet(6, 2, 3, edge=None)),
    "edge to edge, two empty": (10, 3, 4, lambda: sheet(10, 3, 4)),
    "edge to edge, empty on black": (7, 3, 3, lambda: sheet(7, 3, 3, behind="black")),
    "margins": (9, 3, 3, lambda: sheet(9, 3, 3, 40)),
    "crop marks, one empty": (8, 3, 3, lambda: sheet(8, 3, 3, 40, marks=True)),
    "crop marks, an empty row": (4, 3, 3, lambda: sheet(4, 3, 3, 40, marks=True)),
    "gutters": (12, 3, 4, lambda: sheet(12, 3, 4, 30, 12)),
    "hairline gutters": (7, 3, 3, lambda: sheet(7, 3, 3, 30, 2)),
    "white cards on white": (7, 3, 3, lambda: sheet(7, 3, 3, 30, 10, paper="white")),
    "white cards, touching": (7, 3, 3, lambda: sheet(7, 3, 3, 30, paper="white")),
    "one row": (4, 1, 4, lambda: sheet(4, 1, 4, 30)),
    "one card on a table": (1, 1, 1, lambda: photographed(sheet(1, 1, 1), 8)),
    "cards on a table": (
        8,
        3,
        3,
        lambda: photographed(sheet(8, 3, 3, 0, 14, KEY, edge=None), see_through=KEY),
    ),
    "cards on a pale table": (
        9,
        3,
        3,
        lambda: photographed(sheet(9, 3, 3, 0, 14, KEY), -4, "#cdb791", KEY),
    ),
    "touching on a table": (9, 3, 3, lambda: photographed(sheet(9, 3, 3))),
    "touching on a table, two short": (
        7,
        3,
        3,
        lambda: photographed(sheet(7, 3, 3, 0, 0, KEY), -2, see_through=KEY),
    ),
    "a page on a table": (9, 3, 3, lambda: photographed(sheet(9, 3, 3, 40, marks=True))),
    "a page with gutters on a table": (7, 3, 3, lambda: photographed(sheet(7, 3, 3, 40, 12), -3)),
}


@pytest.mark.parametrize("name", SHEETS)
def test_every_card_comes_out_whole_and_in_order(name):
    count, rows, columns, make = SHEETS[name]
    assert [*map(which, sliced(make(), Grid(rows, columns)))] == [*range(1, count + 1)]


def test_cards_that_lie_apart_forgive_rows_and_columns_swapped():
    assert [*map(which, sliced(sheet(6, 2, 3, 30, 12), Grid(3, 2)))] == [1, 2, 3, 4, 5, 6]


def test_plain_coloured_cards_are_not_taken_for_empty_cells():
    image = Image.new("RGB", (300, 280))
    for n in range(6):
        image.paste(colour(n), (n % 3 * 100, n // 3 * 140, n % 3 * 100 + 100, n // 3 * 140 + 140))
    cells = sliced(image, Grid(2, 3))
    assert [cell.getpixel((50, 70)) for cell in cells] == [*map(colour, range(6))]


def test_an_even_cut_takes_the_whole_picture():
    image = sheet(4, 2, 2, 30, 12)
    sizes = {cell.size for cell in sliced(image, Grid(2, 2, even=True))}
    assert sizes == {(image.width // 2, image.height // 2)}


def test_a_picture_too_small_for_its_grid_is_refused():
    with pytest.raises(BadPack, match="too small for 9 rows of 9"):
        sliced(sheet(1, 1, 1), Grid(9, 9))


TABLES = {
    "plain": {},
    "a floor, a box and a laptop": {"clutter": True},
    "a slant": {"slant": 220, "clutter": True},
    "glare": {"glare": 0.5, "table": "#3a2c20"},
    "a pale table": {"table": "#cdb791", "edge": None},
    "cards that touch the frame": {"cut": (338, 118, 1200, 900)},
    "two cards": {"count": 2, "clutter": True},
}


@pytest.mark.parametrize("name", TABLES)
def test_loose_cards_are_found_without_a_grid(name):
    cards = sliced(on_a_table(1, **TABLES[name]), None)
    assert len(cards) == TABLES[name].get("count", 9)
    for number, found in enumerate(cards, 1):
        assert 1.3 < found.height / found.width < 1.8
        assert which(found) == number or (name == "glare" and which(found) is None)


@pytest.mark.parametrize("grid", [None, Grid(3, 3)])
@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_page_that_is_mostly_empty_gives_its_cards_and_no_blanks(count, grid):
    cards = sliced(sheet(count, 3, 3, 60, marks=True), grid)
    assert [*map(which, cards)] == [*range(1, count + 1)]


def test_a_scan_of_one_card_is_not_cut_into_its_panels():
    scan = card(1).resize((504, 704))
    for top in (40, 380):
        ImageDraw.Draw(scan).rectangle((40, top, 464, top + 284), "white", "black", 4)
        ImageDraw.Draw(scan).text((80, top + 80), "Travel 2", "black", font_size=60)
    assert sliced(scan, None) == [scan]
    (one,) = sliced(photographed(scan, 4), None)
    assert one.size == pytest.approx(scan.size, rel=0.08)
