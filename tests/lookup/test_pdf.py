from io import BytesIO

import pytest
from PIL import Image

from bot.lookup.books import BookIndex, read_pdf
from bot.uploads import Upload
from games.core.errors import Refusal
from tests.lookup.pdfs import LANTERNS, column, pdf

TEXTS = [" ".join(f"{word}{n}" for n in range(40)) for word in ("left", "middle", "right")]
TITLE = (
    "This sentence runs across the whole width of the page, and so across each one of its columns"
)


def passages(data, pictures=False):
    return read_pdf([Upload("book.pdf", data)], pictures, None).passages


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("count", [2, 3])
def test_columns_read_in_order_though_the_file_draws_them_row_by_row(count, turned):
    lines = [line for n in range(count) for line in column(40 + 180 * n, TEXTS[n])]
    lines += [(40, 745, TITLE), (40, 560, TITLE)]
    lines.sort(key=lambda line: (line[1], -line[0]))
    read = " ".join(each.text for each in passages(pdf(lines, turned=turned)))
    assert read == " ".join([TITLE, *TEXTS[:count], TITLE])


def test_a_table_reads_across():
    rows = [(f"{n}", f"players start with {n + 5} coins and two cards each") for n in (2, 3, 4)]
    lines = [
        (x, 700 - 12 * n, row[c]) for c, x in enumerate((40, 80)) for n, row in enumerate(rows)
    ]
    assert passages(pdf(lines))[0].text == " ".join(" ".join(row) for row in rows)


@pytest.mark.parametrize("turned", [False, True])
def test_a_picture_shows_its_passage_and_not_the_page(turned):
    (only,) = passages(pdf(column(300, TEXTS[0], top=300), turned=turned), pictures=True)
    picture = Image.open(BytesIO(only.picture)).convert("L")
    left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 128)).getbbox()
    assert max(left, top, picture.width - right, picture.height - bottom) < 45
    assert min(left, top) > 5


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf([], [(300, 20, "2")]), "probably a scan"),
        (pdf(column(40, TEXTS[0]), locked=True), "locked"),
        (pdf(*[[]] * 201), "201 pages, and the limit is 200"),
        (pdf([(1, n / 2, f"word {n} " * 6) for n in range(900)]), "Page 1 is over the limit"),
        (LANTERNS[:60], "damaged"),
        (b"PK\x03\x04 a document", "isn't a PDF"),
        (b"", "isn't a PDF"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        passages(data)


def test_progress_counts_the_pages(tmp_path):
    read_pdf([Upload("book.pdf", LANTERNS)], False, tmp_path / "progress")
    assert (tmp_path / "progress").read_text() == "3 3"


@pytest.mark.parametrize(
    ("question", "pages"), [("what do we start with", [1]), ("strom", [2]), ("pizza", [])]
)
def test_a_book_is_searched_with_synonyms_and_despite_typos(question, pages):
    assert [hit.page for hit in BookIndex(passages(LANTERNS)).find(question)] == pages
