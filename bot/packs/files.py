"""Any file that a person brings, told by what is in it."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bot import catalogue
from bot.packs import archive, entries, house, limits, pictures, tables, toml_file
from bot.packs.assembly import sentence
from bot.packs.cells import plain, tidy
from bot.packs.entries import Gleaning, Reading
from bot.packs.kinds import KINDS, kind_of
from bot.packs.parts import Contents, Kind
from bot.packs.sheet import Grid, sliced
from games.core.errors import BadPack
from rendering.core.words import clipped, listed

_TYPED = (".toml", ".csv", ".tsv", ".xlsx")
_ACCEPTED = "TOML, CSV, xlsx, a JPEG, PNG, WebP or HEIC picture, or a zip"
_OTHER_FORMATS = {
    b"%PDF": "a PDF. Save its page as a picture, or take a screenshot",
    b"\xd0\xcf\x11\xe0": "an old Excel file, or one with a password. Save it as xlsx or CSV",
}


class Upload(NamedTuple):
    name: str
    data: bytes


class Photo(NamedTuple):
    name: str
    face: bytes


@dataclass
class Photos:
    photos: list[Photo] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def is_text(data: bytes) -> bool:
    return not (archive.is_zip(data) or pictures.format_of(data))


def _decoded(upload: Upload) -> str:
    for start, what in _OTHER_FORMATS.items():
        if upload.data.startswith(start):
            raise BadPack(f"{upload.name} is {what}.")
    limits.require_bytes(upload.name, len(upload.data), limits.TEXT_BYTES)
    try:
        text = upload.data.decode(json.detect_encoding(upload.data))
    except UnicodeDecodeError:
        text = upload.data.decode("cp1252", "replace")
    if "\0" in text:
        raise BadPack(f"I can't read {upload.name}. A pack is {_ACCEPTED}.")
    return re.sub(r"(?m)^```\w*", "", text)  # copied from a chat's code block


def _gleaner(upload: Upload) -> Callable[[Kind], Gleaning]:
    if archive.is_zip(upload.data):
        from bot.packs import workbook

        with archive.opened(upload.data) as opened:
            return partial(tables.glean, workbook.read(opened))
    text, suffix = _decoded(upload), PurePosixPath(upload.name).suffix.lower()
    assigns = re.search(r"^ *(\[\[|(?!sep=)\w+ *=)", text, re.M)
    if suffix == ".toml" or (assigns and suffix not in _TYPED):
        return partial(toml_file.glean, toml_file.parse(text))
    return partial(tables.glean, tables.from_csv(text))


def _title(game: str) -> str:
    return catalogue.game(game).title


def _for_its_game(upload: Upload, game: str | None) -> Gleaning:
    glean = _gleaner(upload)
    found = {each: glean(kind) for each, kind in KINDS.items()}
    stated = next((kind_of(each.game).game for each in found.values() if each.game), None)
    most = max(each.fit for each in found.values())
    fitting = [stated] if stated else [name for name, each in found.items() if each.fit == most]
    named = [each for each in fitting if plain(each) in plain(upload.name)]
    if game and game not in fitting and (stated or found[game].fit * 2 <= most):
        # The Tianxia decks are alike enough for one file to fit both.
        raise BadPack(f"{upload.name} is a pack for {_title(fitting[0])}, not for {_title(game)}.")
    chosen = [game] if game else named or fitting
    if not most and not (stated or found[chosen[0]].name):
        raise BadPack(
            f"I found no pack in {upload.name}. A table needs a row of headings, such as “first, "
            "second, additional”, with its cards below. A template shows each game's."
        )
    if len(chosen) > 1:
        games = listed((f"{_title(each)} ({each})" for each in chosen), "or")
        raise BadPack(f"{upload.name} could be a pack for {games}. Say which game it is for.")
    return found[chosen[0]]


def _typed(upload: Upload, game: str | None) -> Reading:
    reading = entries.settle(_for_its_game(upload, game))
    contents = reading.contents
    # An edited template must not go on under our name.
    names = (contents.name, re.sub(r"[-_]+", " ", tidy(PurePosixPath(upload.name).stem)), "My pack")
    names_left = (name.lstrip("# ")[: limits.NAME].strip() for name in names)
    name = next(n for n in names_left if n and not house.is_our_name(contents.game, n))
    reading.contents = Contents(contents.game, name, contents.parts)
    return reading


def _attach(reading: Reading, photos: Sequence[Photo]) -> None:
    """Turn each card's picture from a file's name into its face's hash."""
    by_name: dict[str, bytes] = {}
    for photo in photos:
        path = PurePosixPath(photo.name.casefold())
        by_name |= dict.fromkeys((path.stem, path.name, str(path)), photo.face)
    cards = reading.contents.cards
    if photos and len(photos) == len(cards) and not reading.contents.pictures:
        for card, photo in zip(cards, photos, strict=True):
            card["picture"] = photo.name
        reading.notes.append("The pictures were paired with the cards in order of file name.")
    for card, where in zip(cards, reading.places.get("cards", ()), strict=True):
        wanted = card.get("picture", "").casefold().replace("\\", "/")
        if face := by_name.get(wanted) or by_name.get(PurePosixPath(wanted).name):
            card["picture"] = sha256(face).hexdigest()
            reading.faces[card["picture"]] = face
        elif re.fullmatch("[0-9a-f]{64}", wanted):
            card["picture"] = wanted
        elif wanted:
            what = f"There is no picture “{clipped(card.pop('picture'), 40)}”"
            hint = "Send this file in one zip with its pictures."
            reading.problems.append(sentence(f"{where}, picture", what, hint))
            reading.spoilt.add(("cards", where))
    if photos and not reading.faces:
        reading.notes.append("No card names a picture in a “picture” column, so none was kept.")


