"""Reading any file that a person brings. Its kind is told by its bytes, since apps rename files."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import product
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from filetype import guess_extension  # type: ignore[import-untyped]
from msgspec.structs import replace

from bot import catalogue, uploads
from bot.packs import (
    archive,
    builtin,
    items,
    limits,
    merging,
    pictures,
    tables,
    text_packs,
    toml_file,
)
from bot.packs.contents import Contents, formats, pack_game
from bot.packs.items import PackFile, Parsed
from bot.packs.tables import TableRow
from bot.uploads import Upload
from games.core import cells
from games.core.cells import plain, tidy
from games.core.errors import BadPack
from games.core.parts import PICTURE_KEYS, TextFormat
from games.core.text import decode
from rendering.core.words import clipped, listed

_TYPED = (".toml", ".csv", ".tsv", ".xlsx")
_ZIPS = ("zip", "xlsx", "ods", "docx")


class Grid(NamedTuple):
    """How a person says that the cards on a sheet are laid out."""

    rows: int
    columns: int
    even: bool = False  # cut the whole picture, without looking for margins


@dataclass
class Photos:
    """Pictures of single cards, each under the name of the file that it came from."""

    photos: list[Upload] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _decoded(
    upload: Upload, notes: list[str], *, any_headings: bool = False
) -> str | list[TableRow]:
    """A spreadsheet's rows, or the text of a TOML file."""
    kind = guess_extension(upload.data)
    if kind in _ZIPS:
        from bot.packs import workbook

        with archive.opened(upload.data) as opened:
            return workbook.read(opened, notes)
    if kind == "pdf":
        raise BadPack(f"{upload.name} is a PDF. Save its page as a picture, or take a screenshot.")
    limits.require_bytes(upload.name, len(upload.data), limits.TEXT_BYTES)
    text = re.sub(r"(?m)^```\w*", "", decode(upload.data))  # copied from a chat's code block
    if "\0" in text:
        raise BadPack(
            f"The bot can't read {upload.name}. Send TOML, CSV, xlsx, a JPEG, PNG or WebP picture, "
            "or a zip. Save an old Excel file, or one with a password, as plain xlsx."
        )
    suffix = PurePosixPath(upload.name).suffix.lower()
    assigns = re.search(r"^ *+(\[\[|(?!sep=)\w++ *+=)", text, re.M)
    if suffix == ".toml" or (assigns and suffix not in _TYPED):
        return text
    return tables.from_csv(text, any_headings=any_headings)


def _title(game: str) -> str:
    return catalogue.game(game).title


def _parsed(upload: Upload, game: str | None) -> tuple[str, Parsed]:
    """The game that a file is for, and the file in that game's format."""
    notes: list[str] = []
    decoded = _decoded(upload, notes)
    document = toml_file.load(decoded) if isinstance(decoded, str) else decoded
    found = {
        each: toml_file.parse(document, form)
        if isinstance(document, dict)
        else tables.parse(document, form)
        for each, form in formats().items()
        if not isinstance(form, TextFormat)
    }
    stated = next((pack_game(p.about["game"]) for p in found.values() if "game" in p.about), None)
    if stated and stated not in found and game is None:
        raise BadPack(f"{upload.name} says that it is for {_title(stated)}. Give that as its game.")
    most = max(each.fit for each in found.values())
    fitting = [stated] if stated else [name for name, each in found.items() if each.fit == most]
    named = [each for each in fitting if plain(each) in plain(upload.name)]
    # Two games' tables may be alike, so a file is refused only if it fits another far better.
    if game and game not in fitting and (stated or found[game].fit * 2 <= most):
        raise BadPack(f"{upload.name} is a pack for {_title(fitting[0])}, not for {_title(game)}.")
    chosen = [game] if game else named or fitting
    if not most and not found[chosen[0]].about:
        raise BadPack(
            f"The bot found no pack in {upload.name}. A table needs a row of headings, with its "
            "cards below. /pack template shows each game's."
        )
    if len(chosen) > 1:
        games = listed((f"{_title(each)} ({each})" for each in chosen), "or")
        raise BadPack(f"{upload.name} could be a pack for {games}. Say which game it is for.")
    found[chosen[0]].notes += notes
    return chosen[0], found[chosen[0]]


