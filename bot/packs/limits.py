"""How much a pack may hold. docs/packs.md lists these."""

from bot.uploads import MIB
from games.core.errors import BadPack

TEXT_BYTES = 2 * MIB
UNPACKED_BYTES = 200 * MIB
WORKBOOK_BYTES = 10 * MIB  # unpacked
ZIP_ENTRIES = 500

ROWS = 2000  # in a file, not counting empty ones
COLUMNS = 80
ITEMS = 100  # in one part of a pack: its cards, say
CELL = 2000

# Each is about what its decoder can do in 250 MiB, and above a phone's usual picture.
MEGAPIXELS = {"JPEG": 110, "progressive JPEG": 26, "HEIC": 52, "PNG": 36, "WebP": 13}
FACE_SIDE = 800
FACE_BYTES = 96 * 1024  # so that a full pack's export fits in one Discord upload

PACKS_EACH = 50
STORAGE_EACH = 100 * MIB
DRAFTS_EACH = 20
DRAFT_SECONDS = 30 * 24 * 3600


def require_bytes(what: str, size: int, limit: int) -> None:
    """Refuse something that is too large."""
    if size > limit:
        raise BadPack(f"{what} is over the limit of {limit // MIB} MiB.")


def require_pictures(count: int) -> None:
    """Refuse more pictures than a pack can hold."""
    if count > ITEMS:
        raise BadPack(f"That is {count} pictures, and a pack holds at most {ITEMS} cards.")
