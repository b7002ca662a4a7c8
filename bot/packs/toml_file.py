"""Reading TOML."""

import tomllib
from typing import Any

from bot.packs import cells, limits
from bot.packs.assembly import sentence
from bot.packs.cells import plain
from bot.packs.entries import Gleaning, Written
from bot.packs.parts import Kind, Part
from games.core.errors import BadPack
from rendering.core.words import clipped

# A phone's keyboard curls quotes as they are typed.
_STRAIGHT = str.maketrans("“”„\u00a0", '""" ')


def parse(text: str) -> dict[str, Any]:
    text, errors = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"), []
    for attempt in (text, text.translate(_STRAIGHT)):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            errors.append(clipped(str(error), 200))
    raise BadPack(f'That isn\'t valid TOML: {errors[0]}. Text needs "straight quotes" round it.')


def _text(value: Any) -> str:
    return "{…}" if isinstance(value, dict | list) else str(value)


def _cell(value: Any) -> str | list[str]:
    return [*map(_text, value)] if isinstance(value, list) else _text(value)


def _unknown(where: str, key: str, known: list[str]) -> str:
    return sentence(where, f"“{clipped(key, 40)}” isn't a key here", cells.advice(key, known))


def _entry(found: Gleaning, part: Part, where: str, table: Any) -> None:
    known = [column.key for column in part.columns]
    if not isinstance(table, dict):
        example = f"Write it as {{ {known[0]} = …, {known[1]} = … }}."
        found.problems.append(sentence(where, "It isn't a table", example))
        return
    values: dict[str, str | list[str]] = {}
    for key, value in table.items():
        column = part.column(key)
        if column and column.key in values:
            found.problems.append(sentence(where, f"It gives {column.key} twice", "Keep one."))
        elif column:
            values[column.key] = _cell(value)
            found.fit += 1
        elif plain(key) != "house":
            found.problems.append(_unknown(where, key, known))
    found.written.append(Written(part, where, values))


def glean(document: dict[str, Any], kind: Kind) -> Gleaning:
    found = Gleaning(kind)
    for key, value in document.items():
        part = kind.part(key)
        if plain(key) in ("name", "game"):
            setattr(found, plain(key), _text(value))
        elif part and part.single:
            found.fit += 1
            found.written.append(Written(part, part.key, {"value": _cell(value)}))
        elif part:
            tables = value if isinstance(value, list) else [value]
            if len(tables) > limits.ROWS:
                raise BadPack(f"That file has over {limits.ROWS} {part.key}.")
            for number, table in enumerate(tables, 1):
                _entry(found, part, f"{part.key}[{number}]", table)
        elif plain(key) != "house" and len(found.problems) < limits.ROWS:
            known = ["name", "game", *(each.key for each in kind.parts)]
            found.problems.append(_unknown("Top level", key, known))
    return found
