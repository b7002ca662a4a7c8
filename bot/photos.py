"""Jobs for the upload reader, which leave nothing of a photograph but its pixels."""

from io import BytesIO

from PIL import Image

from bot.packs.pictures import face_of, format_of, upright
from bot.uploads import Upload
from games.core.errors import require

TABLE_SIDE = 1600  # enough to read a score track


def _opened(uploads: list[Upload]) -> Image.Image:
    name, data = uploads[0]
    require(format_of(data), f"{name} isn't a JPEG, PNG, WebP or HEIC picture.")
    return upright(name, data, TABLE_SIDE)


def read_picture(uploads: list[Upload]) -> bytes:
    """A host's picture, which is only ever shown small."""
    return face_of(_opened(uploads))


def read_table(uploads: list[Upload]) -> bytes:
    """A player's photograph of their table."""
    image, file = _opened(uploads), BytesIO()
    image.thumbnail((TABLE_SIDE, TABLE_SIDE))
    image.info.clear()
    image.save(file, "JPEG", quality=80)
    return file.getvalue()
