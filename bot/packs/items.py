"""Text from a file or a form, read as a pack's items, with every problem named by its place."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.packs import assembly, limits
from bot.packs.assembly import located
from bot.packs.contents import Contents
from games.core.cells import BadCell, tidy
from games.core.errors import BadPack
from games.core.parts import COPIES, Column, Item, PackFormat, Part
from rendering.core.words import counted

Cells = Mapping[str, str | list[str]]  # by column; a list has already been split
ABOUT = ("name", "game", "base")  # what a file may say of the pack as a whole
_ERROR = re.compile(r"#(REF!|N/A|NAME\?|DIV/0!|VALUE!|NUM!|NULL!|SPILL!|ERROR!)")


class RawItem(NamedTuple):
    """An item as it is written in a file."""

    part: Part
    where: str  # "Row 4", "cards[3]"
    cells: Cells


@dataclass
class Parsed:
    """What a file holds, supposing that it is in one game's format."""

    format: PackFormat
    about: dict[str, str] = field(default_factory=dict)  # by the keys in ABOUT
    fit: int = 0  # how many of its headings or keys this format knows
    items: list[RawItem] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class PackFile:
    """A file that has been read. It may have problems."""

    contents: Contents
    problems: list[str]
    notes: list[str]
    states_base: bool = False
    places: dict[str, list[str]] = field(default_factory=dict)  # where each item is, by part
    faulty: set[tuple[str, str]] = field(default_factory=set)  # items, by part and place
    faces: dict[str, bytes] = field(default_factory=dict)  # its pictures, by hash


def _value(column: Column, cell: str | list[str]) -> tuple[object, list[BadCell]]:
    texts = [cell] if isinstance(cell, str) else cell
    if column.verbatim and isinstance(cell, str):
        return (cell.replace("\r\n", "\n") if cell.strip() else None), []
    if sum(map(len, texts)) > limits.CELL:
        return None, [BadCell(texts[0], f"is over {limits.CELL} characters", "Shorten it.")]
    if column.split and isinstance(cell, str):
        texts = column.split(cell)
    if len(texts) > limits.ITEMS:
        return None, [
            BadCell(texts[0], f"starts a list of {len(texts)}", f"The most is {limits.ITEMS}.")
        ]
    values, errors = [], []
    for text in map(tidy, texts if column.split else [", ".join(texts)]):
        try:
            if _ERROR.fullmatch(text.rpartition(": ")[2]):
                raise BadCell(text, "is a spreadsheet's error", "Correct its formula.")
            if text.strip("-–—") and (value := column.read(text)) is not None:
                values.append(value)
        except BadCell as error:
            errors.append(error)
    if errors or not values:
        return None, errors
    return (values if column.split else values[0]), []


def read_item(part: Part, where: str, cells: Cells) -> tuple[Item, list[str]]:
    """The item, without the cells that can't be read, and their problems."""
    item, problems = {}, []
    for column in part.columns:
        value, errors = _value(column, cells.get(column.key, ""))
        texts = [*map(str, errors)]
        if value is not None:
            item[column.key] = value
        elif column.required and not errors:
            texts = [assembly.emptiness(column)]
        problems += [located(where, "" if part.single else column.key, text) for text in texts]
    return item, problems


def _copies(cells: Cells) -> int:
    count, _ = _value(COPIES, cells.get("copies", ""))
    return max(1, count) if isinstance(count, int) else 1


def read_items(parsed: Parsed, empty: Contents) -> PackFile:
    """Read a file's items into an empty pack."""
    file = PackFile(empty, parsed.problems, [*dict.fromkeys(parsed.notes)], "base" in parsed.about)
    parts: dict[str, list[Item]] = {}
    for part in (part for part in empty.format.parts if not part.single):
        rows = (raw.cells for raw in parsed.items if raw.part is part)
        limits.require_count(part.plural, sum(map(_copies, rows)), part.most)
    for part, where, cells in parsed.items:
        if len(file.problems) > limits.ROWS:
            file.problems.append(f"{where}: The bot stopped checking here.")
            break
        item, problems = read_item(part, where, cells)
        if (copies := item.pop("copies", 1)) < 1:
            problems.append(f"{where}, copies: It must be 1 or more.")
            copies = 1
        if problems:
            file.problems += problems
            file.faulty.add((part.key, where))
        if part.single and not item:
            continue
        items = parts.setdefault(part.key, [])
        if part.single and items and part.columns[0].split:
            items[0]["value"] += item["value"]
        elif part.single and items:
            file.problems.append(f"{where}: {part.title} is given twice. Keep one.")
        else:
            items += [dict(item) for _ in range(copies)]
            file.places.setdefault(part.key, []).extend([where] * copies)
    for key, items in parts.items():
        file.contents = file.contents.with_part(key, items)
    return file


def require_playable(
    file: PackFile, whole: Contents, heading: str, known: Collection[assembly.Fault] = ()
) -> None:
    """Refuse with every problem of the pack that the file makes, but those `known` elsewhere."""
    problems, unsure = list(file.problems), {key for key, _ in file.faulty}
    for fault in assembly.faults(whole):
        part, places = whole.format[fault.part], file.places.get(fault.part)
        where = assembly.item_name(part, fault.place)
        if places is None and fault in known:
            continue
        if places and fault.place is not None:
            if (fault.part, where := places[fault.place]) in file.faulty:
                continue
        elif fault.part in unsure and not part.linked:
            continue  # a count may be short only because of what couldn't be read
        problems.append(located("" if fault.is_placed else where, fault.column, fault.text))
    refuse(heading, problems)


def refuse(heading: str, problems: Collection[str]) -> None:
    """Refuse with a list of problems, if there are any."""
    if lines := sorted(dict.fromkeys(problems), key=natural):
        raise BadPack("\n".join([f"{heading} {counted(len(lines), 'problem')}:", *lines]))


def natural(text: str) -> list[int | str]:
    """A key that puts "card 2" before "card 10"."""
    pieces = re.split(r"([0-9]{1,9})", text.casefold())
    return [int(piece) if odd % 2 else piece for odd, piece in enumerate(pieces)]