def _text_pack(typed: Sequence[Upload], game: str | None) -> tuple[str, Parsed] | None:
    """For a `TextFormat`: its text, its table, or one of each. None for any other game's file."""
    notes: list[str] = []
    unknown = () if game else (each for each in typed if not each.name.lower().endswith(_TYPED[1:]))
    texts = (text for each in unknown if isinstance(text := _decoded(each, []), str))
    owner = game or next(filter(None, map(text_packs.claimant, texts)), "")
    if (form := text_packs.format_of(owner)) is None:
        return None
    found = Parsed(form, notes=notes)
    decoded = [_decoded(each, notes, any_headings=True) for each in typed]
    if len({type(each) for each in decoded}) < len(decoded):
        raise BadPack("Send one TOML file and one table at most.")
    for each in decoded:
        if isinstance(each, str):
            text_packs.add_text(found, each)
        else:
            text_packs.add_rows(found, each)
    if not found.items and not found.problems:
        raise BadPack(f"{typed[0].name} is empty.")
    return owner, found


def _typed(typed: Sequence[Upload], game: str | None) -> PackFile:
    upload, found = typed[0], _text_pack(typed, game)
    if found is None and len(typed) > 1:
        raise BadPack(f"{upload.name} and {typed[1].name} are both packs. Send one at a time.")
    game, parsed = found or _parsed(upload, game)
    stem = re.sub(r"[-_]+", " ", PurePosixPath(upload.name).stem)
    stated = parsed.about.get("name", "")
    copy = f"My {stated}" if stated and found else ""  # of a preset
    names = (tidy(name[:200]) for name in (stated, copy, stem, "My pack"))
    names = (name.lstrip("# ")[: cells.MAX_NAME].strip() for name in names)
    # An edited template must not go on under the built-in pack's name.
    empty = Contents.empty(game, next(n for n in names if n and not builtin.is_reserved(game, n)))
    # A file that names its game and no base was exported before exports named one.
    base = parsed.about.get("base") or ("game" in parsed.about and parsed.format.first_base)
    if (base := (base or empty.base).strip().lower()) not in (known := catalogue.pack_files(game)):
        raise BadPack(f"The base “{clipped(base, 40)}” is unknown. {cells.advice(base, known)}")
    return items.read_items(parsed, replace(empty, base=base))


def level_named(name: str) -> str | None:
    """The level, other than the usual one, that a picture's file or folder is named for."""
    levels = (level for form in formats().values() for level in form.levels[1:])
    return next((level for level in levels if level in name.lower()), None)


def _attach(file: PackFile, photos: Sequence[Upload]) -> None:
    """Turn each card's picture from a file's name into its face's hash."""
    by_name: dict[str, bytes] = {}
    for photo in photos:
        path = PurePosixPath(photo.name.casefold())
        by_name |= dict.fromkeys((path.stem, path.name, str(path)), photo.data)
    if photos and file.contents.text and not file.contents.cards:
        file.contents = file.contents.with_part("cards", [{"picture": p.name} for p in photos])
        file.places["cards"] = [photo.name for photo in photos]
    cards = file.contents.cards
    if photos and len(photos) == len(cards) and not file.contents.pictures:
        form = file.contents.format
        levels = [form.level_of({"level": level_named(photo.name)}) for photo in photos]
        if sorted(levels) == sorted(map(form.level_of, cards)):
            photos = [photos[n] for n in sorted(range(len(photos)), key=levels.__getitem__)]
            ordered = sorted(cards, key=form.level_of)
        else:
            ordered = cards
        for card, photo in zip(ordered, photos, strict=True):
            card["picture"] = photo.name
        file.notes.append("The pictures were paired with the cards in order of file name.")
    placed = zip(cards, file.places.get("cards", ()), strict=True)
    for (card, where), key in product(placed, PICTURE_KEYS):
        wanted = card.get(key, "").casefold().replace("\\", "/")
        if face := by_name.get(wanted) or by_name.get(PurePosixPath(wanted).name):
            card[key] = sha256(face).hexdigest()
            file.faces[card[key]] = face
        elif re.fullmatch("[0-9a-f]{64}", wanted):
            card[key] = wanted
        elif wanted:
            file.problems.append(
                f"{where}, {key}: There is no picture “{clipped(card.pop(key), 40)}”. "
                "Send this file in one zip with its pictures."
            )
            file.faulty.add(("cards", where))
    if photos and not file.faces:
        file.notes.append("No card names a picture in a “picture” column, so none was kept.")


