"""A line that needs more than one bundled font: other scripts, emoji, or a seat's disc."""

from math import ceil

from PIL import Image, ImageDraw

from rendering.core import fonts, theme
from rendering.core.canvas import Align
from rendering.core.theme import Colour, Font


def is_mixed(text: str, font: Font) -> bool:
    """Whether the line needs `mixed_line`, since `font` alone can't draw it."""
    return any(run.file != font.file for run in fonts.runs(text, font.file))


def mixed_line(
    text: str, font: Font, ink: Colour, align: Align, scale: int
) -> tuple[Image.Image, int, int]:
    """An RGBA image, and its corner from the anchor, in pixels before they are scaled."""
    width, size = fonts.text_width(text, font), font.size * scale
    canvas = (ceil(width) + 2 * font.size) * scale, 3 * size
    image = Image.new("RGBA", canvas, (*ink, 0))
    draw, x, baseline = ImageDraw.Draw(image), float(size), 2 * size
    for run in fonts.runs(text, font.file):
        across, middle = fonts.run_width(run, font) * scale, baseline - 0.36 * size
        if run.file == fonts.DISCS:
            seat, centre = fonts.SEAT_MARKS.index(run.text), (x + size / 2, middle)
            colour, digits = theme.SEATS[seat], theme.heavy(round(size * 0.8))
            draw.circle(centre, size * 0.55, colour, theme.PAPER, scale)
            draw.text(centre, str(seat + 1), theme.ink_on(colour), fonts.typeface(*digits), "mm")
        elif run.file == fonts.EMOJI:
            emoji = _emoji(run.text).resize((max(1, round(across)), size))
            image.alpha_composite(emoji, (round(x), round(middle - size / 2)))
        else:
            load = fonts.typeface if run.file == font.file else fonts.system_typeface
            face = load(run.file, size)
            draw.text((x, baseline), run.text, ink, face, "ls")
        x += across
    shift = {"left": 0, "centre": width / 2, "right": width}[align]
    return image, -font.size - round(shift), -2 * font.size


def _emoji(text: str) -> Image.Image:
    face = fonts.system_typeface(fonts.EMOJI, fonts.EMOJI_PIXELS)
    image = Image.new("RGBA", (max(1, ceil(face.getlength(text))), fonts.EMOJI_HEIGHT))
    ImageDraw.Draw(image).text((0, 0), text, font=face, embedded_color=True)
    return image
