import random
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageStat

from rendering.core import cached_canvas, layers, parts, theme
from rendering.core.cache import SPRITES, Sprite, SpriteCache
from rendering.core.cached_canvas import CachedCanvas
from rendering.core.fonts import legible, text_width
from rendering.core.geometry import Box
from rendering.core.scene import Scene, encode, render, render_plain
from rendering.core.table import TableRow, table
from rendering.core.text import lay_out, wrap
from tests.rendering.likeness import check_scene, opened

FONT = theme.bold(30)
MAGENTA = (230, 0, 200)


class Sampler(Scene, frozen=True):
    number: int = 1
    words: str = "Some words"

    name = "sampler"
    size = (400, 360)
    colours = (MAGENTA,)

    def describe(self):
        return self.words

    def draw(self, canvas):
        canvas.backdrop(parts.page, "Sampler")
        canvas.line([(20, 80), (90 + self.number, 130), (300, 90)], theme.CRIMSON, 5)
        canvas.icon((60, 110), 60, parts.die, theme.RED, self.number % 7 or None)
        canvas.rect(Box(340, 80, 40, 40), MAGENTA)
        canvas.disc((398, 140), 12, theme.TEAL)  # over the edge
        parts.badge(canvas, (200, 110), str(self.number))
        wrap(canvas, Box(20, 150, 360, 70), self.words, FONT)
        rows = [
            TableRow("", ("You",), "head"),
            TableRow("Total", (str(self.number),), "total", (0,)),
        ]
        table(canvas, Box(20, 230, 360, 112), rows)


class Framed(Scene, frozen=True):
    photo: bytes

    name = "framed"
    size = (400, 300)

    def draw(self, canvas):
        canvas.backdrop(parts.page, "Photo")
        canvas.photo(Box(100, 80, 200, 200), self.photo)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_the_fast_picture_matches_the_plain_one():
    check_scene(Sampler())


def test_the_baseline_keeps_no_images():
    SPRITES.clear()
    render_plain(Sampler())
    assert SPRITES.bytes == 0


def test_flat_colours_come_out_exactly():
    class Swatches(Sampler, frozen=True):
        def draw(self, canvas):
            for number, colour in enumerate((*theme.COLOURS, MAGENTA)):
                canvas.rect(Box(number * 10, 0, 10, 10), colour)

    picture = opened(render(Swatches()))
    wanted = [*theme.COLOURS, MAGENTA]
    assert [picture.getpixel((n * 10 + 5, 5)) for n in range(len(wanted))] == wanted


def test_patching_a_backdrop_equals_repainting_it():
    for number in range(0, 200, 25):
        canvas = CachedCanvas(Sampler.size, Sampler.colours)
        Sampler(number).draw(canvas)
        whole = layers.repainted(canvas._backdrop.image, canvas._layers, Sampler.colours)
        assert canvas.finish().tobytes() == whole.tobytes()


def test_threads_draw_what_one_thread_draws_even_while_the_cache_overflows(monkeypatch):
    scenes = [Sampler(number, f"Turn {number}") for number in range(24)]
    alone = [render(scene) for scene in scenes]
    small = SpriteCache(400_000)
    monkeypatch.setattr(cached_canvas, "SPRITES", small)
    monkeypatch.setattr(layers, "SPRITES", small)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(render, scenes)) == alone
    assert len(set(alone)) == len(scenes)
    assert 0 < small.bytes <= 400_000


def test_a_sprite_larger_than_the_cache_is_drawn_but_not_kept():
    cache = SpriteCache(10_000)
    assert cache.get("big", lambda: Sprite(Image.new("RGB", (100, 100)))).image.width == 100
    assert cache.bytes == 0


def test_a_large_picture_is_compressed_harder():
    noise = random.Random(1).choices((0, 1, 2), k=700 * 700)
    image = Image.frombytes("P", (700, 700), bytes(noise))
    image.putpalette(list(range(256)) * 3)
    quick = saved(image, compress_level=2)
    assert len(quick) > 100 * 1024
    assert len(encode(image)) < len(quick)


def test_alt_text_is_cut_to_discords_limit():
    assert Sampler(words="a" * 1024).alt == "a" * 1024
    assert Sampler(words="a" * 1025).alt == "a" * 1023 + "…"


@pytest.mark.parametrize(
    ("given_text", "shown"),
    [
        ("Łukasz Müller", "Łukasz Müller"),
        ("Mu\u0308ller", "Müller"),
        ("Привет", "Привет"),
        ("北京", "??"),
        ("Ann 🐪 B", "Ann B"),
        ("🐪", ""),
        ("𝓐𝓷𝓷", "Ann"),
        ("a\tb\n\u202ec\0", "a b c"),
    ],
)
def test_characters_that_the_font_lacks_are_never_boxes(given_text, shown, no_system_fonts):
    assert legible(given_text, FONT) == shown


@given(st.text(max_size=120), st.integers(60, 500), st.integers(0, 150))
def test_any_text_stays_inside_its_box(text, width, height):
    lines, font = lay_out(text, FONT, width, height)
    assert all(text_width(line, font) <= width + 1 for line in lines)
    assert len(lines) <= max(1, height // font.size)


def test_text_wraps_then_shrinks_then_is_cut():
    assert lay_out("one two\nthree", FONT, 300, 80) == (("one two", "three"), FONT)
    assert lay_out("one two three", FONT, 130, 80) == (("one two", "three"), FONT)
    lines, font = lay_out("one two three", FONT, 160, 0)
    assert lines == ("one two three",)
    assert font.size < FONT.size
    (line,), _ = lay_out("W" * 5000, FONT, 160, 0)
    assert re.fullmatch("W+…", line)


def test_a_photograph_keeps_its_colours():
    noise = Image.frombytes("RGB", (5, 5), random.Random(1).randbytes(75))
    photo = noise.resize((200, 200), Image.Resampling.BICUBIC).filter(ImageFilter.BLUR)
    picture = opened(render(Framed(saved(photo))))
    error = ImageChops.difference(picture.crop((100, 80, 300, 280)), photo)
    assert max(ImageStat.Stat(error).mean) < 10
    assert picture.getpixel((50, 200)) == theme.PARCHMENT


def test_a_phones_sideways_photograph_stands_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = opened(render(Framed(saved(Image.new("RGB", (400, 200)), "JPEG", exif=exif))))
    assert picture.getpixel((200, 85)) == (0, 0, 0)
    assert picture.getpixel((110, 180)) == theme.PARCHMENT


@pytest.mark.parametrize("photo", [b"", b"no image", saved(Image.effect_noise((99, 99), 50))[:200]])
def test_a_damaged_photograph_is_a_blank(photo):
    assert opened(render(Framed(photo))).getpixel((200, 180)) == theme.SAND


def test_the_example_in_the_docs_runs():
    page = (Path(__file__).parents[2] / "docs" / "pictures.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert opened(names["png"]).size == (720, 240)
