"""Reading a spreadsheet's rows.

A row of headings starts a table, and a sheet may have several. A row's part is in its `part`
column, if there is one, and otherwise follows from the headings.
"""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from bot.packs import cells, limits
from bot.packs.assembly import sentence
from bot.packs.cells import plain
from bot.packs.entries import Gleaning, Written, natural
from bot.packs.kinds import KINDS
from bot.packs.parts import Kind, Part
from bot.spreadsheet import FORMULA_STARTS
from games.core.errors import BadPack
from rendering.core.words import clipped

_OWN_HEADINGS = ("part", "face", "house", "region")  # read here, or not at all


class Row(NamedTuple):
    sheet: str
    number: int
    cells: tuple[str, ...]

    @property
    def where(self) -> str:
        return f"{self.sheet}, row {self.number}" if self.sheet else f"Row {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows_of(lines: Iterable[Sequence[str]], sheet: str = "") -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if any(map(str.strip, line[limits.COLUMNS :])):
            raise BadPack(f"Row {number} has over {limits.COLUMNS} columns.")
        row = Row(sheet, number, tuple(c.strip().strip("\x1a") for c in line[: limits.COLUMNS]))
        if row.filled:
            rows.append(row)
        if len(rows) > limits.ROWS:
            raise BadPack(f"That file has over {limits.ROWS} rows.")
    return rows


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running text as a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def from_csv(text: str) -> list[Row]:
    def split(delimiter: str) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)

    # csv.Sniffer is misled by a title row, and by lists inside cells. Headings can't be.
    def headings(delimiter: str) -> int:
        lines = islice(filter(any, split(delimiter)), 30)
        counts = (len(_known(k, line[: limits.COLUMNS])) for line in lines for k in KINDS.values())
        return max(counts, default=0)

    try:
        lines = split(max(",;\t|", key=headings))
        return rows_of([*map(_unguarded, line)] for line in lines)
    except csv.Error as error:
        raise BadPack(f"That isn't readable CSV ({error}). Look for an unclosed quote.") from error


def _known(kind: Kind, headings: Sequence[str]) -> list[str]:
    return [h for h in headings if plain(h) == "part" or any(p.column(h) for p in kind.parts)]


def _columns(part: Part, headings: Sequence[str]) -> set[str]:
    return {column.key for heading in headings if (column := part.column(heading))}


def _held(kind: Kind, headings: Sequence[str]) -> list[Part]:
    """The parts that a table with these headings may hold."""
    return [part for part in kind.parts if _columns(part, headings) & set(part.marks)]


def _is_heading(kind: Kind, row: Row, current: Row | None) -> bool:
    known = _known(kind, row.filled)
    if not _held(kind, known) or (current and _named(kind, current, row)):
        return False
    if current is None:
        return True
    distinct = len({*map(plain, known)}) == len(known)
    return distinct and (len(known) == len(row.filled) or len(known) > max(1, len(row.filled) / 2))


def _under(heading: Row, row: Row, name: str) -> str:
    pairs = zip(heading.cells, row.cells, strict=False)
    return next((cell for title, cell in pairs if plain(title) == name), "")


def _named(kind: Kind, heading: Row, row: Row) -> Part | str | None:
    """The part that a row says it is, or "pack" or "game"."""
    word = _under(heading, row, "part")
    return plain(word) if plain(word) in ("pack", "game") else kind.part(word)


def _part_of(kind: Kind, heading: Row, row: Row) -> Part | None:
    used = [title for title, cell in zip(heading.cells, row.cells, strict=False) if cell]
    held = _held(kind, heading.cells)
    if "value" in map(plain, used) and kind.part(row.sheet) is None:
        return None

    def fit(part: Part) -> tuple[int, int]:
        return len(_columns(part, used)), len(_columns(part, heading.cells))

    best = [part for part in held if fit(part) == max(map(fit, held))]
    named = (kind.part(_under(heading, row, "region")), kind.part(row.sheet))
    return best[0] if len(best) == 1 else next((part for part in named if part in best), None)


