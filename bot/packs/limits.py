"""How much a pack may hold. docs/packs.md lists these."""

from games.core.errors import BadPack

MIB = 2**20

UPLOAD_BYTES = 50 * MIB  # the files of one import together
TEXT_BYTES = 2 * MIB
UNPACKED_BYTES = 200 * MIB
WORKBOOK_BYTES = 10 * MIB  # unpacked
ZIP_ENTRIES = 500
READING_SECONDS = 120

ROWS = 2000  # in a file, not counting empty ones
COLUMNS = 80
ENTRIES = 100  # in one part of a pack: its cards, say
CELL = 2000
NAME = 40

# Each is about what its decoder can do in 250 MiB, and above a phone's usual picture.
MEGAPIXELS = {"JPEG": 110, "progressive JPEG": 26, "HEIC": 52, "PNG": 36, "WebP": 13}
FACE_SIDE = 800
FACE_BYTES = 96 * 1024  # so that a full pack's export fits in one Discord upload

PACKS_EACH = 50
STORAGE_EACH = 100 * MIB
DRAFTS_EACH = 20
DRAFT_SECONDS = 30 * 24 * 3600


def require_bytes(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise BadPack(f"{what} is over the limit of {limit // MIB} MiB.")


def require_pictures(count: int) -> None:
    if count > ENTRIES:
        raise BadPack(f"That is {count} pictures, and a pack holds at most {ENTRIES} cards.")
