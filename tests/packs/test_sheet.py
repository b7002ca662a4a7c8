import pytest
from PIL import Image

from bot.packs.files import Grid
from bot.packs.sheet import sliced
from games.core.errors import BadPack
from tests.packs.photographs import colour, photographed, sheet, which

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
