"""From what somebody entered to the pack that a game plays, and what stands in the way."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs import builtin
from bot.packs.contents import Contents
from games.core.game import Plain
from games.core.parts import Column, Part, TextFormat
from rendering.core.words import capital, counted, listed


class Fault(NamedTuple):
    """A reason why a pack can't be played."""

    part: str
    place: int | None  # the item's, from 0; None for the part as a whole
    column: str
    text: str
    is_placed: bool = False  # its text begins by saying where it is


def item_name(part: Part, place: int | None) -> str:
    """What messages call an item: "Card 3"."""
    return part.title if place is None or part.single else f"{capital(part.noun)} {place + 1}"


def located(where: str, column: str, text: str) -> str:
    """A problem with its place: "Row 2, first: It is empty."."""
    place = ", ".join(filter(None, (where, column)))
    return f"{place}: {text}" if place else text


def emptiness(column: Column) -> str:
    """What to say of a required cell that is empty."""
    return f"It is empty. Use one of: {column.hint}." if column.options else "It must be filled in."


def _marks(contents: Contents) -> Plain:
    """The name, house marks and credit that a game shows."""
    parts = [part for part in contents.format.parts if not part.marks_items]
    origins = [(part, found) for part in parts if (found := builtin.origin(contents, part)).items]
    sources = {found.whole for part, found in origins if part.recognised != "never"}
    if len(sources) == 1 and (name := sources.pop()):
        same = builtin.load(contents.game, name).parts
        if all(found.whole or found.items == same.get(part.key) for part, found in origins):
            pack = msgspec.structs.asdict(catalogue.builtin_pack(contents.game, name))
            return {key: pack[key] for key in pack.keys() - {p.key for p in contents.format.parts}}
    marks: Plain = {"house": False, "credit": ""}
    kept = []
    for part, found in origins:
        if any(found.house):
            some = "" if all(found.house) else "some "
            kept.append(f"{some}house {part.short_title or part.title.lower()}")
        marks[part.house_field] = any(found.house)
        for name in filter(None, found.packs):
            if credit := getattr(catalogue.builtin_pack(contents.game, name), "credit", ""):
                marks["credit"] = credit if all(found.packs) else f"{credit} (with changes)"
    suffix = f" (with {listed(dict.fromkeys(kept))})" if kept else ""
    return marks | {"name": contents.name + suffix}


def assemble(contents: Contents) -> Any:
    """The game's own pack. Each item must have its required columns."""
    if isinstance(contents.format, TextFormat):
        return contents.format.assemble(contents.name, contents.text, contents.cards)
    pack_type = catalogue.game(contents.game).pack_type
    fields = msgspec.to_builtins(catalogue.builtin_pack(contents.game, contents.base))
    for key, items in contents.parts.items():
        part = contents.format[key]
        items = part.normalise(items)
        if part.marks_items and items:
            marks = builtin.origin(contents, part).house
            items = [item | {"house": mark} for item, mark in zip(items, marks, strict=True)]
        if items or not part.single:
            fields[key] = items[0]["value"] if part.single else items
    fields |= {k: v for k, v in _marks(contents).items() if k in pack_type.__struct_fields__}
    return msgspec.convert(fields, pack_type)


def faults(contents: Contents) -> Iterator[Fault]:
    """Every reason why it can't be played. Unfinished items don't hide the others' faults."""
    if isinstance(contents.format, TextFormat):
        found = contents.format.problems(contents.text, contents.cards)
        yield from (Fault("text", 0, "", text, is_placed=True) for text in found)
        return
    finished: dict[str, list[int]] = {key: [] for key in contents.parts}
    for key, items in contents.parts.items():
        for place, item in enumerate(items):
            lacking = contents.format[key].missing(item)
            yield from (Fault(key, place, column.key, emptiness(column)) for column in lacking)
            if not lacking:
                finished[key].append(place)
    parts = {key: [contents.parts[key][place] for place in finished[key]] for key in finished}
    for problem in catalogue.game(contents.game).check_pack(
        assemble(replace(contents, parts=parts))
    ):
        key, number, column_key = re.findall(r"(\w+)(?:\[(\d+)\])?\.?(\w*)", problem.where)[0]
        part, places = contents.format[key], finished.get(key, [])
        text = f"{capital(problem.what).removesuffix('.')}. {problem.suggestion}".strip()
        complete = len(places) == len(contents.parts.get(key, ()))
        if part.linked and not complete:
            continue  # with one item missing, its neighbours would all look wrong
        if number and places and not part.single:
            yield Fault(key, places[int(number) - 1], column_key, text)
        elif complete:
            yield Fault(key, None, "", text)


def unfinished(contents: Contents, key: str = "cards") -> list[int]:
    """The places of the items that lack something, such as cards that are only a picture."""
    items = contents.parts.get(key, ())
    return [place for place, item in enumerate(items) if contents.format[key].missing(item)]


def problems(contents: Contents) -> list[str]:
    """The faults of a saved pack, as sentences."""
    if isinstance(contents.format, TextFormat):
        return [fault.text for fault in faults(contents)]
    waiting = unfinished(contents)
    where = f"Card {waiting[0] + 1}" if len(waiting) == 1 else counted(len(waiting), "card")
    lines = [f"{where}: The actions aren't entered yet. The bot can't read a picture."]
    return lines * bool(waiting) + [
        located(item_name(contents.format[fault.part], fault.place), fault.column, fault.text)
        for fault in faults(contents)
        if not (fault.part == "cards" and fault.place in waiting)
    ]
