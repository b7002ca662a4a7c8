"""From what somebody entered to the pack that a game plays, and what stands in the way."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from bot import catalogue
from bot.packs import house
from bot.packs.kinds import KINDS
from bot.packs.parts import Column, Contents, Entry
from games.core.errors import BadPack
from rendering.core.words import capital, counted, listed


class Fault(NamedTuple):
    part: str
    entry: int | None  # its place, from 0; None for the part as a whole
    column: str
    what: str
    suggestion: str = ""


def place(contents: Contents, fault: Fault) -> str:
    """Where a fault is, in a pack that has no file."""
    part = KINDS[contents.game][fault.part]
    if fault.entry is None or part.single:
        return part.title
    return ", ".join(filter(None, (f"{capital(part.noun)} {fault.entry + 1}", fault.column)))


def sentence(where: str, what: str, suggestion: str = "") -> str:
    return f"{where}: {capital(what).removesuffix('.')}. {suggestion}".strip()


def report(heading: str, lines: list[str]) -> BadPack:
    return BadPack("\n".join((f"{heading} {counted(len(lines), 'problem')}:", *lines)))


def _marking(contents: Contents) -> dict[str, Any]:
    """The name and the house mark that games show."""
    ours = house.house_parts(contents)
    if contents.game == "marco-polo":
        # There they speak of the cards alone, since each route has its own.
        whole = any(part.key == "cards" for part in ours)
        ours = []
    else:
        whole = house.all_house(contents)
    if whole:
        return {"name": house.ours(contents.game).name, "house": True}
    kept = listed(part.title.lower() for part in ours)
    kept = kept.replace("eastern tiles and western tiles", "tiles")
    marks = {"name": contents.name + f" (with house {kept})" * bool(kept), "house": False}
    return marks | ({"house_map": True} if any(part.key == "cities" for part in ours) else {})


def assemble(contents: Contents) -> Any:
    """The game's own pack. Each entry must have its required columns."""
    fields = msgspec.to_builtins(catalogue.builtin_pack(contents.game))
    for key, entries in contents.parts.items():
        single = KINDS[contents.game][key].single
        if entries or not single:
            fields[key] = entries[0]["value"] if single else entries
    if "routes" in contents.parts:
        fields["routes"] = [
            {"name": f"Route {number}", **route, "house": house.is_house_route(route)}
            for number, route in enumerate(contents.parts["routes"], 1)
        ]
    return msgspec.convert(fields | _marking(contents), catalogue.game(contents.game).pack_type)


def missing(contents: Contents, key: str, entry: Entry) -> list[str]:
    columns = KINDS[contents.game][key].columns
    return [column.key for column in columns if column.required and column.key not in entry]


def emptiness(column: Column) -> tuple[str, str]:
    return "It is empty", f"Use one of: {column.hint}." if column.options else "Fill it in."


def faults(contents: Contents) -> Iterator[Fault]:
    """Every reason why it can't be played. Unfinished entries don't hide the others' faults."""
    whole: dict[str, list[int]] = {key: [] for key in contents.parts}
    for key, entries in contents.parts.items():
        for index, entry in enumerate(entries):
            lacking = missing(contents, key, entry)
            for column in KINDS[contents.game][key].columns:
                if column.key in lacking:
                    yield Fault(key, index, column.key, *emptiness(column))
            if not lacking:
                whole[key].append(index)
    parts = {key: [contents.parts[key][index] for index in whole[key]] for key in whole}
    pack = assemble(Contents(contents.game, contents.name, parts))
    for problem in catalogue.game(contents.game).check_pack(pack):
        found = re.match(r"(\w+)(?:\[(\d+)\])?\.?(\w*)", problem.where)
        assert found, problem.where
        key, number, column_key = found.groups()
        words = problem.what, problem.suggestion
        complete = len(whole.get(key, ())) == len(contents.parts.get(key, ()))
        if key == "cities" and not complete:
            continue  # with a city missing, its neighbours would all look wrong
        if number and whole.get(key) and not KINDS[contents.game][key].single:
            yield Fault(key, whole[key][int(number) - 1], column_key, *words)
        elif complete:
            yield Fault(key, None, "", *words)


def untyped(contents: Contents) -> list[int]:
    """The places of cards that are only a picture so far, in a game that must know them."""
    return [n for n, card in enumerate(contents.cards) if missing(contents, "cards", card)]


def problems(contents: Contents) -> list[str]:
    waiting, lines = untyped(contents), []
    if waiting:
        where = f"Card {waiting[0] + 1}" if len(waiting) == 1 else f"{len(waiting)} cards"
        lines.append(sentence(where, "The actions aren't entered yet", "I can't read a picture."))
    rest = (f for f in faults(contents) if not (f.part == "cards" and f.entry in waiting))
    return lines + [sentence(place(contents, f), f.what, f.suggestion) for f in rest]
