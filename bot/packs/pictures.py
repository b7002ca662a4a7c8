"""Photographs in, and faces out: small upright JPEGs that carry nothing but their pixels."""

import math
import re
import warnings
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO

from filetype import guess_extension  # type: ignore[import-untyped]
from PIL import ExifTags, Image, ImageOps

from bot.packs import limits
from games.core.errors import BadPack

_STRIP = 2**20  # pixels converted at a time
_FORMATS = {"jpg": "JPEG", "png": "PNG", "apng": "PNG", "webp": "WebP", "heic": "HEIC"}


def format_of(data: bytes) -> str | None:
    """The picture format of a file, if it is one that the bot knows."""
    return _FORMATS.get(guess_extension(data))


def _require_size(name: str, form: str, size: tuple[int, int]) -> None:
    if max(size) > limits.PICTURE_SIDE:
        limit = f"{limits.PICTURE_SIDE:,} pixels a side"
    elif size[0] * size[1] > limits.MEGAPIXELS[form] * 10**6:
        limit = f"{limits.MEGAPIXELS[form]} megapixels for {form}"
    else:
        return
    raise BadPack(
        f"{name} is {size[0]:,} by {size[1]:,} pixels, over the limit of {limit}. "
        "Send a smaller copy."
    )


def _flat(image: Image.Image) -> Image.Image:
    """In RGB, with white behind anything transparent."""
    if image.mode.startswith("I"):  # 16 bits a pixel
        image = image.convert("I").point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def _reduced(
    size: tuple[int, int], side: int, strip: Callable[[int, int], Image.Image]
) -> Image.Image:
    """Shrunk a strip at a time, so that there is never a second copy at full size."""
    factor = max(1, round(max(size) / side))
    result = Image.new("RGB", (math.ceil(size[0] / factor), math.ceil(size[1] / factor)))
    rows = factor * max(1, _STRIP // size[0] // factor)
    for top in range(0, size[1], rows):
        piece = _flat(strip(top, min(size[1], top + rows)))
        result.paste(piece.reduce(factor), (0, top // factor))
    return result


def _heic(name: str, data: bytes, side: int) -> Image.Image:
    """libheif turns the picture upright itself."""
    if find_spec("pillow_heif") is None:  # an optional extra, since its wheels are GPL
        raise BadPack(
            f"{name} is a HEIC picture, which this bot can't read. Send it as a JPEG: export it "
            "as one, or take a screenshot of it. On an iPhone, Settings > Camera > Formats > Most "
            "Compatible makes the camera save JPEG."
        )
    file = import_module("pillow_heif").open_heif(BytesIO(data))
    _require_size(name, "HEIC", file.size)
    pixels, stride, mode = memoryview(file.data), file.stride, file.mode

    def strip(top: int, bottom: int) -> Image.Image:
        rows = bytes(pixels[top * stride : bottom * stride])
        return Image.frombytes(mode, (file.size[0], bottom - top), rows, "raw", mode, stride)

    return _reduced(file.size, side, strip)


def _ordinary(name: str, form: str, data: bytes, side: int) -> Image.Image:
    with Image.open(BytesIO(data), formats=[form.upper()]) as image:
        progressive = form == "JPEG" and "progressive" in image.info
        _require_size(name, "progressive JPEG" if progressive else form, image.size)
        scale = min(1, 0.7 * side / max(image.size))
        image.draft("RGB", (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        small = _reduced(image.size, side, lambda top, end: image.crop((0, top, image.width, end)))
        small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(
            ExifTags.Base.Orientation, 1
        )
    ImageOps.exif_transpose(small, in_place=True)
    return small


def upright(name: str, data: bytes, side: int) -> Image.Image:
    """The picture, with its longer side no more than about `side`."""
    form = format_of(data)
    assert form
    try:
        with warnings.catch_warnings(action="ignore"):  # our limits stand in for Pillow's
            return _heic(name, data, side) if form == "HEIC" else _ordinary(name, form, data, side)
    except (BadPack, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        limit = f"{limits.MEGAPIXELS[form]} megapixels for {form}"
        raise BadPack(f"{name} is over the limit of {limit}. Send a smaller copy.") from error
    except Exception as error:  # the decoders raise all sorts
        raise BadPack(f"{name} is a damaged {form} file. Save it again.") from error


def face_of(image: Image.Image) -> bytes:
    """A picture as the small JPEG that is stored."""
    face = image.copy()
    face.info.clear()
    side = limits.FACE_SIDE
    while True:
        face.thumbnail((side, side), Image.Resampling.LANCZOS)
        for quality in (85, 70):
            file = BytesIO()
            face.save(file, "JPEG", quality=quality, optimize=True)
            if file.tell() <= limits.FACE_BYTES:
                return file.getvalue()
        side = side * 4 // 5


def _is_face(data: bytes) -> bool:
    """Whether a JPEG is as `face_of` makes them: small, and with no metadata."""
    with Image.open(BytesIO(data)) as image:
        segments = [(name, len(body)) for name, body in getattr(image, "applist", ())]
        small = max(image.size) <= limits.FACE_SIDE and image.mode == "RGB"
    scan = data[data.find(b"\xff\xda") + 2 : -2]
    return small and segments == [("APP0", 14)] and not re.search(b"\xff[^\x00]", scan)


def read_face(data: bytes, image: Image.Image) -> bytes:
    """A whole picture as a face. An exported one comes back unchanged, and keeps its hash."""
    ours = len(data) <= limits.FACE_BYTES and format_of(data) == "JPEG" and _is_face(data)
    return data if ours else face_of(image)


def turned(face: bytes, quarters: int) -> bytes:
    """A face turned clockwise by some quarter turns."""
    with Image.open(BytesIO(face)) as image:
        return face_of(image.rotate(-90 * quarters, expand=True))
