"""Reading and writing xlsx."""

import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.xml.constants import ARC_STYLE

from bot.packs import archive, limits, tables
from games.core.errors import BadPack
from games.core.parts import Part

_STYLES = 300_000  # bytes, above which the styles aren't worth loading to tell dates from numbers


class _SheetParser(WorkSheetParser):
    """openpyxl's parser. Its public readers make up every empty cell, and hide unsaved formulas."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # Only a formula for text can have saved an empty value.
        empty = cell["value"] is None and element.get("t") != "str"
        if empty and element.find(FORMULA_TAG) is not None:
            raise BadPack(
                f"Cell {get_column_letter(cell['column'])}{cell['row']} is a formula with no saved "
                "value. Open the workbook in a spreadsheet and save it, or type the value in."
            )
        return cell


def _plain_copy(opened: zipfile.ZipFile) -> BytesIO:
    """openpyxl would unpack whatever an entry holds, whatever size it claims."""
    limits.require_bytes("Unpacked, that workbook", archive.unpacked(opened), limits.WORKBOOK_BYTES)
    file, tags = BytesIO(), 0
    with zipfile.ZipFile(file, "w") as copy:
        for entry in opened.infolist():
            with opened.open(entry) as member:
                data = member.read(entry.file_size)
            if entry.filename != ARC_STYLE or len(data) <= _STYLES:
                copy.writestr(entry.filename, data)
                is_xml = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
                tags += data.count(b"<") - data.count(b"</") if is_xml else 0
            if b"<workbook" in data[:1000] or b":workbook" in data[:1000]:
                limits.require_count("sheets", data.count(b"sheetId"), limits.SHEETS)
    limits.require_count("cells, rows and values in that workbook", tags, limits.WORKBOOK_TAGS)
    return file


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _lines(sheet: Any) -> Iterator[tuple[str, int, list[str]]]:
    """A sheet's filled rows. A cell that is merged down a column holds for each of its rows."""
    rows: dict[int, dict[int, str]] = {}
    formats = sheet.parent._date_formats
    with sheet._get_source() as source:
        parser = _SheetParser(source, sheet._shared_strings, data_only=True, date_formats=formats)
        try:
            for number, cells in parser.parse():
                if filled := {c["column"]: str(c["value"]) for c in cells if _text(c["value"])}:
                    rows[number] = filled
        except BadPack as error:
            raise BadPack(f"{sheet.title}: {error}") from error
    limits.require_count("rows in that file", len(rows), limits.ROWS)
    merged = parser.merged_cells.mergeCell if parser.merged_cells else []
    for span in merged[: limits.ROWS]:
        if text := rows.get(span.min_row, {}).get(span.min_col):
            for number in range(span.min_row, min(span.max_row, span.min_row + limits.ITEMS) + 1):
                rows.get(number, {})[span.min_col] = text
    for number, row in rows.items():
        beyond = [text for column, text in row.items() if column > limits.COLUMNS]
        width = min(max(row), limits.COLUMNS)
        yield sheet.title, number, [*(row.get(n, "") for n in range(1, width + 1)), *beyond]


def read(opened: zipfile.ZipFile, notes: list[str]) -> list[tables.TableRow]:
    """The rows of a workbook's visible sheets. The others get a note."""
    file = _plain_copy(opened)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it doesn't know
            sheets = openpyxl.load_workbook(file, read_only=True, keep_links=False).worksheets
            shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
            notes += [
                f"The hidden sheet “{s.title}” was left out." for s in sheets if s not in shown
            ]
            return tables.rows_of(line for sheet in shown for line in _lines(sheet))
    except (BadPack, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise BadPack("That workbook is damaged. Save it again, as xlsx or CSV.") from error


def write(sheets: Mapping[Part | None, Sequence[Sequence[str | int]]]) -> bytes:
    """A sheet for each part, with drop-down lists. None is the sheet for the pack as a whole."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for part, lines in sheets.items():
        sheet = book.create_sheet(part.title if part else "Pack")
        sheet.freeze_panes = "A2"
        for line in lines:
            sheet.append([value if value != "" else None for value in line])
        for cells in sheet.columns:
            letter = get_column_letter(cells[0].column)
            cells[0].font = Font(bold=True)
            widest = max(len(_text(cell.value)) for cell in cells)
            sheet.column_dimensions[letter].width = min(60, max(12, widest + 2))
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"  # never a formula
            if (column := part and part.column(cells[0].value)) and column.options:
                choices = DataValidation("list", f'"{",".join(column.options)}"', allow_blank=True)
                choices.add(f"{letter}2:{letter}{limits.ITEMS + 1}")
                sheet.add_data_validation(choices)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
