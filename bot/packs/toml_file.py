"""Reading a pack in TOML."""

from bot.packs import limits
from bot.packs.items import ABOUT, Parsed, RawItem
from games.core import cells, toml_text
from games.core.cells import plain
from games.core.parts import PackFormat, Part
from rendering.core.words import clipped


def load(text: str) -> dict[str, object]:
    """A TOML document."""
    limits.require_count(
        "commas, dots, brackets and equals signs", sum(map(text.count, "=,.[")), limits.TOML_MARKS
    )
    return toml_text.load(text)


def _text(value: object) -> str:
    return "{…}" if isinstance(value, dict | list) else str(value)


def _cell(value: object) -> str | list[str]:
    return [*map(_text, value)] if isinstance(value, list) else _text(value)


def _unknown(where: str, key: str, known: list[str]) -> str:
    return f"{where}: “{clipped(key, 40)}” isn't a key here. {cells.advice(key, known)}"


def _item(found: Parsed, part: Part, where: str, table: object) -> None:
    known = [column.key for column in part.columns]
    if not isinstance(table, dict):
        example = f"{{ {part.asked[0].key} = … }}"
        found.problems.append(f"{where}: It isn't a table. Write it as {example}.")
        return
    values: dict[str, str | list[str]] = {}
    for key, value in table.items():
        column = part.column(key)
        if column and column.key in values:
            found.problems.append(f"{where}: It gives {column.key} twice. Keep one.")
        elif column:
            values[column.key] = _cell(value)
            found.fit += 1
        elif plain(key) != "house" and len(found.problems) < limits.ROWS:
            found.problems.append(_unknown(where, key, known))
    found.items.append(RawItem(part, where, values))


def parse(document: dict[str, object], form: PackFormat) -> Parsed:
    """What a document holds, supposing that it is in this format."""
    found = Parsed(form)
    for key, value in document.items():
        part = form.named(key)
        if plain(key) in ABOUT:
            found.about |= {plain(key): _text(value)} if value else {}
        elif part and part.single:
            found.fit += 1
            found.items.append(RawItem(part, part.key, {"value": _cell(value)}))
        elif part:
            tables = value if isinstance(value, list) else [value]
            limits.require_count("rows in that file", len(tables), limits.ROWS)
            for number, table in enumerate(tables, 1):
                _item(found, part, f"{part.key}[{number}]", table)
        elif plain(key) not in ("house", "credit") and len(found.problems) < limits.ROWS:
            known = [*ABOUT, *(each.key for each in form.parts)]
            found.problems.append(_unknown("Top level", key, known))
    return found
