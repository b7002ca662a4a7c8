"""Photographs of real cards, which need colours that the theme doesn't have."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageOps

from rendering.core.geometry import Size
from rendering.core.theme import PAPER, SAND

PHOTO_COLOURS = 96
_DAMAGED = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def size_of(photo: bytes) -> Size:
    """From its header alone. A damaged file is taken for an upright card."""
    try:
        with Image.open(BytesIO(photo)) as opened:
            return opened.size
    except _DAMAGED:
        return 500, 700


def aspect_of(photo: bytes) -> float:
    """Its height over its width."""
    width, height = size_of(photo)
    return height / width


def fitted(photo: bytes, size: Size) -> Image.Image:
    """Upright, and as large as fits. A damaged file gives a blank, so that play goes on."""
    try:
        with Image.open(BytesIO(photo)) as opened:
            opened.draft("RGB", (max(size), max(size)))
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except _DAMAGED:
        return Image.new("RGB", size, SAND)
    scale = min(size[0] / upright.width, size[1] / upright.height)
    size = max(1, round(upright.width * scale)), max(1, round(upright.height * scale))
    image = upright.resize(size, Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", size, PAPER), image).convert("RGB")


def colours_of(photos: Sequence[Image.Image], count: int) -> Image.Image:
    """An image whose palette suits them all."""
    # Choosing from a sample takes milliseconds; from every pixel, over a second.
    side = 64 if len(photos) == 1 else 32
    sample = Image.new("RGB", (side * len(photos), side))
    for number, photo in enumerate(photos):
        sample.paste(photo.resize((side, side), Image.Resampling.NEAREST), (side * number, 0))
    return sample.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=64)


def reduced(image: Image.Image) -> Image.Image:
    """The photograph in a palette of its own."""
    return image.quantize(palette=colours_of([image], PHOTO_COLOURS), dither=Image.Dither.NONE)
