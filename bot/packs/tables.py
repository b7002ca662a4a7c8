"""Reading a spreadsheet's rows.

A row of headings starts a table, and a sheet may have several. A row's part is in its `part`
column, if there is one, and otherwise follows from the headings.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from bot.packs import limits
from bot.packs.contents import formats
from bot.packs.items import Parsed, RawItem, natural
from bot.spreadsheet import unguarded
from games.core import cells
from games.core.cells import plain
from games.core.errors import BadPack
from games.core.parts import PackFormat, Part
from games.core.typed import nearest
from rendering.core.words import clipped

_ABOUT = {"pack": "name", "game": "game", "base": "base"}  # in the `part` column
_RULER = re.compile(r"[\s:|+]*[-–—─][-–—─\s:|+]*")  # with the corners and joints of Markdown's


class TableRow(NamedTuple):
    """A row that has something in it."""

    sheet: str
    number: int
    cells: tuple[str, ...]

    @property
    def where(self) -> str:
        return f"{self.sheet}, row {self.number}" if self.sheet else f"Row {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows_of(lines: Iterable[tuple[str, int, Sequence[str]]]) -> list[TableRow]:
    """The filled rows among some lines, each given with its sheet and its number.

    A row of only dashes is a ruler, and counts as empty.
    """
    rows, filled = [], (line for line in lines if "".join(line[2]).strip(" \t\n\x1a"))
    for sheet, number, texts in islice(filled, limits.ROWS):
        row = TableRow(
            sheet, number, tuple(c.strip().strip("\x1a") for c in texts[: limits.COLUMNS])
        )
        if "".join(texts[limits.COLUMNS :]).strip():
            raise BadPack(f"{row.where} has over {limits.COLUMNS} columns.")
        rows += [row] if row.filled and not _RULER.fullmatch("".join(row.cells)) else []
    limits.require_count("rows in that file", len(rows) + sum(1 for _ in filled), limits.ROWS)
    limits.require_count("filled cells", sum(len(row.filled) for row in rows), limits.CELLS)
    return rows


def _records(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """CSV's rows. A quote that isn't closed would swallow the rows below it, so it is refused."""
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                spanned = lines[start : reader.line_num]
                next(csv.reader(spanned, reader.dialect, strict=True))
            start = reader.line_num
            yield record
    except csv.Error as error:
        raise BadPack(
            f"Line {start + 1} has a quote (\") that isn't closed. Close it, or take it out."
        ) from error


def from_csv(text: str, *, any_headings: bool = False) -> list[TableRow]:
    """The rows of a CSV file, whatever its separator."""
    # The last line lets a quote that is open at the end run over two.
    lines = [*io.StringIO(text.rstrip(), None), "\n"]
    limits.require_count("lines in that file", len(lines) - 1, limits.LINES)

    # csv.Sniffer is misled by a title row, and by lists inside cells. Headings can't be.
    def headings(delimiter: str) -> int:
        first = islice((line for line in lines if line.strip(f"{delimiter} \n-–—─")), 30)
        split = [line.split(delimiter, limits.COLUMNS) for line in first]
        if any_headings:  # then it is the separator that most of the first lines have
            return median_low(map(len, split)) if split else 0
        return max((len(_known(f, each)) for each in split for f in formats().values()), default=0)

    records = _records(lines, max(",;\t|", key=headings))
    rows = rows_of(("", number, record) for number, record in enumerate(records, 1))
    return [row._replace(cells=tuple(map(unguarded, row.cells))) for row in rows]


def _known(form: PackFormat, headings: Sequence[str]) -> list[str]:
    return [h for h in headings if plain(h) == "part" or any(p.column(h) for p in form.parts)]


def _columns(part: Part, headings: Sequence[str]) -> set[str]:
    return {column.key for heading in headings if (column := part.column(heading))}


def _own(part: Part) -> set[str]:
    """The columns that show that a table holds this part."""
    return set(part.told_by or (column.key for column in part.asked))


def _held(form: PackFormat, headings: Sequence[str]) -> list[Part]:
    """The parts that a table with these headings may hold."""
    return [part for part in form.parts if _columns(part, headings) & _own(part)]


def _is_heading(form: PackFormat, row: TableRow, current: TableRow | None) -> bool:
    known = _known(form, row.filled)
    holds = _held(form, known) or (len(known) > 1 and "part" in map(plain, known))
    if not holds or (current and _named(form, current, row)):
        return False
    if current is None:
        return True
    if len(row.filled) == 1 and set(_held(form, known)) <= set(_held(form, current.cells)):
        return row.filled == current.filled  # otherwise a card called "Action", say
    distinct = len({*map(plain, known)}) == len(known)
    return distinct and (len(known) == len(row.filled) or len(known) > max(1, len(row.filled) / 2))


def _under(heading: TableRow, row: TableRow, name: str) -> str:
    pairs = zip(heading.cells, row.cells, strict=False)
    return next((cell for title, cell in pairs if name and plain(title) == name), "")


def _named(form: PackFormat, heading: TableRow, row: TableRow) -> Part | str | None:
    """The part that a row says it is, or the key of what it says about the pack."""
    word = _under(heading, row, "part")
    return _ABOUT.get(plain(word)) or form.named(word)


def _part_of(form: PackFormat, heading: TableRow, row: TableRow) -> Part | None:
    used = [title for title, cell in zip(heading.cells, row.cells, strict=False) if cell]
    held = _held(form, heading.cells)
    if "value" in map(plain, used) and form.named(row.sheet) is None:
        return None

    def fit(part: Part) -> tuple[int, int]:
        return len(_columns(part, used)), len(_columns(part, heading.cells))

    best = [part for part in held if fit(part) == max(map(fit, held))]
    named = [*(form.named(_under(heading, row, p.named_in)) for p in best), form.named(row.sheet)]
    return best[0] if len(best) == 1 else next((part for part in named if part in best), None)


def _cells(
    found: Parsed, part: Part, heading: TableRow, row: TableRow
) -> dict[str, str | list[str]]:
    by_column: dict[str, list[tuple[int, str]]] = {}
    spread, column, order = set(), None, 0
    for title, cell in zip((*heading.cells, *[""] * len(row.cells)), row.cells, strict=False):
        # A list may run on into columns that have no heading.
        column = part.column(title) if title else column if column and column.split else None
        if column and title:  # "step 2" follows "step 1", wherever they stand
            order = int(re.sub(r"\D", "", plain(title))[:3] or 0)
        if column and cell:
            by_column.setdefault(column.key, []).append((order, cell))
            if column.prose and title[-1:].isdigit():
                spread.add(column.key)
        elif cell and not title:
            found.notes.append("Cells with no heading above them were left out.")
    values: dict[str, str | list[str]] = {}
    for each in part.columns:
        texts = [text for _, text in sorted(by_column.get(each.key, []), key=itemgetter(0))]
        if each.split and each.key not in spread:
            texts = [item for text in texts for item in each.split(text)]
        elif not each.split and len(set(texts)) > 1:
            found.problems.append(f"{row.where}: Two columns give its {each.key}. Remove one.")
        values[each.key] = texts if each.split else "".join(texts[:1])
    return values


def _note_headings(found: Parsed, heading: TableRow) -> None:
    known = _known(found.format, heading.filled)
    found.fit += len(known)
    unused = [
        column.key
        for part in _held(found.format, known)
        for column in part.columns
        if column.key not in _columns(part, known)
    ]
    layout = {"house", *(key for p in found.format.parts for key in (p.named_in, p.sorted_by))}
    for title in heading.filled:
        if title in known or plain(title) in layout - {""}:
            continue
        if close := nearest(title[:200], unused, 80):
            what = f"“{clipped(title, 40)}” isn't a heading"
            found.problems.append(f"{heading.where}: {what}. Did you mean {close}?")
        else:
            found.notes.append(f"The column “{clipped(title, 40)}” was left out.")


def _read_table(found: Parsed, heading: TableRow, rows: list[TableRow]) -> None:
    form = found.format
    _note_headings(found, heading)
    order = max((part.sorted_by for part in _held(form, heading.cells)), default="")
    for row in sorted(rows, key=lambda row: natural(_under(heading, row, order))):
        stated = _under(heading, row, "part")
        if row is rows[-1] and plain(row.filled[0]) in ("total", "totals", "sum"):
            found.notes.append(f"{row.where} looks like a total, and was left out.")
            continue
        part = _named(form, heading, row) if stated else _part_of(form, heading, row)
        if isinstance(part, str):
            text = _under(heading, row, "name") or _under(heading, row, "value")
            found.about |= {part: text} if text else {}
        elif part:
            found.items.append(RawItem(part, row.where, _cells(found, part, heading, row)))
        elif stated:
            hint = cells.advice(stated, (each.noun for each in form.parts))
            found.problems.append(f"{row.where}: “{clipped(stated, 40)}” is no part. {hint}")
        else:
            held = _held(form, heading.cells) or form.parts
            fix = f"Give a {held[0].named_in or 'part'}, such as {held[0].key}."
            found.problems.append(f"{row.where}: It isn't clear what this is. {fix}")


def parse(rows: list[TableRow], form: PackFormat) -> Parsed:
    """What the rows hold, supposing that they are in this format."""
    found = Parsed(form)
    tables: list[tuple[TableRow, list[TableRow]]] = []
    above: list[TableRow] = []
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        heading = tables[-1][0] if tables and tables[-1][0].sheet == row.sheet else None
        alone = len(row.filled) == 1
        titles_next = (
            after is not None
            and after.sheet == row.sheet
            and len(after.filled) > 1
            and _is_heading(form, after, heading or row)
        )
        # A lone cell above headings is a title, unless it could be the last table's last row.
        body = tables[-1][1] if heading else []
        set_off = not body or body[-1].number + 1 < row.number or form.named(row.filled[0])
        if alone and titles_next and set_off:
            continue
        if alone and row.filled[0].startswith("# "):
            continue
        if _is_heading(form, row, heading):
            tables.append((row, []))
        elif heading:
            tables[-1][1].append(row)
        elif not alone:
            above.append(row)
    for heading, body in tables:
        if body:
            _read_table(found, heading, body)
    read = {heading.sheet for heading, _ in tables}
    found.notes += [
        f"{r.where} is above the headings, and was left out." for r in above if r.sheet in read
    ]
    for sheet in sorted({row.sheet for row in rows} - read):
        found.notes.append(
            f"The sheet “{sheet}” has no headings that the bot knows, and was left out."
        )
    return found
