"""How much a pack may hold. docs/packs.md lists these."""

from bot.uploads import MIB
from bot.when.durations import DAY
from games.core.errors import BadPack

TEXT_BYTES = 2 * MIB
UNPACKED_BYTES = 200 * MIB
WORKBOOK_BYTES = 10 * MIB  # unpacked
WORKBOOK_TAGS = 150_000  # of XML, at one to three a cell
SHEETS = 50
ZIP_ENTRIES = 500
TOML_MARKS = 50_000  # commas, dots, brackets and equals signs, which its cost grows with

ROWS = 2000  # in a file, not counting empty ones
LINES = 100_000  # in a CSV file, counting empty ones
CELLS = 20_000  # filled ones
COLUMNS = 80
ITEMS = 100  # in one list, and pictures in one import
CELL = 2000

# Each is about what its decoder can do in 250 MiB, and above a phone's usual picture.
MEGAPIXELS = {"JPEG": 110, "progressive JPEG": 26, "HEIC": 52, "PNG": 36, "WebP": 13}
PICTURE_SIDE = 20_000
FACE_SIDE = 800
FACE_BYTES = 96 * 1024  # so that a full pack's export fits in one Discord upload

PACKS_EACH = 50
STORAGE_EACH = 100 * MIB
DRAFTS_EACH = 20
DRAFT_SECONDS = 30 * DAY


def require_bytes(what: str, size: int, limit: int) -> None:
    """Refuse something that is too large."""
    if size > limit:
        raise BadPack(f"{what} is over the limit of {limit // MIB} MiB.")


def require_count(what: str, count: int, most: int) -> None:
    """Refuse too many of something, with their true count."""
    if count > most:
        raise BadPack(f"There are {count:,} {what}, and the most is {most:,}.")
