"""The bundled fonts, and what to show for characters that they lack."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from anyascii import anyascii
from PIL import ImageFont

from rendering.core.theme import Font

SUPERSAMPLE = 3
_LONGEST = 600  # characters; far more than any box holds


@lru_cache(maxsize=48)
def typeface(file: str, pixels: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives the same picture whether or not the machine has raqm.
    path = str(files("data") / "fonts" / file)
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has_glyph(file: str, character: str) -> bool:
    face = typeface(file, 24)
    return bytes(face.getmask(character)) != bytes(face.getmask("\uffff"))


def can_draw(character: str, font: Font) -> bool:
    return character.isascii() or _has_glyph(font.file, character)


def _stand_in(character: str, file: str) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category[0] in "CM":
        return ""
    if character.isascii() or _has_glyph(file, character):
        return character
    spelling = anyascii(character)
    return "" if spelling.startswith(":") and category[0] == "S" else spelling  # ":camel:"


def legible(text: str, font: Font) -> str:
    """One line that the font can draw: other scripts are romanised, and emoji are left out."""
    text = unicodedata.normalize("NFC", text[:_LONGEST])
    line = " ".join("".join(_stand_in(character, font.file) for character in text).split())
    # A name made of emoji alone is better spelled out than blank.
    return line or " ".join(anyascii(text).replace(":", " ").replace("_", " ").split())


@lru_cache(maxsize=2048)
def text_width(text: str, font: Font) -> float:
    face = typeface(font.file, font.size * SUPERSAMPLE)
    return face.getlength(legible(text, font)) / SUPERSAMPLE
