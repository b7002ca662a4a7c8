"""A pack's contents as a file that reads back to the same contents."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Literal

import tomli_w

from bot.packs import text_packs
from bot.packs.contents import Contents
from bot.spreadsheet import as_csv
from games.core.parts import PICTURE_KEYS, Item, Part, TextFormat

FileFormat = Literal["xlsx", "csv", "toml"]
Record = dict[str, str | int]  # a row, by heading


def _written(part: Part, item: Item) -> Item:
    """An item with its lists of names as people see them."""
    names = (c for c in part.columns if c.split and not c.prose and c.shown is not str)
    return item | {c.key: [*map(c.shown, item[c.key])] for c in names if c.key in item}


def form_values(part: Part, item: Item) -> dict[str, str]:
    """An item as it is typed in a form."""
    values = _written(part, item)
    return {
        c.key: "\n".join(values[c.key]) if c.prose else _cell(values[c.key])
        for c in part.asked
        if c.key in values
    }


def _cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _toml(contents: Contents, comment: str) -> str:
    document: dict[str, object] = {"game": contents.game, "name": contents.name}
    document["base"] = contents.base
    notes = [comment] if comment else []
    for part in contents.format.parts:
        if items := [_written(part, item) for item in contents.parts.get(part.key, ())]:
            document[part.key] = items[0]["value"] if part.single else items
        names = ((part.key if part.single else f"{part.key}.{c.key}", c.hint) for c in part.asked)
        notes += [f"{name}: {hint}" for name, hint in names if hint]
    return "".join(f"# {note}\n" for note in notes) + "\n" + tomli_w.dumps(document)


def _record(part: Part, item: Item) -> Record:
    record: Record = {}
    for column in part.columns:
        value = _written(part, item).get(column.key, "")
        if column.prose:
            record |= {f"{column.also[0]} {n}": text for n, text in enumerate(value or [""], 1)}
        elif column.in_forms or value:
            record[column.key] = value if isinstance(value, int) else _cell(value)
    return record


def _records(contents: Contents, part: Part) -> list[Record]:
    """A single value that wasn't entered gets an empty row, to show where it goes."""
    items = contents.parts.get(part.key, [{}] * part.single)
    label: Record = {"part": part.noun}
    return [label | _record(part, item) for item in items]


def _grid(records: Iterable[Record], blank: Record | None = None) -> list[list[str | int]]:
    records = list(records)
    widest_first = sorted(records, key=lambda record: -len(record)) if blank else records
    headings = list(dict.fromkeys(key for record in [*widest_first, blank or {}] for key in record))
    return [[*headings], *([record.get(key, "") for key in headings] for record in records)]


def _about(contents: Contents) -> list[Record]:
    about = {"pack": contents.name, "game": contents.game, "base": contents.base}
    return [{"part": key, "name": text} for key, text in about.items()]


def _csv(contents: Contents) -> str:
    records = [record for part in contents.format.parts for record in _records(contents, part)]
    return as_csv(_grid([*records, *_about(contents)]))


def _free_grid(contents: Contents) -> list[list[str | int]]:
    return _grid({**text_packs.record(card)} for card in contents.cards)


def _xlsx(contents: Contents) -> bytes:
    from bot.packs import workbook

    if isinstance(contents.format, TextFormat):
        return workbook.write({contents.format["cards"]: _free_grid(contents)})
    parts = contents.format.parts
    sheets: dict[Part | None, list[list[str | int]]] = {
        part: _grid((_record(part, e) for e in contents.parts.get(part.key, ())), _record(part, {}))
        for part in parts
        if not part.single
    }
    singles = [record for part in parts if part.single for record in _records(contents, part)]
    return workbook.write(sheets | {None: _grid([*_about(contents), *singles])})


def as_text(contents: Contents, form: FileFormat, comment: str = "") -> str:
    """The pack in CSV or TOML. Only TOML carries the comment."""
    if isinstance(contents.format, TextFormat):
        text = contents.format.named_text(contents.text, contents.name)
        return as_csv(_free_grid(contents)) if form == "csv" and contents.cards else text
    return _csv(contents) if form == "csv" else _toml(contents, comment)


def as_file(contents: Contents, form: FileFormat, comment: str = "") -> bytes:
    """The pack as a file, without its pictures."""
    if form == "xlsx":
        return _xlsx(contents)
    # Without a BOM, Excel takes a CSV file for Windows-1252.
    return as_text(contents, form, comment).encode("utf-8-sig" if form == "csv" else "utf-8")


def as_zip(contents: Contents, form: FileFormat, faces: Mapping[str, bytes]) -> bytes:
    """The pack, and beside it its pictures, numbered as its cards are."""
    file, cards = io.BytesIO(), [dict(card) for card in contents.cards]
    with zipfile.ZipFile(file, "w") as archive:
        for (number, card), key in product(enumerate(cards, 1), PICTURE_KEYS):
            if face := faces.get(card.get(key, "")):
                card[key] = f"{'card' if key == 'picture' else 'back'}-{number:02}.jpg"
                archive.writestr(card[key], face)
        named = contents.with_part("cards", cards)
        if isinstance(contents.format, TextFormat):
            archive.writestr("pack.toml", as_file(named, "toml"))
            form = "csv" if form == "toml" else form
        archive.writestr(f"pack.{form}", as_file(named, form))
    return file.getvalue()


def exported(
    contents: Contents, form: FileFormat, faces: Mapping[str, bytes], comment: str = ""
) -> tuple[bytes, str]:
    """All of a pack in one file, and that file's suffix. A text's cards go beside it in a zip."""
    is_text = isinstance(contents.format, TextFormat)
    if faces or (is_text and contents.cards):
        return as_zip(contents, form, faces), "zip"
    form = "toml" if is_text else form
    return as_file(contents, form, comment), form
