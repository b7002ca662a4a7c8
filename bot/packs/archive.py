"""Zip files, opened within limits. Nothing is ever unpacked onto the disk."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePosixPath

from bot.packs import limits
from bot.packs.items import natural
from bot.uploads import MAX_BYTES
from games.core.errors import BadPack

# What zipfile lets through from a damaged archive.
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, ValueError)
_CLUTTER = ("thumbs.db", "desktop.ini")


@contextmanager
def opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    """A zip that is within the limits. Damage that shows later is refused too."""
    # Counted before zipfile reads the directory, which takes memory for every entry.
    limits.require_count("files in that zip", data.count(b"PK\x01\x02"), limits.ZIP_ENTRIES)
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = archive.infolist()
            limits.require_bytes("Unpacked, that file", unpacked(archive), limits.UNPACKED_BYTES)
            if any(entry.flag_bits & 1 for entry in entries):
                raise BadPack("That zip has a password. Make one without.")
            # zipfile can't bound what the other methods unpack.
            if {e.compress_type for e in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise BadPack("That zip has unusual compression. Zip it with the default settings.")
            yield archive
    except (*_DAMAGE, NotImplementedError) as error:
        raise BadPack("That zip is damaged. Make it again.") from error


def unpacked(archive: zipfile.ZipFile) -> int:
    """The size that it states for its files together."""
    return sum(entry.file_size for entry in archive.infolist())


def members(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    """Its files, one at a time in order of name, without what an operating system adds."""
    for entry in sorted(archive.infolist(), key=lambda entry: natural(entry.filename)):
        path = PurePosixPath(entry.filename.replace("\\", "/"))
        hidden = path.name.startswith(".") or "__MACOSX" in path.parts
        if path.name and not (entry.is_dir() or hidden or path.name.lower() in _CLUTTER):
            limits.require_bytes(path.name, entry.file_size, MAX_BYTES)
            with archive.open(entry) as file:
                yield str(path), file.read(entry.file_size)  # its stated size may be false
