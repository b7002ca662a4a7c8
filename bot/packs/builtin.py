"""Built-in packs, and which of a pack's items are theirs. That goes by content, never by a flag."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs.contents import Contents, formats
from games.core.cells import plain
from games.core.parts import Item, Part, TextFormat


@cache
def load(game: str, name: str) -> Contents:
    """A built-in pack, as if it had been entered."""
    pack = msgspec.json.decode(msgspec.json.encode(catalogue.builtin_pack(game, name)))
    parts = {}
    # A text is whole by itself, so it takes nothing from a base.
    for part in () if isinstance(formats()[game], TextFormat) else formats()[game].parts:
        if (value := pack.get(part.key)) not in (None, []):
            parts[part.key] = [
                {c.key: row[c.key] for c in part.columns if row.get(c.key) not in (None, "", [])}
                for row in ([{"value": value}] if part.single else value)
            ]
    return replace(Contents.empty(game, pack.get("name", name)), parts=parts)


def is_house(game: str, name: str | None) -> bool:
    """Whether a built-in pack is our own design."""
    return bool(name and getattr(catalogue.builtin_pack(game, name), "house", False))


def is_reserved(game: str, name: str) -> bool:
    """Whether a built-in pack goes by this name."""
    names = (text for file in catalogue.pack_files(game) for text in (file, load(game, file).name))
    return plain(name) in map(plain, names)


def template(game: str) -> tuple[Contents, str]:
    """A pack to edit, and what to say of it. It omits values that could pass for the owner's."""
    name = catalogue.sample_name(game)
    whole = load(game, name)
    parts = {k: items for k, items in whole.parts.items() if whole.format[k].recognised != "never"}
    if isinstance(whole.format, TextFormat):
        text = catalogue.pack_files(game)[name].read_text("utf-8")
        return whole.with_text(text), "What it holds is our own design. Put yours in its place."
    whose = "our own design, not the publisher's" if is_house(game, name) else f"“{whole.name}”"
    if credit := getattr(catalogue.builtin_pack(game, name), "credit", ""):
        whose += f", by {credit}"
    return replace(whole, parts=parts), f"What it holds is {whose}. Put yours in its place."


def identity(part: Part, item: Item) -> str:
    """What stays the same when an item is recased, given a picture or spelt out in full."""
    values = [item.get(column.key, column.default) for column in part.asked]
    return repr(part.identity(item) if part.identity else values).casefold()


class Origin(NamedTuple):
    """The items that a game would use for a part, and where they come from."""

    items: list[Item]
    packs: list[str | None]  # for each item, the built-in pack that has it
    house: list[bool]  # for each item, whether that pack is our own design
    whole: str | None  # the built-in pack whose part this is, exactly


def origin(contents: Contents, part: Part) -> Origin:
    """Find a part's items in the built-in packs. Published packs come before house ones."""
    game, entered = contents.game, contents.parts.get(part.key)
    items = part.normalise(entered or load(game, contents.base).parts.get(part.key, []))
    keys = [identity(part, item) for item in items]
    packs: list[str | None] = [None if entered else contents.base] * len(items)
    whole = contents.base if items and not entered else None
    searched = catalogue.pack_files(game) if entered and part.recognised != "never" else ()
    for name in sorted(searched, key=lambda name: is_house(game, name)):
        ours = part.normalise(load(game, name).parts.get(part.key, []))
        left = Counter(identity(part, item) for item in ours)
        whole = whole or (name if left == Counter(keys) else None)
        if part.recognised == "each" or 2 * (left & Counter(keys)).total() > len(ours):
            for place, key in enumerate(keys):
                if packs[place] is None and left[key]:
                    packs[place] = name
                    left[key] -= part.recognised != "each"
    return Origin(items, packs, [is_house(game, name) for name in packs], whole)


def house_parts(contents: Contents) -> list[Part]:
    """The parts in which a game would use only our own design."""
    return [p for p in contents.format.parts if set(origin(contents, p).house) == {True}]


def describe(contents: Contents, part: Part) -> str:
    """How much of a part there is, and whose it is: "24, house"."""
    items, _, house, whole = origin(contents, part)
    if not items:
        return "not entered"
    whose = f"from “{load(contents.game, whole).name}”" if whole else "entered"
    if any(house):
        ours = sum(item.get("count", 1) for item, mark in zip(items, house, strict=True) if mark)
        whose = "house" if all(house) else f"of which {ours} house"
    return whose if part.single else f"{sum(item.get('count', 1) for item in items)}, {whose}"


def base_note(contents: Contents) -> str:
    """Which built-in pack supplies the parts that weren't entered, if it supplies any."""
    base = load(contents.game, contents.base)
    if base.parts.keys() <= contents.parts.keys():
        return ""
    return f"The parts that weren't entered come from the base “{contents.base}” ({base.name})."
