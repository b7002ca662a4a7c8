"""Every change to a pack is compared here, and waits for a yes if anything would go."""

from collections.abc import Callable
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Literal, NamedTuple

import msgspec

from bot.packs import drafts, saved
from bot.packs.contents import Contents
from bot.packs.saved import Caller, Edit, SavedPack
from bot.store import user_packs
from games.core.errors import Refusal
from games.core.parts import Item, Part

# What the person was shown before they acted, and needn't be asked about again.
Seen = Literal["nothing", "replaced", "all"]


class Placed(NamedTuple):
    """An item with its place in its part, from 0."""

    place: int
    item: Item


@dataclass
class Difference:
    """How one part changes."""

    part: Part
    added: list[Placed] = field(default_factory=list)
    completed: list[Placed] = field(default_factory=list)  # they gain something, and lose nothing
    replaced: list[tuple[Placed, Placed]] = field(default_factory=list)  # before and after
    removed: list[Placed] = field(default_factory=list)


class Outcome(NamedTuple):
    """A change that was saved, or that waits in a draft."""

    pack: SavedPack  # as it is stored now
    before: Contents
    after: Contents
    draft_id: int | None = None


class _Waiting(msgspec.Struct):
    pack_id: int
    revision: int
    contents: Contents


def _same(key: str) -> Callable[[Placed, Placed], bool]:
    return lambda old, new: key in old.item and old.item[key] == new.item.get(key)


def _difference(part: Part, before: list[Item], after: list[Item]) -> Difference:
    def placed(items: list[Item]) -> list[Placed]:
        defaults = {(column.key, repr(column.default)) for column in part.columns}
        said = ({k: v for k, v in i.items() if (k, repr(v)) not in defaults} for i in items)
        return [Placed(*each) for each in enumerate(part.normalise([*said]))]

    found = Difference(part, added=placed(after), removed=placed(before))
    matches: list[Callable[[Placed, Placed], bool]] = [
        lambda old, new: old.item == new.item,
        *map(_same, ("name", "picture", "number")),
        lambda old, new: old.place == new.place,
    ]
    for match in matches:
        for old in [*found.removed]:
            if new := next((new for new in found.added if match(old, new)), None):
                found.removed.remove(old)
                found.added.remove(new)
                was, now = before[old.place], after[new.place]
                if any(
                    now.get(c.key, c.default) != was[c.key] for c in part.columns if c.key in was
                ):
                    found.replaced += [(old, new)] if old.item != new.item else []
                elif old.item != new.item:
                    found.completed.append(new)
    return found


def differences(before: Contents, after: Contents) -> list[Difference]:
    """The parts whose items change."""
    found = (
        _difference(part, before.parts.get(part.key, []), after.parts.get(part.key, []))
        for part in after.format.parts
    )
    return [each for each in found if each != Difference(each.part)]


def _needs_asking(before: Contents, after: Contents, seen: Seen) -> bool:
    found = differences(before, after)
    removes = any(each.removed for each in found) or len(after.pictures) < len(before.pictures)
    replaces = any(each.replaced for each in found) or before.base != after.base
    return seen != "all" and (removes or (replaces and seen == "nothing"))


def make(db: Connection, caller: Caller, at: float, seen: Seen, edit: Edit) -> Outcome:
    """Save an edit, unless the person must be asked first."""
    pack, after = edit
    before = pack.contents if pack else msgspec.structs.replace(after, parts={})
    if pack and _needs_asking(before, after, seen):
        saved.require_limits(before, after)
        waiting = _Waiting(pack.info.id, pack.info.revision, after)
        outcome = Outcome(pack, before, after, drafts.store(db, caller, waiting, at))
    else:
        outcome = Outcome(saved.save(db, caller, pack, after), before, after)
    saved.require_room(db, caller, {*after.pictures} - {*before.pictures})
    return outcome


def confirmed(db: Connection, caller: Caller, draft_id: int) -> Edit:
    """The change that waits in a draft, if the pack is still as the question showed it."""
    waiting = drafts.load(db, caller, draft_id, _Waiting)
    return Edit(saved.own(db, caller, waiting.pack_id, waiting.revision), waiting.contents)


def undone(db: Connection, caller: Caller, pack_id: int, revision: int) -> Edit:
    """The pack as it was before its last change."""
    pack = saved.own(db, caller, pack_id, revision)
    if (body := user_packs.previous(db, pack_id)) is None:
        raise Refusal("That pack has no change to undo.")
    return Edit(pack, msgspec.json.decode(body, type=Contents))