def _is_workbook(data: bytes) -> bool:
    with archive.opened(data) as opened:
        if "mimetype" in opened.namelist() or "Index/Document.iwa" in opened.namelist():
            raise BadPack("I can't read that kind of spreadsheet. Export it as xlsx or CSV.")
        return "[Content_Types].xml" in opened.namelist()


def _unpacked(uploads: Iterable[Upload], notes: list[str]) -> Iterator[Upload]:
    for upload in uploads:
        if not archive.is_zip(upload.data) or _is_workbook(upload.data):
            yield upload
            continue
        with archive.opened(upload.data) as opened:
            for name, data in archive.members(opened):
                looks_like_picture = re.search(r"\.(jpe?g|png|webp|hei[cf])$", name, re.I)
                if pictures.format_of(data) or name.lower().endswith(_TYPED):
                    yield Upload(name, data)
                elif looks_like_picture:
                    raise BadPack(f"{name} in that zip is damaged. Save it again.")
                else:
                    notes.append(f"“{clipped(name, 60)}” is no picture or pack, and was left out.")


def _faces(upload: Upload, grid: Grid | None) -> list[bytes]:
    if grid is None:
        return [pictures.read_face(*upload)]
    side = limits.FACE_SIDE * (3 if max(grid.rows, grid.columns) <= 3 else 4)
    return [*map(pictures.face_of, sliced(pictures.upright(*upload, side), grid))]


def read(
    uploads: Sequence[Upload], game: str | None = None, grid: Grid | None = None
) -> Reading | Photos:
    """A typed pack, with any pictures that it names, or else pictures alone."""
    limits.require_bytes("That upload", sum(len(u.data) for u in uploads), limits.UPLOAD_BYTES)
    found, typed = Photos(), list[Upload]()
    for upload in _unpacked(uploads, found.notes):
        if pictures.format_of(upload.data):
            found.photos += [Photo(upload.name, face) for face in _faces(upload, grid)]
            limits.require_pictures(len(found.photos))
        elif typed:
            raise BadPack(f"{typed[0].name} and {upload.name} are both packs. Send one at a time.")
        else:
            typed.append(upload)
    if not typed and not found.photos:
        raise BadPack("That zip holds no picture and no pack.")
    if not typed:
        return found
    reading = _typed(typed[0], game)
    reading.notes += found.notes
    _attach(reading, found.photos)
    return reading


def read_path(path: Path, game: str | None = None) -> Reading:
    """A playable pack from a file on this machine."""
    game = game and kind_of(game).game
    with path.open("rb") as file:
        found = read([Upload(path.name, file.read(limits.UPLOAD_BYTES + 1))], game)
    if isinstance(found, Photos):
        if game is None or KINDS[game].part("cards") is None:
            raise BadPack("Pictures alone don't say which game's cards they are. Give --game.")
        cards = [{"picture": sha256(photo.face).hexdigest()} for photo in found.photos]
        places = {"cards": [photo.name for photo in found.photos]}
        found = Reading(Contents(game, "My pack", {"cards": cards}), places, [], found.notes, set())
    entries.require_playable(found, found.contents, f"{path.name} has")
    return found
