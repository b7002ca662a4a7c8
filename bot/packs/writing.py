"""A pack's contents as a file that reads back to the same contents."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from typing import Literal

import tomli_w

from bot.packs.kinds import KINDS
from bot.packs.parts import Contents, Entry, Part
from bot.spreadsheet import as_csv

Format = Literal["xlsx", "csv", "toml"]
Line = dict[str, str | int]


def cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _toml(contents: Contents, comment: str) -> str:
    document: dict[str, object] = {"game": contents.game, "name": contents.name}
    notes = [comment] if comment else []
    for part in KINDS[contents.game].parts:
        if entries := contents.parts.get(part.key):
            document[part.key] = entries[0]["value"] if part.single else entries
        names = ((part.key if part.single else f"{part.key}.{c.key}", c.hint) for c in part.typed)
        notes += [f"{name}: {hint}" for name, hint in names if hint]
    return "".join(f"# {note}\n" for note in notes) + "\n" + tomli_w.dumps(document)


def _line(part: Part, entry: Entry) -> Line:
    line: Line = {}
    for column in part.columns:
        value = entry.get(column.key, "")
        if column.prose:
            line |= {f"{column.also[0]} {n}": text for n, text in enumerate(value or [""], 1)}
        elif column in part.typed or value:
            line[column.key] = value if isinstance(value, int) else cell(value)
    return line


def _lines(contents: Contents, part: Part) -> list[Line]:
    """A single value that wasn't entered gets an empty row, to show where it goes."""
    entries = contents.parts.get(part.key, [{}] * part.single)
    label: Line = {"part": part.noun}
    return [label | _line(part, entry) for entry in entries]


def _grid(lines: Iterable[Line], blank: Line | None = None) -> list[list[str | int]]:
    lines = list(lines)
    widest_first = sorted(lines, key=lambda line: -len(line)) if blank else lines
    headings = list(dict.fromkeys(key for line in [*widest_first, blank or {}] for key in line))
    return [[*headings], *([line.get(key, "") for key in headings] for line in lines)]


def _about(contents: Contents) -> list[Line]:
    return [{"part": "pack", "name": contents.name}, {"part": "game", "name": contents.game}]


def _csv(contents: Contents) -> str:
    lines = [line for part in KINDS[contents.game].parts for line in _lines(contents, part)]
    return as_csv(_grid([*lines, *_about(contents)]))


def _xlsx(contents: Contents) -> bytes:
    from bot.packs import workbook

    parts = KINDS[contents.game].parts
    sheets: dict[Part | None, list[list[str | int]]] = {
        part: _grid((_line(part, e) for e in contents.parts.get(part.key, ())), _line(part, {}))
        for part in parts
        if not part.single
    }
    singles = [line for part in parts if part.single for line in _lines(contents, part)]
    return workbook.write(sheets | {None: _grid([*_about(contents), *singles])})


def as_text(contents: Contents, form: Format, comment: str = "") -> str:
    return _csv(contents) if form == "csv" else _toml(contents, comment)


def as_file(contents: Contents, form: Format, comment: str = "") -> bytes:
    if form == "xlsx":
        return _xlsx(contents)
    # Without a BOM, Excel takes a CSV file for Windows-1252.
    return as_text(contents, form, comment).encode("utf-8-sig" if form == "csv" else "utf-8")


def as_zip(contents: Contents, form: Format, faces: Mapping[str, bytes]) -> bytes:
    """The pack, and beside it its pictures, numbered as its cards are."""
    file, cards = io.BytesIO(), []
    with zipfile.ZipFile(file, "w") as archive:
        for number, card in enumerate(contents.cards, 1):
            if face := faces.get(card.get("picture", "")):
                card = card | {"picture": f"card-{number:02}.jpg"}
                archive.writestr(card["picture"], face)
            cards.append(card)
        archive.writestr(f"pack.{form}", as_file(contents.with_part("cards", cards), form))
    return file.getvalue()
