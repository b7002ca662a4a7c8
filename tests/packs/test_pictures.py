"""Photographs and zips."""

import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from bot.packs import files, limits, pictures
from bot.packs.files import Grid
from bot.uploads import Upload
from games.core.errors import BadPack
from rendering.core.scene import render
from rendering.packs.contact_sheet import CardPhoto, sheets
from tests.packs.photographs import card, saved, sheet, which, zipped
from tests.packs.test_playing import art_of

# Card 3, stored on its side by pillow-heif, with "SecretPhone" as its camera.
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()


def faces(data, grid=None):
    return [photo.data for photo in files.read([Upload("upload", data)], None, grid).photos]


def sideways(form):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "SecretPhone"
    return HEIC if form == "HEIC" else saved(card(3).rotate(90, expand=True), form, exif=exif)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photograph_is_turned_upright_and_loses_its_metadata(form):
    if form == "HEIC":
        pytest.importorskip("pillow_heif", reason="the heic extra isn't installed")
    assert b"SecretPhone" in sideways(form)
    (face,) = faces(sideways(form))
    assert which(face) == 3
    assert b"Secret" not in face
    assert not Image.open(BytesIO(face)).getexif()


def test_without_the_extra_a_heic_picture_is_told_how_to_become_a_jpeg(monkeypatch):
    monkeypatch.setattr(pictures, "find_spec", lambda name: None)
    with pytest.raises(BadPack, match="Send it as a JPEG"):
        faces(HEIC)


def test_nothing_hides_in_a_jpeg_that_is_small_enough_to_keep():
    plain = saved(card(1), "JPEG")
    assert faces(plain) == [plain]
    for data in (
        plain + b"Secret",
        plain + b"Secret\xff\xd9",
        saved(card(1), "JPEG", comment="Secret"),
    ):
        assert b"Secret" not in faces(data)[0]


@pytest.mark.parametrize(("mode", "form"), [("RGBA", "PNG"), ("P", "PNG"), ("CMYK", "JPEG")])
def test_any_colour_mode_reads(mode, form):
    assert which(faces(saved(card(2).convert(mode), form))[0]) == 2


def test_transparency_becomes_white():
    (face,) = faces(saved(Image.new("RGBA", (50, 50))))
    assert Image.open(BytesIO(face)).getpixel((5, 5)) == (255, 255, 255)


def test_a_noisy_photograph_still_makes_a_small_face():
    (face,) = faces(saved(Image.effect_noise((1000, 1400), 80), "JPEG"))
    assert len(face) <= limits.FACE_BYTES
    assert max(Image.open(BytesIO(face)).size) <= limits.FACE_SIDE


def test_a_zip_is_read_in_natural_order_without_its_clutter():
    members = {f"cards/{n}.png": saved(card(n)) for n in (10, 2, 1)}
    clutter = {"__MACOSX/cards/._1.png": b"x", ".DS_Store": b"x", "notes.docx": b"x"}
    found = files.read([Upload("a.zip", zipped(members | clutter))])
    assert [which(photo.data) for photo in found.photos] == [1, 2, 10]
    assert found.notes == ["“notes.docx” is no picture or pack, and was left out."]


def test_a_table_in_a_zip_names_its_pictures():
    table = b"first,second,picture\nsilk,gold,B.PNG\nkhan,gold,a\ngold,khan,c.png"
    data = zipped({"a.png": saved(card(1)), "pics/b.png": saved(card(2)), "deck.csv": table})
    found = files.read([Upload("a.zip", data)])
    assert [which(found.faces[each]) for each in found.contents.pictures] == [2, 1]
    assert found.problems[0].startswith("Row 4, picture: There is no picture “c.png”")


def png_claiming(side, height=None):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, height or side, 8, 2, 0, 0, 0)
    real = saved(card(1))
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


def zip_claiming(size):
    data = bytearray(zipped({"a.png": saved(card(1))}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, size)
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png_claiming(7000), "over the limit of 36 megapixels"),
        (png_claiming(60000), "over the limit of"),
        (png_claiming(60000, 600), "60,000 by 600 pixels, over the limit of 20,000 pixels a side"),
        (png_claiming(1, 36_000_000), "20,000 pixels a side"),
        (saved(card(1))[:300], "damaged PNG"),
        (zip_claiming(2**31), "over the limit of 200 MiB"),
        (zip_claiming(10), "damaged"),
        (zipped({str(n): b"" for n in range(501)}), "501 files in that zip"),
        (
            zipped({f"{n}.png": saved(Image.new("L", (2, 2))) for n in range(101)}),
            "101 pictures, and the most is 100",
        ),
        (zipped({"a.png": b"x"}, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped({"a.jpg": b"x"}), "a.jpg in that zip is damaged"),
        (zipped({"inner.zip": zipped({})}), "no picture and no pack"),
        (zipped({"a.csv": b"", "b.csv": b""}), "one at a time"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadPack, match=cause):
        faces(data)


SAMPLES = [*map(sideways, ("JPEG", "PNG", "WEBP", "HEIC")), saved(sheet(4, 2, 2, 9, 9), "JPEG")]


@pytest.mark.parametrize("sample", [*SAMPLES, zipped({"a.jpg": SAMPLES[0]})], ids=len)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 255)), max_size=4), st.booleans())
def test_a_damaged_picture_is_read_or_refused(sample, changes, sliced):
    data = bytearray(sample)
    for share, byte in changes:
        data[int(share**3 * (len(data) - 1))] = byte  # mostly in the headers
    try:
        found = faces(bytes(data), Grid(2, 2) if sliced else None)
    except BadPack:
        return
    assert {Image.open(BytesIO(face)).format for face in found} == {"JPEG"}


def test_a_contact_sheet_shows_every_card_in_its_own_colours():
    first, second = sheets([CardPhoto(n, saved(card(n)), "basic") for n in range(1, 11)])
    assert art_of(render(first)) == set(range(1, 10))
    assert second.alt == "Numbered photographs of cards: 10 basic."
