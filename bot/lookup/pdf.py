"""Reads a rulebook's PDF into passages and their pictures. It runs in the process for uploads."""

import re
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from PIL import Image

from bot.lookup import reading_order
from bot.lookup.reading_order import TextBox
from bot.lookup.terms import book_terms
from bot.store.rulebooks import BookContents, Passage
from bot.uploads import MIB, Upload
from games.core.errors import Refusal

MOST_PAGES = 200
MOST_CHARACTERS = 1_000_000
MOST_ON_A_PAGE = 20_000
MOST_PICTURE_BYTES = 40 * MIB
FEWEST_WORDS_A_PAGE = 10  # on average; a scan may still have page numbers or a watermark
PAGE_PIXELS = 1800  # along the longer side
PICTURE_PIXELS = 720
HYPHENS = "\x02\xad\ufffe"  # the ways that PDFium gives one that may break a word


def _open(upload: Upload) -> pdfium.PdfDocument:
    try:
        document = pdfium.PdfDocument(upload.data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise Refusal("That PDF is locked. Save a copy without its password.") from None
        if b"%PDF" in upload.data[:1024]:
            raise Refusal("That PDF is damaged or incomplete. Download it again.") from None
        raise Refusal("That file isn't a PDF.") from None
    if len(document) > MOST_PAGES:
        raise Refusal(f"That PDF has {len(document):,} pages, and the limit is {MOST_PAGES}.")
    return document


def _require_text(document: pdfium.PdfDocument) -> None:
    words = characters = 0
    for number, page in enumerate(document, 1):
        text = page.get_textpage().get_text_range()
        page.close()
        words, characters = words + len(re.findall(r"[^\W\d]{2,}", text)), characters + len(text)
        if len(text) > MOST_ON_A_PAGE:
            raise Refusal(f"Page {number} is over the limit of {MOST_ON_A_PAGE:,} characters.")
        if characters > MOST_CHARACTERS:
            raise Refusal(f"That PDF is over the limit of {MOST_CHARACTERS:,} characters.")
    if words < FEWEST_WORDS_A_PAGE * max(len(document), 1):
        raise Refusal(
            "That PDF has next to no text, so it is probably a scan. Use the publisher's own PDF, "
            "or run this one through text recognition (OCR) first."
        )


def _characters(page: pdfium.PdfPage) -> Iterator[TextBox]:
    """Each character in the file's order, where it is seen once the page is cropped and turned."""
    left, bottom, right, top = page.get_bbox()
    turns, text = page.get_rotation() // 90, page.get_textpage()
    for index in range(text.count_chars()):
        x0, y0, x1, y1 = text.get_charbox(index, loose=True)
        # The distances from the page's left, top, right and bottom edges go round as it turns.
        edges = [x0 - left, top - y1, right - x1, y0 - bottom]
        a, b, c, d = edges[-turns:] + edges[:-turns]
        width, height = (top - bottom, right - left) if turns % 2 else (right - left, top - bottom)
        code = pdfium.raw.FPDFText_GetUnicode(text, index)
        character = chr(code) if code <= 0x10FFFF else " "
        if character.isspace():
            yield TextBox(" ", 0, 0, 0, 0)
        elif (character.isprintable() or character in HYPHENS) and min(edges) > -1 and y1 > y0:
            yield TextBox(character, a, b, width - c, height - d)


def _text_runs(page: pdfium.PdfPage) -> list[TextBox]:
    """Runs of characters along a line. The file's order says nothing about reading order."""
    runs: list[list[TextBox]] = []
    space = ""
    for box in _characters(page):
        if box.text == " ":
            space = " "
            continue
        last = runs[-1][-1] if runs else None
        if (
            last
            and last.top < box.top + box.height / 2 < last.bottom
            and -2 * box.height < box.left - last.right < reading_order.GUTTER * box.height
        ):
            runs[-1].append(TextBox(space + box.text, box.left, box.top, box.right, box.bottom))
        else:
            runs.append([box])
        space = ""
    return [reading_order.joined(run, "") for run in runs]


def _picture(page: Image.Image, scale: float, box: TextBox) -> bytes:
    """The passage with some of what is round it, since icons stand beside the text."""
    margin = page.width / 50
    edges = (
        max(0, box.left * scale - margin),
        max(0, box.top * scale - margin),
        min(page.width, box.right * scale + margin),
        min(page.height, box.bottom * scale + margin),
    )
    part, file = page.crop(edges), BytesIO()
    part.thumbnail((PICTURE_PIXELS, PICTURE_PIXELS))
    part.save(file, "WEBP", quality=75, method=1)
    return file.getvalue()


def read(uploads: list[Upload], pictures: bool, progress: Path | None) -> BookContents:
    """The one upload's passages. After each page, `progress` is a file that says how far it is."""
    document = _open(uploads[0])
    _require_text(document)
    passages, heading, stored = list[Passage](), "", 0
    for number, page in enumerate(document, 1):
        if runs := _text_runs(page):
            scale = PAGE_PIXELS / max(page.get_size())
            image = page.render(scale).to_pil() if pictures else None
            for opening, box in reading_order.passages(runs):
                heading = opening or heading
                text = re.sub(f"[{HYPHENS}]", "-", re.sub(rf"(?<=\w)[{HYPHENS}] ", "", box.text))
                # A table of contents names every subject, and answers nothing.
                if len(text.split()) < 4 or len(re.findall(r"\.{4}\d", text.replace(" ", ""))) > 4:
                    continue
                picture = _picture(image, scale, box) if image else b""
                terms = " ".join(book_terms(f"{heading} {text}"))
                passages.append(Passage(number, text, terms, picture))
                stored += len(picture)
        page.close()
        if stored > MOST_PICTURE_BYTES:
            raise Refusal(
                f"That PDF's pictures would take over {MOST_PICTURE_BYTES // MIB} MiB. "
                "Send it in parts."
            )
        if progress:
            progress.write_text(f"{number} {len(document)}")
    if not passages:
        raise Refusal("That PDF has no sentences that the bot can read.")
    return BookContents(sha256(uploads[0].data).hexdigest(), len(document), passages)