def _cells(found: Gleaning, part: Part, heading: Row, row: Row) -> dict[str, str | list[str]]:
    by_column: dict[str, list[str]] = {}
    spread, column = set(), None
    for title, cell in zip((*heading.cells, *[""] * len(row.cells)), row.cells, strict=False):
        # A list may run on into columns that have no heading.
        column = part.column(title) if title else column if column and column.split else None
        if column and cell:
            by_column.setdefault(column.key, []).append(cell)
            if column.prose and title[-1:].isdigit():
                spread.add(column.key)
        elif cell and not title and len(row.filled) > len(heading.filled):
            found.notes.append("Cells with no heading above them were left out.")
    values: dict[str, str | list[str]] = {}
    for each in part.columns:
        texts = by_column.get(each.key, [])
        if each.split and each.key not in spread:
            texts = [item for text in texts for item in each.split(text)]
        elif not each.split and len(set(texts)) > 1:
            what = f"Two columns give its {each.key}"
            found.problems.append(sentence(row.where, what, "Remove or rename one."))
        values[each.key] = texts if each.split else "".join(texts[:1])
    return values


def _note_headings(found: Gleaning, heading: Row) -> None:
    known = _known(found.kind, heading.filled)
    found.fit += len(known)
    unused = [
        column.key
        for part in _held(found.kind, known)
        for column in part.columns
        if column.key not in _columns(part, known)
    ]
    for title in heading.filled:
        if title in known or plain(title) in _OWN_HEADINGS:
            continue
        if close := cells.nearest(title, unused, 0.8):
            what = f"“{clipped(title, 40)}” isn't a heading"
            found.problems.append(sentence(heading.where, what, f"Did you mean {close}?"))
        else:
            found.notes.append(f"The column “{clipped(title, 40)}” was left out.")


def _read_table(found: Gleaning, heading: Row, rows: list[Row]) -> None:
    kind = found.kind
    _note_headings(found, heading)
    for row in sorted(rows, key=lambda row: natural(_under(heading, row, "face"))):
        stated = _under(heading, row, "part")
        if row is rows[-1] and plain(row.filled[0]) in ("total", "totals", "sum"):
            found.notes.append(f"{row.where} looks like a total, and was left out.")
            continue
        part = _named(kind, heading, row) if stated else _part_of(kind, heading, row)
        if isinstance(part, str):
            text = _under(heading, row, "name") or _under(heading, row, "value")
            setattr(found, "name" if part == "pack" else "game", text)
        elif part:
            found.written.append(Written(part, row.where, _cells(found, part, heading, row)))
        elif stated:
            hint = cells.advice(stated, (each.noun for each in kind.parts))
            found.problems.append(sentence(row.where, f"“{clipped(stated, 40)}” is no part", hint))
        else:
            fix = "a region: east or west" if kind.part("east") else "a part, such as card"
            found.problems.append(
                sentence(row.where, "It isn't clear what this is", f"Give {fix}.")
            )


def glean(rows: list[Row], kind: Kind) -> Gleaning:
    found = Gleaning(kind)
    tables: list[tuple[Row, list[Row]]] = []
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        heading = tables[-1][0] if tables and tables[-1][0].sheet == row.sheet else None
        alone = len(row.filled) == 1
        titles_next = (
            after is not None
            and after.sheet == row.sheet
            and len(after.filled) > 1
            and _is_heading(kind, after, heading or row)
        )
        # A lone cell above headings is a title, unless it could be the last table's last row.
        body = tables[-1][1] if heading else []
        set_off = not body or body[-1].number + 1 < row.number or kind.part(row.filled[0])
        if alone and titles_next and set_off:
            continue
        if alone and row.filled[0].startswith("# "):
            continue
        if _is_heading(kind, row, heading):
            tables.append((row, []))
        elif heading:
            tables[-1][1].append(row)
    for heading, body in tables:
        if body:
            _read_table(found, heading, body)
    for sheet in sorted({row.sheet for row in rows} - {heading.sheet for heading, _ in tables}):
        found.notes.append(f"The sheet “{sheet}” has no headings that I know, and was left out.")
    return found
