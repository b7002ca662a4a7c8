"""A pack's items, and changes to them, in words."""

from bot.packs import builtin
from bot.packs.assembly import item_name
from bot.packs.changes import Placed, differences
from bot.packs.contents import Contents
from games.core.parts import Item, Part
from rendering.core.words import clipped, escape

_LISTED = 50


def summary(part: Part, place: int, item: Item) -> str:
    """One item in a line of plain text."""
    words = []
    if item.keys() <= {"picture", "level"}:
        words.append(f"{item_name(part, place)} (a picture)")
    for column in part.asked:
        if column.key in item:
            shown = map(column.shown, item[column.key] if column.split else [item[column.key]])
            words.append(column.label.format((" → " if column.prose else ", ").join(shown)))
    return " · ".join(words)


def _short(part: Part, placed: Placed) -> str:
    return escape(clipped(placed.item.get("name") or summary(part, *placed), 50))


def _replacement(part: Part, old: Placed, new: Placed) -> str:
    """The item's name, with the columns that change."""
    if (before := _short(part, old)) != (after := _short(part, new)):
        before += " and its picture" * ("picture" in old.item and "picture" not in new.item)
        return f"{before} by {after}"
    keys = [c.key for c in part.columns if old.item.get(c.key) != new.item.get(c.key)]
    return f"the {' and '.join(keys)} of {before}"


def change_lines(before: Contents, after: Contents) -> list[str]:
    """What a change adds, replaces and removes, in Markdown."""
    lines = []
    for found in differences(before, after):
        part = found.part
        kinds = {
            "added": [_short(part, each) for each in found.added],
            "filled in": [_short(part, each) for each in found.completed],
            "replaced": [_replacement(part, *pair) for pair in found.replaced],
            "removed": [_short(part, each) for each in found.removed],
        }
        for verb, names in kinds.items():
            more = f"; and {len(names) - _LISTED} more" * (len(names) > _LISTED)
            count = "" if part.single else f"{len(names)} "
            if names:
                lines.append(
                    f"- {part.title}, **{count}{verb}**: {'; '.join(names[:_LISTED])}{more}"
                )
    if before.base != after.base:
        lines.append(f"- The base “{before.base}” is **replaced**. {builtin.base_note(after)}")
    return lines
