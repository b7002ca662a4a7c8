"""CSV that a spreadsheet shows as it is, and never runs."""

import csv
import io
from collections.abc import Iterable

FORMULA_STARTS = tuple("=+-@'")


def _inert(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if risky else cell


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV. Text that looks like a formula gets an apostrophe."""
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return file.getvalue()
