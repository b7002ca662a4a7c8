"""Pictures and changes that await confirmation.

A draft never changes. Adjusting one makes another, so a button acts on what its message shows.
"""

import re
from collections.abc import Sequence
from sqlite3 import Connection
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs import files, limits, merging, saved
from bot.packs.contents import Contents
from bot.packs.merging import Face
from bot.packs.saved import Caller, Edit
from bot.store import user_packs
from games.core.errors import Refusal

Draft = TypeVar("Draft", bound=msgspec.Struct)


class Pictures(msgspec.Struct, frozen=True):
    """A draft of pictures for a pack."""

    game: str | None  # None until the person says
    into: str | None  # a pack's "#id", or a new pack's name
    faces: tuple[Face, ...] = ()
    base: str | None = None  # for a new pack, if the game has it and it isn't the default


def load(db: Connection, caller: Caller, draft_id: int, kind: type[Draft]) -> Draft:
    """One of the caller's drafts."""
    body = user_packs.draft(db, draft_id, caller.user_id)
    if body is None:
        raise Refusal("That has been saved, changed or discarded since. /pack list shows yours.")
    return msgspec.json.decode(body, type=kind)


def store(db: Connection, caller: Caller, draft: msgspec.Struct, at: float) -> int:
    """Store a draft in place of the caller's oldest, and return its id."""
    draft_id = user_packs.add_draft(db, caller.user_id, msgspec.json.encode(draft), at)
    user_packs.prune_drafts(db, caller.user_id, limits.DRAFTS_EACH, at - limits.DRAFT_SECONDS)
    return draft_id


def add(
    db: Connection,
    caller: Caller,
    draft: Pictures,
    at: float,
    images: Sequence[bytes],
    instead_of: int | None,
) -> int:
    """Store a draft of pictures with its new images, and return its id."""
    files.require_pictures(len(draft.faces), draft.game)
    if instead_of is not None:
        load(db, caller, instead_of, Pictures)
    user_packs.add_faces(db, caller.user_id, images)
    draft_id = store(db, caller, draft, at)
    if instead_of is not None:
        user_packs.drop_draft(db, instead_of, caller.user_id)
    saved.require_room(db, caller, images)
    return draft_id


def numbers(text: str, count: int) -> set[int]:
    """Places from 0, for a list such as "2, 5-7"."""
    places: set[int] = set()
    for word in re.findall(
        r"[^ ,;.]+", re.sub(" ?(?:[-–]|to) ?", "-", " ".join(text.lower().split()))
    ):
        found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", word)
        if word == "all":
            places |= set(range(count))
        elif found and 1 <= int(found[1]) <= int(found[2] or found[1]) <= count:
            places |= set(range(int(found[1]) - 1, int(found[2] or found[1])))
        elif word not in ("and", "none"):
            raise Refusal(f"“{word[:20]}” isn't a number from 1 to {count}, or a range like 2-5.")
    return places


def pictures_added(db: Connection, caller: Caller, draft_id: int, replacing: bool) -> Edit:
    """The pack that a draft's pictures are for, with them."""
    draft = load(db, caller, draft_id, Pictures)
    assert draft.game
    empty = Contents.empty(draft.game, "My cards")
    if draft.base in catalogue.pack_files(draft.game):
        empty = replace(empty, base=draft.base)
    pack, old = saved.destination(db, caller, draft.into, empty)
    return Edit(pack, merging.with_pictures(old, draft.faces, replacing))
