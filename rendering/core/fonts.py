"""The bundled fonts, and the system's for the characters that they lack."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import ImageFont, features

from rendering.core.theme import SEATS, Font

SUPERSAMPLE = 3
# Private-use characters, drawn as each seat's number on a disc of its colour.
SEAT_MARKS = "".join(chr(0xF0000 + seat) for seat in range(len(SEATS)))
DISCS = "discs"  # in place of a font's file, for those
EMOJI = "NotoColorEmoji.ttf"
EMOJI_PIXELS, EMOJI_HEIGHT = 109, 128  # the one size of that bitmap font, and of its pictures
_GENERAL = (
    "NotoSans-Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "NotoSansSymbols-Bold.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "DejaVuSans-Bold.ttf",
)
_JOINERS = "\u200c\u200d"
_MOST_MARKS = 3  # on one letter; a taller pile would cover other lines
_LONGEST = 600  # characters; far more than any box holds


class Run(NamedTuple):
    """Characters that one font draws."""

    text: str
    file: str


@lru_cache(maxsize=48)
def typeface(file: str, pixels: int) -> ImageFont.FreeTypeFont:
    """A bundled font."""
    # The basic layout gives the same picture whether or not the machine has raqm.
    path = str(files("data") / "fonts" / file)
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=512)
def installed(file: str) -> ImageFont.FreeTypeFont | None:
    """A font from the system's folders. Without raqm, Arabic would be drawn backwards."""
    try:
        return ImageFont.truetype(file, EMOJI_PIXELS) if features.check("raqm") else None
    except OSError:
        return None


@lru_cache(maxsize=48)
def system_typeface(file: str, pixels: int) -> ImageFont.FreeTypeFont:
    """A font that is `installed`. Emoji keep their one size."""
    face = installed(file)
    assert face
    return face if file == EMOJI else face.font_variant(size=pixels)


@lru_cache(maxsize=48)
def _unshaped(file: str) -> ImageFont.FreeTypeFont | None:
    face = installed(file)
    return face and face.font_variant(layout_engine=ImageFont.Layout.BASIC)


def _has_glyph(face: ImageFont.FreeTypeFont | None, character: str) -> bool:
    if face is None:
        return False
    glyph, missing = (face.getmask(each, "L") for each in (character, "\uffff"))
    return glyph.getbbox() is not None and bytes(glyph) != bytes(missing)


@lru_cache(maxsize=4096)
def _source(character: str, file: str) -> str | None:
    """The first font that has a character, starting from a bundled one."""
    if character in SEAT_MARKS:
        return DISCS
    kind = unicodedata.category(character)
    if kind[0] in "CM":
        return None
    if character.isascii() or _has_glyph(typeface(file, 24), character):
        return file
    # Noto has a font for each script, which is the first word of its characters' names.
    script = f"NotoSans{unicodedata.name(character, '').partition(' ')[0].title()}"
    first = [EMOJI] if kind[0] == "S" else [f"{script}-Bold.ttf", f"{script}-Regular.ttf"]
    found = (each for each in (*first, *_GENERAL) if _has_glyph(_unshaped(each), character))
    return next(found, None)


def _spelled(character: str, file: str) -> str:
    """A character, or its plain form where no font has it: 𝓐 is A. Empty if neither will do."""
    forms = character, unicodedata.normalize("NFKC", character)
    return next((form for form in forms if all(_source(each, file) for each in form)), "")


def can_draw(character: str, font: Font) -> bool:
    """Whether some font has it, or its plain form."""
    return bool(_spelled(character, font.file).strip())


def _continues(run: Run, character: str) -> bool:
    """Whether a character belongs to the letter or emoji before it, in a system font."""
    if run.file == EMOJI:
        tag = "\U000e0020" <= character <= "\U000e007f"  # these spell a region's flag
        joined = run.text[-1] == "\u200d" and _has_glyph(_unshaped(EMOJI), character)
        return character in "\u200d\ufe0f" or tag or joined
    if unicodedata.category(character)[0] != "M":
        return character in _JOINERS
    piled = all(unicodedata.category(each)[0] == "M" for each in run.text[-_MOST_MARKS:])
    return not piled and _has_glyph(_unshaped(run.file), character)


@lru_cache(maxsize=2048)
def runs(text: str, file: str) -> tuple[Run, ...]:
    """One line, by font. A letter that no font has is a question mark, and a symbol is left out."""
    found: list[Run] = []
    gap = ""
    for character in unicodedata.normalize("NFC", text[:_LONGEST]):
        if character.isspace():
            gap = " " * bool(found)
        elif found and found[-1].file not in (file, DISCS) and _continues(found[-1], character):
            found[-1] = Run(found[-1].text + character, found[-1].file)
        else:
            for shown in _spelled(character, file) or "?" * character.isalnum():
                source = _source(shown, file) or file
                # A space stays inside a run, so that words from right to left keep their order.
                if gap and (found[-1].file != source or source in (EMOJI, DISCS)):
                    _extend(found, gap, file)
                    gap = ""
                _extend(found, gap + shown, source)
                gap = ""
    return tuple(found)


def _extend(found: list[Run], text: str, file: str) -> None:
    before = found.pop().text if found and found[-1].file == file != DISCS else ""
    found.append(Run(before + text, file))


def legible(text: str, font: Font) -> str:
    """The line as it will be drawn."""
    return "".join(run.text for run in runs(text, font.file))


def run_width(run: Run, font: Font) -> float:
    """In pixels, for a run of a line in `font`."""
    if run.file == DISCS:
        return font.size
    if run.file == EMOJI:
        return system_typeface(EMOJI, EMOJI_PIXELS).getlength(run.text) * font.size / EMOJI_HEIGHT
    load = typeface if run.file == font.file else system_typeface
    return load(run.file, font.size * SUPERSAMPLE).getlength(run.text) / SUPERSAMPLE


@lru_cache(maxsize=2048)
def text_width(text: str, font: Font) -> float:
    return sum(run_width(run, font) for run in runs(text, font.file))
