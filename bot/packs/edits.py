"""What a file or a form would make of a pack. `changes.make` saves the edit."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from bot.packs import assembly, items, merging, saved
from bot.packs.assembly import item_name, located
from bot.packs.contents import Contents
from bot.packs.items import Cells, PackFile
from bot.packs.saved import Caller, Edit, SavedPack
from bot.store import packs, user_packs
from games.core import cells
from games.core.cells import BadCell, tidy
from games.core.errors import BadPack, Refusal
from games.core.parts import PICTURE_KEYS, Column, Item, Part


class ItemRef(NamedTuple):
    """An item of a pack as it was at one revision. A place past the last is a new item."""

    pack_id: int
    revision: int
    part: str
    place: int

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def of(cls, pack: SavedPack, part: str, place: int = 0) -> "ItemRef":
        """An item of the pack as it is now."""
        return cls(pack.info.id, pack.info.revision, part, place)

    @classmethod
    def parse(cls, payload: str) -> tuple["ItemRef", str]:
        """The reference that a control's payload starts with, and whatever follows it."""
        pack_id, revision, part, place, *rest = payload.split(":")
        return cls(int(pack_id), int(revision), part, int(place)), ":".join(rest)

    def load(self, db: Connection, caller: Caller) -> SavedPack:
        """The pack, if it hasn't changed since."""
        return saved.own(db, caller, self.pack_id, self.revision)


def checksum(item: Item) -> str:
    """Goes in a form's id, so that its item can be found after other edits have moved it."""
    return f"{crc32(repr(sorted(item.items())).encode()):x}"


def open_or_start(db: Connection, caller: Caller, name: str | None, game: str | None) -> SavedPack:
    """The caller's pack of this name, or else a new one for the game."""
    if name and not game:
        return saved.own(db, caller, name)
    if game is None:
        raise Refusal("Choose a pack to edit, or a game to start a new pack for.")
    pack, contents = saved.destination(db, caller, name, Contents.empty(game, "My pack"))
    return pack or saved.save(db, caller, None, contents)


def import_file(db: Connection, caller: Caller, file: PackFile, into: str | None) -> Edit:
    """Lay a file over a pack. With no pack named, it makes a new one."""
    pack, old = saved.destination(db, caller, into, file.contents)
    if lost := packs.absent(db, file.contents.pictures) - file.faces.keys():
        file.notes.append("It names pictures that aren't here. An exported zip carries them.")
        for card, key in product(file.contents.cards, PICTURE_KEYS):
            if card.get(key) in lost:
                del card[key]
    whole = merging.with_file(old, file)
    known = set(assembly.faults(old))
    items.require_playable(file, whole, "Nothing was saved. The file has", known)
    used = (face for name, face in file.faces.items() if name in whole.pictures)
    user_packs.add_faces(db, caller.user_id, used)
    return Edit(pack, whole)


def _checked(contents: Contents, part: Part, place: int, typed: Cells, old: Item) -> Item:
    """An item from a form, with what the form doesn't ask. Faults between items can wait."""
    where = item_name(part, place)
    item, problems = items.read_item(part, where, typed)
    item |= {c.key: old[c.key] for c in part.columns if not c.in_forms and c.key in old}
    if item and not problems and not part.linked:
        faults = assembly.faults(contents.with_part(part.key, [item]))
        problems = [
            located(where, "" if part.single else f.column, f.text)
            for f in faults
            if f[:2] == (part.key, 0)
        ]
    if problems:
        raise BadPack("\n".join(problems))
    return item


def put(
    db: Connection, caller: Caller, ref: ItemRef, typed: Cells, was: str, position: int
) -> Edit:
    """Save one item. `was` is its checksum when the form opened, and `position` counts from 1."""
    pack = saved.own(db, caller, ref.pack_id) if was else ref.load(db, caller)
    part, rows = pack.contents.format[ref.part], [*pack.contents.parts.get(ref.part, ())]
    place = ref.place
    if pack.info.revision != ref.revision and not part.single:
        same = [n for n, row in enumerate(rows) if checksum(row) == was]
        place = min(same, key=lambda n: abs(n - ref.place), default=len(rows))
    old = rows.pop(place) if place < len(rows) else {}
    if item := _checked(pack.contents, part, place, typed, old):
        rows.insert(place if position in (0, ref.place + 1) else max(0, position - 1), item)
    elif not part.single:
        raise BadPack(f"{item_name(part, place)}: It is empty. Fill something in.")
    return Edit(pack, pack.contents.with_part(ref.part, rows))


def _choice_length(column: Column, words: Sequence[str]) -> int:
    """How many of the first words make one of a column's choices. 0 if they make none."""
    for count in range(min(len(words), 5), 0, -1):
        with suppress(BadCell):
            column.read(" ".join(words[:count]))
            return count
    return 0


def _line_cells(part: Part, line: str) -> tuple[dict[str, str], bool]:
    """A line's text by column, and whether some was left over. Commas are optional."""
    phrases = [words for phrase in re.split(r"[,;/+\t]", line) if (words := phrase.split())]
    typed = {}
    for column in part.asked:
        if phrases:
            words = phrases.pop(0)
            count = _choice_length(column, words) or (len(words) if "," in line else 1)
            typed[column.key] = " ".join(words[:count])
            phrases = [words[count:], *phrases] if words[count:] else phrases
    return typed, bool(phrases)


def put_lines(db: Connection, caller: Caller, ref: ItemRef, text: str) -> Edit:
    """A whole part of choices, an item a line. A line's number says which item it replaces."""
    pack = saved.own(db, caller, ref.pack_id)
    part = pack.contents.format[ref.part]
    old = dict(enumerate(pack.contents.parts.get(ref.part, ())))
    new = {place: {"picture": item["picture"]} for place, item in old.items() if "picture" in item}
    if pack.info.revision != ref.revision:
        new = dict(old)  # the form didn't show what was added since, so it removes nothing
    problems, seen, place = [], set(), -1
    for line in filter(None, map(str.strip, text.splitlines())):
        number = re.match(r"([0-9]{1,3})(\s*[.):]|,?)\s*", line)
        if number and not number[2] and _choice_length(part.asked[0], cells.words(line)):
            number = None  # it is a count, as in "2 contracts"
        place = int(number[1]) - 1 if number else place + 1
        typed, extra = _line_cells(part, line[number.end() :] if number else line)
        if extra or place in seen:
            what = "It is there twice" if place in seen else "It has too many words"
            problems.append(f"{item_name(part, place)}: {what}. Write one {part.noun} a line.")
        elif typed:
            try:
                new[place] = _checked(pack.contents, part, place, typed, old.get(place, {}))
            except BadPack as fault:
                problems.append(str(fault))
        seen.add(place)
    if problems:
        raise BadPack("\n".join(problems))
    contents = pack.contents.with_part(ref.part, [new[place] for place in sorted(new)])
    return Edit(pack, contents)


def remove(db: Connection, caller: Caller, ref: ItemRef, what: str) -> Edit:
    """Take out an item ("entry"), only its "picture", or the whole "part"."""
    pack = ref.load(db, caller)
    rows = [] if what == "part" else [*pack.contents.parts[ref.part]]
    if rows:
        left = merging.without_picture(rows[ref.place]) if what == "picture" else []
        rows[ref.place : ref.place + 1] = left
    return Edit(pack, pack.contents.with_part(ref.part, rows))


def rename(db: Connection, caller: Caller, pack_id: int, name: str) -> Edit:
    """Give a pack another name."""
    pack = saved.own(db, caller, pack_id)
    return Edit(pack, replace(pack.contents, name=tidy(name)))
