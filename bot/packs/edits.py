"""Changing a pack by a file or a form. Each function is one transaction of the store."""

import re
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from bot import catalogue
from bot.packs import assembly, entries, shelf
from bot.packs.cells import tidy
from bot.packs.entries import Cells, Reading
from bot.packs.kinds import KINDS
from bot.packs.parts import Contents, Entry, Part
from bot.packs.shelf import Asker, Kept
from bot.store import packs, shelves
from games.core.errors import BadPack, Refusal

_ACTION_WORDS = re.compile(
    r"travel\W*\d+|black\W*\w+|complete(?:\W*(?:a\W+)?contract\w*)?|[^\s,;/+]+", re.I
)


class Spot(NamedTuple):
    """An entry of a pack as it was at one revision. A place past the last is a new entry."""

    pack_id: int
    revision: int
    part: str
    place: int

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def of(cls, kept: Kept, part: str, place: int = 0) -> "Spot":
        return cls(kept.label.id, kept.label.revision, part, place)

    @classmethod
    def parse(cls, payload: str) -> tuple["Spot", str]:
        """The spot, and whatever follows it."""
        pack_id, revision, part, place, *rest = payload.split(":")
        return cls(int(pack_id), int(revision), part, int(place)), ":".join(rest)


def at(db: Connection, asker: Asker, spot: Spot) -> Kept:
    return shelf.own(db, asker, shelf.key_of(spot.pack_id), spot.revision)


def require_game(kept: Kept, game: str | None) -> None:
    if game not in (None, kept.label.game):
        title = catalogue.game(kept.label.game).title
        raise Refusal(f"“{kept.label.name}” is a pack for {title}. Choose another name.")


def open_or_start(db: Connection, asker: Asker, name: str | None, game: str | None) -> Kept:
    if name and (not game or shelf.own_if_any(db, asker, name)):
        kept = shelf.own(db, asker, name)
        require_game(kept, game)
        return kept
    if game is None:
        raise Refusal("Choose a pack to edit, or a game to start a new pack for.")
    name = tidy(name or "") or shelf.unused_name(db, asker, "My pack")
    return shelf.keep(db, asker, None, Contents(game, name, {}))


def _keep_pictures(db: Connection, old: Contents, reading: Reading) -> None:
    cards = reading.contents.cards
    if lost := packs.absent(db, reading.contents.pictures) - reading.faces.keys():
        reading.notes.append("It names pictures that aren't here. An exported zip carries them.")
        for card in cards:
            if card.get("picture") in lost:
                del card["picture"]
    if cards and old.pictures and not reading.contents.pictures:
        if len(cards) != len(old.cards):
            raise BadPack(
                f"“{old.name}” has {len(old.cards)} cards with their pictures, and the file has "
                f"{len(cards)}. Give a row for each card, or import it under a new name."
            )
        for card, before in zip(cards, old.cards, strict=True):
            card.update({"picture": before["picture"]} if "picture" in before else {})
        reading.notes.append("The cards kept their pictures, in order.")


def import_typed(db: Connection, asker: Asker, reading: Reading, into: str | None) -> Kept:
    """The file's parts replace the pack's. With no pack named, it never overwrites one."""
    new, kept = reading.contents, shelf.own_if_any(db, asker, into)
    if kept:
        require_game(kept, new.game)
    name = tidy(into or "") or shelf.unused_name(db, asker, new.name)
    old = kept.contents if kept else Contents(new.game, name, {})
    _keep_pictures(db, old, reading)
    whole = replace(old, parts=old.parts | new.parts)
    entries.require_playable(
        reading, whole, "Nothing was saved. The file has", set(assembly.faults(old))
    )
    shelves.upload(db, asker.user_id, reading.faces.values())
    kept = shelf.keep(db, asker, kept.label.id if kept else None, whole)
    shelf.require_room(db, asker, reading.faces)
    return kept


def _with_entries(db: Connection, asker: Asker, kept: Kept, part: str, new: list[Entry]) -> Kept:
    contents = entries.with_exits_matched(kept.contents.with_part(part, new))
    return shelf.keep(db, asker, kept.label.id, contents)


