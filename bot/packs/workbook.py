"""Reading and writing xlsx."""

import warnings
import zipfile
from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import islice

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from bot.packs import archive, limits, tables
from games.core.errors import BadPack
from games.core.parts import Part

# A sheet can claim a million rows. Gaps longer than this hide nothing that is a pack.
_SCANNED_ROWS = 10 * limits.ROWS


def _plain_copy(opened: zipfile.ZipFile) -> BytesIO:
    """openpyxl would unpack whatever an entry holds, whatever size it claims."""
    limits.require_bytes("Unpacked, that workbook", archive.unpacked(opened), limits.WORKBOOK_BYTES)
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for entry in opened.infolist():
            with opened.open(entry) as member:
                copy.writestr(entry.filename, member.read(entry.file_size))
    return file


def _text(value: object) -> str:
    return "" if value is None else str(value)


def read(opened: zipfile.ZipFile) -> list[tables.TableRow]:
    """The rows of its visible sheets."""
    rows: list[tables.TableRow] = []
    file = _plain_copy(opened)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it doesn't know
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible" and len(rows) <= limits.ROWS:
                    sheet.reset_dimensions()  # some apps misstate them
                    lines = sheet.iter_rows(max_col=limits.COLUMNS + 1, values_only=True)
                    texts = ([*map(_text, line)] for line in islice(lines, _SCANNED_ROWS))
                    rows += tables.rows_of(texts, sheet.title)
    except (BadPack, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise BadPack("That workbook is damaged. Save it again, as xlsx or CSV.") from error
    if len(rows) > limits.ROWS:
        raise BadPack(f"That file has over {limits.ROWS} rows.")
    return rows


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
