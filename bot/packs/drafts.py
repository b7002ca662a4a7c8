"""Pictures that await confirmation.

A draft never changes. Adjusting one makes another, so a button acts on what its message shows.
"""

import re
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs import edits, limits, saved
from bot.packs.contents import Contents
from bot.packs.saved import Caller, SavedPack
from bot.store import user_packs
from games.core.errors import Refusal
from games.core.parts import Item


class Face(msgspec.Struct, frozen=True):
    """A picture of one card."""

    picture: str  # its hash
    level: str | None = None  # if the person said


class Pictures(msgspec.Struct, frozen=True):
    """A draft of pictures for a pack."""

    game: str | None  # None until the person says
    into: str | None  # a pack's "#id", or a new pack's name
    faces: tuple[Face, ...] = ()
    base: str | None = None  # for a new pack, if the game has it and it isn't the default


def load(db: Connection, caller: Caller, draft_id: int) -> Pictures:
    """One of the caller's drafts."""
    body = user_packs.draft(db, draft_id, caller.user_id)
    if body is None:
        raise Refusal("That has been saved, changed or discarded since. /pack list shows yours.")
    return msgspec.json.decode(body, type=Pictures)


def add(
    db: Connection,
    caller: Caller,
    draft: Pictures,
    at: float,
    images: Sequence[bytes],
    instead_of: int | None,
) -> int:
    """Store a draft with its new images, and return its id."""
    limits.require_pictures(len(draft.faces))
    user_packs.add_faces(db, caller.user_id, images)
    draft_id = user_packs.add_draft(db, caller.user_id, msgspec.json.encode(draft), at)
    if instead_of is not None:
        load(db, caller, instead_of)
        user_packs.drop_draft(db, instead_of, caller.user_id)
    user_packs.prune_drafts(db, caller.user_id, limits.DRAFTS_EACH, at - limits.DRAFT_SECONDS)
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


def _filled(cards: list[Item], faces: Sequence[Face], levels: Sequence[str]) -> list[Item]:
    """Each face goes to the first card that lacks one, or else becomes a new card."""
    cards = [dict(card) for card in cards]
    by_level = levels and any(face.level for face in faces)
    for face in faces:
        level = face.level or "".join(levels[:1])
        bare = (card for card in cards if "picture" not in card)
        card = next((c for c in bare if not by_level or c.get("level", levels[0]) == level), None)
        if card is None:
            cards.append(card := {"level": level} if levels else {})
        card["picture"] = face.picture
    return cards


def outcome(
    db: Connection, caller: Caller, draft: Pictures, replacing: bool
) -> tuple[SavedPack | None, Contents]:
    """The pack that the pictures are for, if it exists, and what it would become."""
    assert draft.game
    empty = Contents.empty(draft.game, "My cards")
    if draft.base in catalogue.pack_files(draft.game):
        empty = replace(empty, base=draft.base)
    pack, old = saved.destination(db, caller, draft.into, empty)
    cards = (
        [c for card in old.cards for c in edits.without_picture(card)] if replacing else old.cards
    )
    return pack, old.with_part("cards", _filled(cards, draft.faces, old.format.levels))


def confirm(db: Connection, caller: Caller, draft_id: int, replacing: bool) -> SavedPack:
    """Save a draft's pictures in their pack."""
    pack = saved.save(db, caller, *outcome(db, caller, load(db, caller, draft_id), replacing))
    user_packs.drop_draft(db, draft_id, caller.user_id)
    return pack