def _checked(contents: Contents, part: Part, where: str, cells: Cells, old: Entry) -> Entry:
    """An entry from a form, with the picture that it had. Faults between entries can wait."""
    entry, problems = entries.read_entry(part, where, cells)
    entry |= {"picture": old["picture"]} if "picture" in old else {}
    if entry and not problems and part.key != "cities":  # a city is right or wrong only in a map
        after = contents.with_part(part.key, [entry])
        own = (f for f in assembly.faults(after) if (f.part, f.entry) == (part.key, 0))
        problems = [assembly.sentence(where, f.what, f.suggestion) for f in own]
    if problems:
        raise BadPack("\n".join(problems))
    return entry


def put(db: Connection, asker: Asker, spot: Spot, cells: Cells, position: int | None) -> Kept:
    kept = at(db, asker, spot)
    part, rows = KINDS[kept.label.game][spot.part], [*kept.contents.parts.get(spot.part, ())]
    old = rows.pop(spot.place) if spot.place < len(rows) else {}
    where = part.title if part.single else f"{part.noun.capitalize()} {spot.place + 1}"
    if entry := _checked(kept.contents, part, where, cells, old):
        rows.insert(spot.place if position is None else max(0, position - 1), entry)
    elif not part.single:
        raise BadPack(f"{where}: It is empty. Fill something in.")
    return _with_entries(db, asker, kept, spot.part, rows)


def put_action_cards(db: Connection, asker: Asker, spot: Spot, text: str) -> Kept:
    """All of Marco Polo's cards, a line each. A line's number says whose picture it keeps."""
    kept, part = at(db, asker, spot), KINDS["marco-polo"]["cards"]
    old = dict(enumerate(kept.contents.cards, 1))
    cards = {n: {"picture": card["picture"]} for n, card in old.items() if "picture" in card}
    problems, seen, number = [], set(), 0
    for line in filter(str.strip, text.splitlines()):
        numbered = re.match(r"\s*([0-9]{1,3})[.):\s]*", line)
        number = int(numbered[1]) if numbered else number + 1
        words = _ACTION_WORDS.findall(line[numbered.end() :] if numbered else line)
        if len(words) > 3 or number in seen:
            what = "It is there twice" if number in seen else "It has more than three actions"
            problems.append(assembly.sentence(f"Card {number}", what, "Write one card a line."))
        elif words:
            cells = dict(zip(("first", "second", "additional"), words, strict=False))
            try:
                cards[number] = _checked(
                    kept.contents, part, f"Card {number}", cells, old.get(number, {})
                )
            except BadPack as fault:
                problems.append(str(fault))
        seen.add(number)
    if problems:
        raise BadPack("\n".join(problems))
    return _with_entries(db, asker, kept, "cards", [cards[n] for n in sorted(cards)])


def remove(db: Connection, asker: Asker, spot: Spot, what: str) -> Kept:
    """Take out the "entry", only its "picture", or the whole "part"."""
    kept = at(db, asker, spot)
    rows = [] if what == "part" else [*kept.contents.parts[spot.part]]
    if rows:
        rest = {key: value for key, value in rows.pop(spot.place).items() if key != "picture"}
        if what == "picture" and rest.keys() - {"level"}:
            rows.insert(spot.place, rest)
    return _with_entries(db, asker, kept, spot.part, rows)


def rename(db: Connection, asker: Asker, key: str, name: str) -> Kept:
    kept = shelf.own(db, asker, key)
    return shelf.keep(db, asker, kept.label.id, replace(kept.contents, name=tidy(name)))


def share(db: Connection, asker: Asker, name: str, shared: bool) -> Kept:
    kept = shelf.own(db, asker, name)
    if asker.guild_id is None:
        raise Refusal("Use /pack share in the server that you want to share the pack with.")
    shelves.share(db, kept.label.id, asker.guild_id, shared)
    return kept


def delete(db: Connection, asker: Asker, key: str) -> Kept:
    kept = shelf.own(db, asker, key)
    shelves.delete(db, kept.label.id)
    return kept
