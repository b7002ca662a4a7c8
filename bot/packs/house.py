"""Which parts of a pack are ours. That goes by what they hold, never by what a file says."""

from functools import cache

import msgspec

from bot import catalogue
from bot.packs.cells import plain
from bot.packs.kinds import KINDS
from bot.packs.parts import Contents, Entry, Part

_UNSAID = [("count", 1), ("level", "basic"), ("basic", 0), ("advanced", 0)]
NOTICE = "These are ours, not the publisher's. Put yours in their place, and delete the rest."


@cache
def ours(game: str) -> Contents:
    """The built-in pack as entries, or the made-up example where the built-in one is empty."""
    pack = msgspec.json.decode(msgspec.json.encode(catalogue.sample_pack(game)))
    parts = {}
    for part in KINDS[game].parts:
        rows = [{"value": pack[part.key]}] if part.single else pack[part.key]
        parts[part.key] = [
            {c.key: row[c.key] for c in part.columns if row.get(c.key) not in (None, "", [])}
            for row in rows
        ]
    return Contents(game, pack["name"], parts)


def template(game: str) -> Contents:
    """Ours, less the values that couldn't be told from the player's if they were left in."""
    whole = ours(game)
    parts = {part.key: whole.parts[part.key] for part in KINDS[game].parts if part.telling}
    return Contents(game, whole.name, parts)


def _essence(entries: list[Entry]) -> list[str]:
    """What stays the same when a file is sorted, recased, given pictures or spelt out in full."""
    return sorted(
        repr(
            sorted(pair for pair in entry.items() if pair[0] != "picture" and pair not in _UNSAID)
        ).casefold()
        for entry in entries
    )


def is_house_route(route: Entry) -> bool:
    paths = [each["path"] for each in ours("marco-polo").parts["routes"]]
    return any(route.get("path") in (path, path[1:]) for path in paths)


def is_house(contents: Contents, part: Part) -> bool:
    """Whether a game with this pack would use our version of the part."""
    if part.key not in contents.parts:
        return bool(getattr(catalogue.builtin_pack(contents.game), part.key))
    entries = contents.parts[part.key]
    if part.key == "routes":
        return all(map(is_house_route, entries))
    return part.telling and _essence(entries) == _essence(ours(contents.game).parts[part.key])


def house_parts(contents: Contents) -> list[Part]:
    return [part for part in KINDS[contents.game].parts if is_house(contents, part)]


def all_house(contents: Contents) -> bool:
    house, whole = house_parts(contents), ours(contents.game)
    others = contents.parts.keys() - {part.key for part in house}
    return bool(house) and all(contents.parts[key] == whole.parts[key] for key in others)


def standing(contents: Contents, part: Part) -> str:
    """Whose a part is, and how much of it there is: "24, house"."""
    entered, is_ours = contents.parts.get(part.key), is_house(contents, part)
    if not entered and not is_ours:
        return "not entered"
    entries = entered or ours(contents.game).parts[part.key]
    whose = "house" if is_ours else "entered"
    if part.key == "routes" and not is_ours and (kept := sum(map(is_house_route, entries))):
        whose = f"of which {kept} house"
    return whose if part.single else f"{sum(e.get('count', 1) for e in entries)}, {whose}"


def is_our_name(game: str, name: str) -> bool:
    names = (ours(game).name, catalogue.builtin_pack(game).name, "table", "example")
    return plain(name) in map(plain, names)
