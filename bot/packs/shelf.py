"""Finding and keeping people's packs. Each function runs inside one of the store's transactions."""

from collections.abc import Sized
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from bot.packs import assembly, house, limits
from bot.packs.cells import nearest
from bot.packs.parts import Contents
from bot.store import shelves
from bot.store.shelves import Label
from games.core.errors import BadPack, Refusal
from rendering.core.words import clipped, counted


class Asker(NamedTuple):
    user_id: int
    guild_id: int | None


@dataclass(frozen=True)
class Kept:
    label: Label
    contents: Contents

    def playable(self) -> Any:
        if found := assembly.problems(self.contents):
            raise BadPack(
                f"“{self.label.name}” isn't finished: it has {counted(len(found), 'problem')}. "
                f"/pack show lists them. The first:\n{found[0]}"
            )
        return assembly.assemble(self.contents)


def key_of(pack_id: int) -> str:
    """How autocomplete and buttons name a pack."""
    return f"#{pack_id}"


def _called(label: Label, text: str) -> bool:
    return label.name.casefold() == " ".join(text.split()).casefold()


def _load(db: Connection, label: Label) -> Kept:
    return Kept(label, msgspec.json.decode(shelves.contents(db, label.id), type=Contents))


def find(db: Connection, asker: Asker, text: str, game: str | None = None) -> Kept:
    """A pack that the asker may use, by its key or its name. Their own come first."""
    labels = shelves.labels(db, *asker)
    found = [each for each in labels if key_of(each.id) == text]
    found = found or [each for each in labels if _called(each, text)]
    found = [each for each in found if each.game == game] or found
    found = [each for each in found if each.user_id == asker.user_id] or found
    if len(found) > 1:
        raise Refusal(f"{len(found)} packs are called “{text}”. Pick one from the list.")
    if found:
        return _load(db, found[0])
    if text.startswith("#"):
        raise Refusal("That pack has been deleted, or isn't shared here. /pack list shows yours.")
    close = nearest(text, (each.name for each in labels))
    hint = f"Did you mean “{close}”?" if close else "/pack list shows those that you can use."
    raise Refusal(f"There is no pack called “{clipped(text, limits.NAME)}” here. {hint}")


def own(db: Connection, asker: Asker, text: str, revision: int | None = None) -> Kept:
    kept = find(db, asker, text)
    if kept.label.user_id != asker.user_id:
        raise Refusal(
            f"Only its owner can change “{kept.label.name}”. For a copy of your own, use "
            "/pack export and then /pack import."
        )
    if revision not in (None, kept.label.revision):
        raise Refusal("The pack has changed since that message. /pack edit shows it as it is.")
    return kept


def own_if_any(db: Connection, asker: Asker, text: str | None) -> Kept | None:
    """The pack that an import goes into. None for a name that the asker hasn't used."""
    if text is None:
        return None
    if text.startswith("#"):
        return own(db, asker, text)
    for label in shelves.labels(db, asker.user_id):
        if _called(label, text):
            return own(db, asker, key_of(label.id))
    return None


def unused_name(db: Connection, asker: Asker, name: str) -> str:
    labels = shelves.labels(db, asker.user_id)
    names = [name, *(f"{name[: limits.NAME - 3]} {n}" for n in range(2, len(labels) + 2))]
    return next(each for each in names if not any(_called(label, each) for label in labels))


def require_name(contents: Contents) -> None:
    if not 1 <= len(contents.name) <= limits.NAME or contents.name.startswith("#"):
        raise Refusal(f"A pack's name has 1 to {limits.NAME} characters, and can't start with #.")
    if house.is_our_name(contents.game, contents.name):
        raise Refusal(f"“{contents.name}” is a built-in pack's name. Choose another.")


def keep(db: Connection, asker: Asker, pack_id: int | None, contents: Contents) -> Kept:
    """Save a pack, or a new one. Raising here undoes the whole transaction."""
    others = [each for each in shelves.labels(db, asker.user_id) if each.id != pack_id]
    if len(others) >= limits.PACKS_EACH:
        raise Refusal(f"You have {limits.PACKS_EACH} packs, the most. /pack delete removes one.")
    require_name(contents)
    if any(_called(each, contents.name) for each in others):
        raise Refusal(f"You already have a pack called “{contents.name}”. Choose another name.")
    for key, entries in contents.parts.items():
        if len(entries) > limits.ENTRIES:
            raise Refusal(f"That makes {len(entries)} {key}, and the most is {limits.ENTRIES}.")
    body = msgspec.json.encode(contents)
    pack_id = shelves.save(db, pack_id, asker.user_id, contents.game, contents.name, body)
    return find(db, asker, key_of(pack_id))


def require_room(db: Connection, asker: Asker, added: Sized) -> None:
    if len(added) and shelves.storage(db, asker.user_id) > limits.STORAGE_EACH:
        raise Refusal(
            f"That would take your pictures over {limits.STORAGE_EACH // limits.MIB} MiB. Delete "
            "a pack to make room. Pictures that a game has used stay with that game."
        )
