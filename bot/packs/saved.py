"""Finding and saving people's packs. Each function runs inside one of the store's transactions."""

from collections.abc import Sized
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs import builtin, limits
from bot.packs.contents import Contents
from bot.store import user_packs
from bot.store.user_packs import PackInfo
from bot.uploads import MIB
from games.core.cells import MAX_NAME, tidy
from games.core.errors import Refusal
from games.core.typed import letters_of, nearest
from rendering.core.words import clipped


class Caller(NamedTuple):
    """Who is asking, and in which server."""

    user_id: int
    guild_id: int | None


class SavedPack(NamedTuple):
    """A pack in the store."""

    info: PackInfo
    contents: Contents


class Edit(NamedTuple):
    """What a pack would become. With no pack, it is a new one."""

    pack: SavedPack | None
    contents: Contents


def is_called(info: PackInfo, text: str) -> bool:
    """Whether some text is a pack's name, in any letter case."""
    return info.name.casefold() == " ".join(text.split()).casefold()


def find(db: Connection, caller: Caller, name: str | int, game: str | None = None) -> SavedPack:
    """A pack that the caller may use, by its name, its id or "#id". Their own come first."""
    text, usable = name if isinstance(name, str) else f"#{name}", user_packs.usable(db, *caller)
    found = [each for each in usable if f"#{each.id}" == text or is_called(each, text)]
    found = [each for each in found if each.game == game] or found
    found = [each for each in found if each.user_id == caller.user_id] or found
    if len(found) > 1:
        raise Refusal(f"{len(found)} packs are called “{text}”. Pick one from the list.")
    if found:
        body = user_packs.contents(db, found[0].id)
        return SavedPack(found[0], msgspec.json.decode(body, type=Contents))
    if text.startswith("#"):
        raise Refusal("That pack has been deleted, or isn't shared here. /pack list shows yours.")
    known = [*(i.name for i in usable), *(catalogue.pack_files(game) if game else ())]
    fuller = (each for each in known if letters_of(text) and letters_of(text) in letters_of(each))
    close = next(fuller, None) or nearest(text, known)
    hint = f"Did you mean “{close}”?" if close else "/pack list shows those that you can use."
    raise Refusal(f"There is no pack called “{clipped(text, MAX_NAME)}” here. {hint}")


def own(db: Connection, caller: Caller, name: str | int, revision: int | None = None) -> SavedPack:
    """A pack that the caller may change, which must still be at `revision` if one is given."""
    pack = find(db, caller, name)
    if pack.info.user_id != caller.user_id:
        raise Refusal(
            f"Only its owner can change “{pack.info.name}”. For a copy of your own, use "
            "/pack export and then /pack import."
        )
    if revision not in (None, pack.info.revision):
        raise Refusal("The pack has changed since that message. /pack edit shows it as it is.")
    return pack


def own_if_any(
    db: Connection, caller: Caller, text: str | None, game: str | None
) -> SavedPack | None:
    """The pack that an import goes into. None for a name that the caller hasn't used."""
    mine = user_packs.usable(db, caller.user_id)
    if not text or not (text.startswith("#") or any(is_called(each, text) for each in mine)):
        return None
    pack = own(db, caller, text)
    if game not in (None, pack.info.game):
        title = catalogue.game(pack.info.game).title
        raise Refusal(f"“{pack.info.name}” is a pack for {title}. Choose another name.")
    return pack


def destination(db: Connection, caller: Caller, into: str | None, like: Contents) -> Edit:
    """The pack named `into` and its contents, or else None and an empty pack like `like`."""
    if pack := own_if_any(db, caller, into, like.game):
        return Edit(pack, pack.contents)
    mine = user_packs.usable(db, caller.user_id)
    names = [like.name, *(f"{like.name[: MAX_NAME - 3]} {n}" for n in range(2, len(mine) + 2))]
    unused = next(name for name in names if not any(is_called(each, name) for each in mine))
    empty = replace(like, name=tidy(into or "") or unused, parts={})
    _require_name(empty)
    return Edit(None, empty)


def _require_name(contents: Contents) -> None:
    if not 1 <= len(contents.name) <= MAX_NAME or contents.name.startswith("#"):
        raise Refusal(f"A pack's name has 1 to {MAX_NAME} characters, and can't start with #.")
    if builtin.is_reserved(contents.game, contents.name):
        raise Refusal(f"“{contents.name}” is a built-in pack's name. Choose another.")


def save(db: Connection, caller: Caller, pack: SavedPack | None, contents: Contents) -> SavedPack:
    """Give a pack new contents, or with None make one. A refusal undoes the whole transaction."""
    if pack and pack.contents == contents:
        return pack  # so that the change before can still be undone
    pack_id = pack.info.id if pack else None
    others = [each for each in user_packs.usable(db, caller.user_id) if each.id != pack_id]
    if len(others) >= limits.PACKS_EACH:
        raise Refusal(f"You have {limits.PACKS_EACH} packs, the most. /pack delete removes one.")
    if pack is None or pack.info.name != contents.name:  # a built-in pack may be newer than it
        _require_name(contents)
    if any(is_called(each, contents.name) for each in others):
        raise Refusal(f"You already have a pack called “{contents.name}”. Choose another name.")
    require_limits(pack.contents if pack else None, contents)
    body = msgspec.json.encode(contents)
    pack_id = user_packs.save(db, pack_id, caller.user_id, contents.game, contents.name, body)
    return find(db, caller, pack_id)


def require_limits(before: Contents | None, after: Contents) -> None:
    """Refuse a part that grows past its limit. One that is over it already may shrink."""
    for key, items in after.parts.items():
        if len(items) > len(before.parts.get(key, ()) if before else ()):
            limits.require_count(after.format[key].plural, len(items), after.format[key].most)


def require_room(db: Connection, caller: Caller, added: Sized) -> None:
    """Refuse pictures that have taken the caller over their storage."""
    if len(added) and user_packs.storage(db, caller.user_id) > limits.STORAGE_EACH:
        raise Refusal(
            f"That would take your pictures over {limits.STORAGE_EACH // MIB} MiB. Delete "
            "a pack to make room. Pictures that a game has used stay with that game."
        )