def _is_workbook(data: bytes) -> bool:
    with archive.opened(data) as opened:
        if "mimetype" in opened.namelist() or "Index/Document.iwa" in opened.namelist():
            raise BadPack("The bot can't read that kind of spreadsheet. Export it as xlsx or CSV.")
        return "[Content_Types].xml" in opened.namelist()


def _unpacked(sent: Iterable[Upload], notes: list[str]) -> Iterator[Upload]:
    for upload in sent:
        if guess_extension(upload.data) not in _ZIPS or _is_workbook(upload.data):
            yield upload
            continue
        with archive.opened(upload.data) as opened:
            for name, data in archive.members(opened):
                if pictures.format_of(data) or name.lower().endswith(_TYPED):
                    yield Upload(name, data)
                elif re.search(r"\.(jpe?g|png|webp|hei[cf])$", name, re.I):
                    raise BadPack(f"{name} in that zip is damaged. Save it again.")
                else:
                    notes.append(f"“{clipped(name, 60)}” is no picture or pack, and was left out.")


def require_pictures(count: int, game: str | None) -> None:
    """Refuse more pictures than a draft holds. It has room for some that will be left out."""
    if count > limits.ITEMS:
        cards = formats()[game].named("cards") if game else None
        limits.require_count("pictures", count, cards.most if cards else limits.ITEMS)


def _faces(upload: Upload, grid: Grid | None, search: bool) -> list[bytes]:
    """The cards in a picture. It is taken whole if a table names it, and no grid is given."""
    side = limits.FACE_SIDE * (4 if grid and max(grid.rows, grid.columns) > 3 else 3)
    cards = [image := pictures.upright(*upload, side)]
    if grid or search:
        # Loaded only now, when the decoder has given back its memory. The cap counts what each
        # of OpenBLAS's threads reserves.
        os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OPENCV_FOR_THREADS_NUM"] = "1"
        from bot.packs.cutting import sliced

        cards = sliced(image, grid)
    whole = cards[0] is image
    return [pictures.read_face(upload.data, image)] if whole else [*map(pictures.face_of, cards)]


def read(
    sent: Sequence[Upload],
    game: str | None = None,
    grid: Grid | None = None,
    level: str | None = None,
) -> PackFile | Photos:
    """A typed pack, with any pictures that it names, or else pictures alone.

    `level` is for the cards of a table that don't state their own.
    """
    found, typed, count = Photos(), list[Upload](), 0
    for upload in _unpacked(sent, found.notes):
        if pictures.format_of(upload.data):
            count += 1
        elif len(typed) > 1:
            raise BadPack(f"{typed[0].name} and {upload.name} are both packs. Send one at a time.")
        else:
            typed.append(upload)
    if not typed and not count:
        raise BadPack("That zip holds no picture and no pack.")
    require_pictures(count, game)
    file = _typed(typed, game) if typed else None
    for upload in _unpacked(sent, []) if count else ():
        if pictures.format_of(upload.data):
            faces = _faces(upload, grid, search=not typed)
            found.photos += [Upload(upload.name, face) for face in faces]
            require_pictures(len(found.photos), game)
    if file is None:
        return found
    for card in file.contents.cards if level in file.contents.format.levels else ():
        card.setdefault("level", level)
    file.notes += found.notes
    _attach(file, found.photos)
    return file


def read_path(path: Path, game: str | None = None) -> PackFile:
    """A playable pack from a file on this machine."""
    game = game and pack_game(game)
    with path.open("rb") as stream:
        data = stream.read(uploads.MAX_BYTES + 1)
    limits.require_bytes(path.name, len(data), uploads.MAX_BYTES)
    file = read([Upload(path.name, data)], game)
    if isinstance(file, Photos):
        if game is None or not formats()[game].takes_pictures:
            raise BadPack("Pictures alone don't say which game's cards they are. Give --game.")
        cards = [{"picture": sha256(photo.data).hexdigest()} for photo in file.photos]
        contents = Contents.empty(game, "My pack").with_part("cards", cards)
        file = PackFile(contents, [], file.notes, places={"cards": [p.name for p in file.photos]})
    file.contents = merging.with_file(replace(file.contents, parts={}), file)
    items.require_playable(file, file.contents, f"{path.name} has")
    problems, notes = text_packs.trial(file.contents)
    items.refuse(f"{path.name} has", problems)
    file.notes += filter(None, [*notes, builtin.base_note(file.contents)])
    return file
