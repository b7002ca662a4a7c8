"""CSV that a spreadsheet shows as it is, and never runs."""

import csv
import io
import re
from collections.abc import Iterable

# A spreadsheet set to another separator starts a cell after each of these, whatever the quotes.
_SEPARATOR = r"[;|\t\r\n]"
_FORMULA = r"""(?=(?:[^\S\t\r\n]|")*+[=+\-@'])"""


def unguarded(cell: str) -> str:
    """A cell without the apostrophes that `as_csv` adds."""
    return re.sub(rf"(^|{_SEPARATOR})'{_FORMULA}", r"\1", cell) if "'" in cell else cell


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV. Text that a spreadsheet could take for a formula gets an apostrophe."""
    file = io.StringIO()
    bare = csv.writer(file, lineterminator="\n")
    quoted = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [
            re.sub(rf"(^|{_SEPARATOR}){_FORMULA}", r"\1'", cell) if isinstance(cell, str) else cell
            for cell in row
        ]
        separated = any(re.search(_SEPARATOR, str(cell)) for cell in cells)
        (quoted if separated else bare).writerow(cells)
    return file.getvalue()
