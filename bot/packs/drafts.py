"""What isn't in a pack yet: pictures that await confirmation, and forms that were refused.

A draft never changes. Adjusting one makes another, so a button acts on what its message shows.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from sqlite3 import Connection
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from bot import catalogue
from bot.packs import edits, limits, shelf
from bot.packs.cells import tidy
from bot.packs.files import Photo
from bot.packs.kinds import KINDS
from bot.packs.parts import Contents, Entry
from bot.packs.shelf import Asker, Kept
from bot.store import shelves
from games.core.errors import Refusal


class Face(msgspec.Struct, frozen=True):
    picture: str
    advanced: bool = False


class Pending(msgspec.Struct, frozen=True, tag=True):
    game: str | None  # None until the person says
    into: str | None  # a pack's key, or a new pack's name
    faces: tuple[Face, ...] = ()


class Refused(msgspec.Struct, frozen=True, tag=True):
    fields: dict[str, str]


Draft = TypeVar("Draft", Pending, Refused)


def load(db: Connection, asker: Asker, draft_id: int, kind: type[Draft]) -> Draft:
    body = shelves.draft(db, draft_id, asker.user_id)
    if body is None:
        raise Refusal("That has been saved, changed or discarded since. /pack list shows yours.")
    return msgspec.json.decode(body, type=kind)


def hold(
    db: Connection,
    asker: Asker,
    draft: Pending | Refused,
    at: float,
    images: Sequence[bytes] = (),
    instead_of: int | None = None,
) -> int:
    if isinstance(draft, Pending):
        limits.require_pictures(len(draft.faces))
    shelves.upload(db, asker.user_id, images)
    draft_id = shelves.add_draft(db, asker.user_id, msgspec.json.encode(draft), at)
    if instead_of is not None:
        load(db, asker, instead_of, Pending)
        shelves.drop_draft(db, instead_of, asker.user_id)
    shelves.prune_drafts(db, asker.user_id, limits.DRAFTS_EACH, at - limits.DRAFT_SECONDS)
    shelf.require_room(db, asker, images)
    return draft_id


def faces_of(photos: Sequence[Photo], advanced: bool = False) -> tuple[Face, ...]:
    """A file or a folder with "advanced" in its name holds Li Mu's advanced cards."""
    return tuple(
        Face(sha256(photo.face).hexdigest(), advanced or "advanced" in photo.name.lower())
        for photo in photos
    )


def numbers(text: str, count: int) -> set[int]:
    """Places from 0, for a list such as "2, 5-7"."""
    places: set[int] = set()
    for word in re.findall(r"[^\s,;.]+", re.sub(r"\s*(?:[-–]|to)\s*", "-", text.lower())):
        found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", word)
        if word == "all":
            places |= set(range(count))
        elif found and 1 <= int(found[1]) <= int(found[2] or found[1]) <= count:
            places |= set(range(int(found[1]) - 1, int(found[2] or found[1])))
        elif word not in ("and", "none"):
            raise Refusal(f"“{word[:20]}” isn't a number from 1 to {count}, or a range like 2-5.")
    return places


def require_cards(game: str | None) -> None:
    if game and KINDS[game].part("cards") is None:
        title = catalogue.game(game).title
        raise Refusal(f"{title}'s pack has no cards to photograph. /pack template has a table.")


def _filled(cards: list[Entry], faces: Sequence[Face], levels: bool) -> list[Entry]:
    """Each face goes to the first card that lacks one, or else becomes a new card."""
    cards = [dict(card) for card in cards]
    by_level = levels and any(face.advanced for face in faces)
    for face in faces:
        level = "advanced" if face.advanced else "basic"
        bare = (card for card in cards if "picture" not in card)
        card = next((c for c in bare if not by_level or c.get("level", "basic") == level), None)
        if card is None:
            cards.append(card := {"level": level} if levels else {})
        card["picture"] = face.picture
    return cards


def outcome(
    db: Connection, asker: Asker, pending: Pending, afresh: bool
) -> tuple[Kept | None, Contents]:
    """The pack that the pictures are for, if it exists, and what it would become."""
    assert pending.game
    kept = shelf.own_if_any(db, asker, pending.into)
    if kept:
        edits.require_game(kept, pending.game)
    name = tidy(pending.into or "") or shelf.unused_name(db, asker, "My cards")
    old = kept.contents if kept else Contents(pending.game, name, {})
    shelf.require_name(old)
    cards = old.cards
    if afresh:
        cards = [{key: value for key, value in card.items() if key != "picture"} for card in cards]
        cards = [card for card in cards if card.keys() - {"level"}]
    return kept, old.with_part("cards", _filled(cards, pending.faces, pending.game == "li-mu"))


def confirm(db: Connection, asker: Asker, draft_id: int, afresh: bool) -> Kept:
    kept, contents = outcome(db, asker, load(db, asker, draft_id, Pending), afresh)
    saved = shelf.keep(db, asker, kept.label.id if kept else None, contents)
    shelves.drop_draft(db, draft_id, asker.user_id)
    return saved


def adjusted(pending: Pending, leave_out: set[int], advanced: set[int] | None) -> Pending:
    faces = [
        face if advanced is None else replace(face, advanced=place in advanced)
        for place, face in enumerate(pending.faces)
        if place not in leave_out
    ]
    if not faces:
        raise Refusal("That leaves no picture. Press Discard to drop them all.")
    return replace(pending, faces=tuple(faces))
