"""The one place where a file's bytes become text."""

import chardet

# Offered every encoding, detection garbles many short files.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251")


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16, Windows-1252 or Windows-1251. A binary file keeps its NULs."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return data.decode(found["encoding"] or "cp1252", "replace")
