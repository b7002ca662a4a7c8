"""What must hold for every scene."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from rendering.core.scene import render, render_plain


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def check_scene(scene):
    """The fast picture is a small palette PNG that looks like the plain one, and has alt text."""
    png = render(scene)
    assert Image.open(BytesIO(png)).mode == "P"
    assert len(png) < 100 * 1024
    assert 0 < len(scene.alt) <= 1024
    fast, plain = opened(png), opened(render_plain(scene))
    assert fast.size == plain.size == scene.size
    difference = ImageChops.difference(fast, plain)
    assert max(ImageStat.Stat(difference).mean) < 2
    # The mean would hide one wrong digit, so no small patch may differ much either.
    assert max(high for _, high in difference.reduce(6).getextrema()) < 40
