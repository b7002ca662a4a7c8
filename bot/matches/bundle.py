"""An exported game with its cards' pictures, as a zip, so that it moves to another bot whole."""

from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.packs import archive, limits, pictures
from bot.store.packs import named_faces
from bot.uploads import Upload
from games.core import record
from games.core.errors import BadRecord

MAX_BYTES = 10 * 2**20  # what Discord takes


def write(export: bytes, faces: Mapping[str, bytes]) -> bytes:
    """`game.json`, and each picture under its hash."""
    file = BytesIO()
    with ZipFile(file, "w") as bundle:
        bundle.writestr("game.json", export, ZIP_DEFLATED)
        for digest, image in faces.items():
            bundle.writestr(f"pictures/{digest}.{pictures.format_of(image)}".lower(), image)
    if file.tell() > MAX_BYTES:
        raise BadRecord("That game's pictures are too large for Discord to send in one file.")
    return file.getvalue()


def read(uploads: list[Upload]) -> tuple[bytes, list[bytes]]:
    """A job for the upload reader: the export, and the pictures that it names."""
    with archive.opened(uploads[0].data) as bundle:
        members = dict(archive.members(bundle))
    exports = [data for name, data in members.items() if name.lower().endswith(".json")]
    if len(exports) != 1:
        raise BadRecord("That zip isn't an exported game, which holds one .json file.")
    # Written afresh, since an editor may have changed its encoding or spacing.
    named, faces = named_faces(record.write(record.read(exports[0]))), []
    for name, data in members.items():
        if sha256(data).hexdigest() in named:
            # The bot's own process will draw it, so it must be a picture as the bot makes them.
            image = pictures.format_of(data) and pictures.upright(name, data, limits.FACE_SIDE)
            if not image or pictures.read_face(data, image) != data:
                raise BadRecord(f"{name} isn't a card's picture as /game export writes them.")
            faces.append(data)
    return exports[0], faces
