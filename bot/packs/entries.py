"""Text from a file or a form, as a pack's entries, with every problem named by its place."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.packs import assembly, limits
from bot.packs.assembly import sentence
from bot.packs.cells import Unreadable, plain, tidy
from bot.packs.parts import Column, Contents, Entry, Kind, Part

Cells = Mapping[str, str | list[str]]  # by column; a list has already been split


class Written(NamedTuple):
    part: Part
    where: str  # "Row 4", "cards[3]"
    cells: Cells


@dataclass
class Gleaning:
    """What a file holds, if it is for one kind of pack."""

    kind: Kind
    name: str = ""
    game: str = ""  # as the file states it
    fit: int = 0  # how many of its headings or keys this kind knows
    written: list[Written] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Reading:
    contents: Contents
    places: dict[str, list[str]]  # where each entry was written, by part
    problems: list[str]
    notes: list[str]
    spoilt: set[tuple[str, str]]  # the entries that have a problem, by part and place
    faces: dict[str, bytes] = field(default_factory=dict)


def _value(column: Column, cell: str | list[str]) -> tuple[object, list[Unreadable]]:
    texts = [cell] if isinstance(cell, str) else cell
    if sum(map(len, texts)) > limits.CELL:
        return None, [Unreadable(texts[0], f"is over {limits.CELL} characters", "Shorten it.")]
    if column.split and isinstance(cell, str):
        texts = column.split(cell)
    if len(texts) > limits.ENTRIES:
        return None, [
            Unreadable(texts[0], f"starts a list of over {limits.ENTRIES}", "Shorten it.")
        ]
    values, errors = [], []
    for text in map(tidy, texts if column.split else [", ".join(texts)]):
        try:
            if text.strip("-–—") and (value := column.read(text)) is not None:
                values.append(value)
        except Unreadable as error:
            errors.append(error)
    if errors or not values:
        return None, errors
    return (values if column.split else values[0]), []


def read_entry(part: Part, where: str, cells: Cells) -> tuple[Entry, list[str]]:
    """The entry, without the cells that can't be read, and their problems."""
    entry, problems = {}, []
    for column in part.columns:
        value, errors = _value(column, cells.get(column.key, ""))
        place = where if part.single else f"{where}, {column.key}"
        problems += [sentence(place, error.what, error.suggestion) for error in errors]
        if value is not None:
            entry[column.key] = value
        elif column.required and not errors:
            problems.append(sentence(place, *assembly.emptiness(column)))
    return entry, problems


def with_exits_matched(contents: Contents) -> Contents:
    """An exit names its city in any letter case."""
    cities = contents.parts.get("cities", [])
    exact = [city["name"] for city in cities if "name" in city]
    names = {plain(name): name for name in exact}
    matched = [
        city | {"exits": [to if to in exact else names.get(plain(to), to) for to in city["exits"]]}
        if "exits" in city
        else city
        for city in cities
    ]
    return contents.with_part("cities", matched) if cities else contents


def settle(gleaning: Gleaning) -> Reading:
    contents = Contents(gleaning.kind.game, tidy(gleaning.name[:200])[: limits.NAME].strip(), {})
    reading = Reading(contents, {}, gleaning.problems, list(dict.fromkeys(gleaning.notes)), set())
    for part, where, cells in gleaning.written:
        entry, problems = read_entry(part, where, cells)
        copies = entry.pop("copies", 1)
        if not 1 <= copies <= limits.ENTRIES:
            problems.append(sentence(f"{where}, copies", f"It must be from 1 to {limits.ENTRIES}"))
            copies = 1
        if problems:
            reading.problems += problems
            reading.spoilt.add((part.key, where))
        if part.single and not entry:
            continue
        entries = contents.parts.setdefault(part.key, [])
        if part.single and entries and part.columns[0].split:
            entries[0]["value"] += entry["value"]
        elif part.single and entries:
            reading.problems.append(sentence(where, f"{part.title} is given twice", "Keep one."))
        elif len(entries) + copies > limits.ENTRIES:
            reading.problems.append(sentence(part.title, f"The most is {limits.ENTRIES}"))
        else:
            entries += [dict(entry) for _ in range(copies)]
            reading.places.setdefault(part.key, []).extend([where] * copies)
    reading.contents = with_exits_matched(contents)
    return reading


def require_playable(
    reading: Reading, whole: Contents, heading: str, known: Collection[assembly.Fault] = ()
) -> None:
    """Refuse with every problem of the pack that the file makes, but those `known` elsewhere."""
    problems, unsure = list(reading.problems), {key for key, _ in reading.spoilt}
    for fault in assembly.faults(whole):
        places, where = reading.places.get(fault.part), assembly.place(whole, fault)
        if places is None and fault in known:
            continue
        if places and fault.entry is not None:
            if (fault.part, places[fault.entry]) in reading.spoilt:
                continue
            where = ", ".join(filter(None, (places[fault.entry], fault.column)))
        elif fault.part in unsure and fault.part != "cities":
            continue  # a count may be short only because of what couldn't be read
        problems.append(sentence(where, fault.what, fault.suggestion))
    if problems:
        raise assembly.report(heading, sorted(dict.fromkeys(problems), key=natural))


def natural(text: str) -> list[int | str]:
    """A key that puts "card 2" before "card 10"."""
    pieces = re.split(r"([0-9]{1,9})", text.casefold())
    return [int(piece) if odd % 2 else piece for odd, piece in enumerate(pieces)]
