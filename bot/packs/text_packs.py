"""Packs that are one text, which only their game can read, and cards with any columns."""

import re
from collections.abc import Mapping, Sequence

from bot.packs import limits
from bot.packs.contents import Contents, formats
from bot.packs.items import Parsed, RawItem
from bot.packs.tables import TableRow
from games.core.cells import plain
from games.core.parts import Item, TextFormat
from rendering.core.words import clipped


def format_of(game: str | None) -> TextFormat | None:
    """A game's format, if it is of this kind."""
    form = formats().get(game or "")
    return form if isinstance(form, TextFormat) else None


def claimant(text: str) -> str | None:
    """The game whose text this looks like."""
    return next((g for g in formats() if (form := format_of(g)) and form.claims(text)), None)


def trial(contents: Contents) -> tuple[list[str], list[str]]:
    """The problems and the notes of its trial games. It takes time, so keep it off the loop."""
    form = format_of(contents.game)
    return form.trial(contents.text, contents.cards) if form else ([], [])


def add_text(found: Parsed, text: str) -> None:
    """Take a file's text as it is."""
    assert isinstance(found.format, TextFormat)
    found.about["name"] = found.format.name_in(text)
    found.items.append(RawItem(found.format["text"], "The text", {"value": text}))


def add_rows(found: Parsed, rows: Sequence[TableRow]) -> None:
    """Take each sheet's rows as cards, under its first row that isn't a title."""
    for sheet in dict.fromkeys(row.sheet for row in rows):
        own = [row for row in rows if row.sheet == sheet]
        wide = [place for place, row in enumerate(own[:3]) if len(row.filled) > 1]
        titled = wide and all(len(row.filled) > 1 for row in own[wide[0] : wide[0] + 2])
        heading, *body = own[wide[0] if titled and len(own) > wide[0] + 1 else 0 :]
        names = [plain(title) or title for title in heading.filled]
        if twice := next((t for t in heading.filled if names.count(plain(t) or t) > 1), None):
            what = f"Two columns are called “{clipped(twice, 40)}”"
            found.problems.append(f"{heading.where}: {what}. Number them: action 1, action 2.")
        if not body:
            found.problems.append(f"{heading.where}: It needs headings here, with its cards below.")
        for row in body:
            _add_row(found, heading, row)


def _add_row(found: Parsed, heading: TableRow, row: TableRow) -> None:
    part, free = found.format["cards"], list[str]()
    cells: dict[str, str | list[str]] = {"fields": free}
    for title, cell in zip((*heading.cells, *[""] * limits.COLUMNS), row.cells, strict=False):
        column = part.headings.get("number" if title == "#" else plain(title))
        if cell and not title:
            what = f"“{clipped(cell, 40)}” has no heading above it"
            found.problems.append(f"{row.where}: {what}. Add one, or quote a text that has commas.")
        elif cell and column and column.key != "fields":
            cells[column.key] = cell
        elif cell:
            free.append(f"{title.replace(':', ' ').strip()}: {cell}")
    found.items.append(RawItem(part, row.where, cells))


def record(card: Item) -> Mapping[str, str]:
    """A card as a row of a spreadsheet, with a column for each of its free fields."""
    free = (
        re.split(": ?", f"{line}: yes" if ":" not in line else line, maxsplit=1)
        for line in card.get("fields", ())
    )
    return {key: value for key, value in card.items() if key != "fields"} | dict(free)
