"""Jobs for the upload reader, which leave nothing of a photograph but its pixels."""

from io import BytesIO

from bot.packs.pictures import face_of, upright
from bot.uploads import Upload

PROOF_SIDE = 1600  # enough to read a score track


def read_picture(uploads: list[Upload]) -> bytes:
    """A host's picture, which is only ever shown small."""
    return face_of(upright(*uploads[0], PROOF_SIDE))


def read_proof(uploads: list[Upload]) -> bytes:
    """An entrant's photograph of their table."""
    image, file = upright(*uploads[0], PROOF_SIDE), BytesIO()
    image.thumbnail((PROOF_SIDE, PROOF_SIDE))
    image.info.clear()
    image.save(file, "JPEG", quality=80)
    return file.getvalue()
