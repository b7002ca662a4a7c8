"""Made-up cards, sheets of them, and those sheets as a phone would see them."""

import colorsys
import random
import zipfile
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

CARD = (126, 176)


def colour(number):
    red, green, blue = colorsys.hsv_to_rgb(number * 0.381 % 1, 0.8, 0.9 - 0.25 * (number % 2))
    return round(red * 255), round(green * 255), round(blue * 255)


def card(number, paper="#f4ecd8", edge="black"):
    """Its art is one colour, which tells it from the others."""
    image = Image.new("RGB", CARD, paper)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, CARD[0] - 1, CARD[1] - 1), outline=edge, width=2)
    draw.rectangle((14, 30, 111, 110), colour(number))
    draw.text((14, 8), f"Card {number}", "black", font_size=16)
    draw.text((14, 120), "Palace 2, then\ntake a Jade", "black", font_size=14)
    return image


def sheet(count, rows, columns, margin=0, gutter=0, behind="white", marks=False, **look):
    pitch = CARD[0] + gutter, CARD[1] + gutter
    size = (columns * pitch[0] - gutter + 2 * margin, rows * pitch[1] - gutter + 2 * margin)
    image = Image.new("RGB", size, behind)
    draw = ImageDraw.Draw(image)
    if marks:
        for x in range(margin, size[0] - margin + 1, pitch[0]):
            draw.line((x, 6, x, margin), "black")
            draw.line((x, size[1] - margin, x, size[1] - 16), "black")
        draw.text((margin, size[1] - 15), "Print at 100%. Page 1 of 2", "black", font_size=10)
    for place in range(count):
        row, column = divmod(place, columns)
        image.paste(card(place + 1, **look), (margin + column * pitch[0], margin + row * pitch[1]))
    return image


def photographed(image, angle=3, table="#6b4a2f", see_through=None):
    """Lying askew on grained wood, nearer at the bottom, and lit from one side."""
    rng, (width, height) = random.Random(1), (image.width + 160, image.height + 160)
    scene = Image.new("RGB", (width, height), table)
    draw = ImageDraw.Draw(scene, "RGBA")
    for _ in range(150):
        y = rng.randrange(height)
        draw.line((0, y, width, y + rng.randrange(-20, 20)), (0, 0, 0, rng.randrange(25)), 2)
    mask = see_through and ImageChops.difference(image, Image.new("RGB", image.size, see_through))
    scene.paste(image, (80, 80), mask and mask.convert("L").point(lambda level: 255 * (level > 0)))
    scene = scene.rotate(angle, Image.Resampling.BICUBIC, fillcolor=table)
    tilt = (1, 0.03, 0, 0, 1.03, 0, 0, 0.06 / height)
    scene = scene.transform(
        scene.size, Image.Transform.PERSPECTIVE, tilt, Image.Resampling.BICUBIC, fillcolor=table
    )
    light = Image.linear_gradient("L").rotate(90).resize(scene.size).point(lambda v: 205 + v // 6)
    return ImageChops.multiply(scene, light.convert("RGB")).filter(ImageFilter.GaussianBlur(0.6))


def on_a_table(seed, count=9, table="#6b4a2f", slant=0, glare=0, clutter=False, cut=None, **look):
    """Loose cards with round corners and shadows, as a phone held at a slant sees them."""
    rng, size = random.Random(seed), (1200, 900)
    scene = Image.new("RGB", size, table)
    draw = ImageDraw.Draw(scene, "RGBA")
    for _ in range(400):
        y = rng.randrange(size[1])
        draw.line((0, y, size[0], y + rng.randrange(-30, 30)), (0, 0, 0, rng.randrange(22)), 2)
    if clutter:
        draw.polygon([(0, 0), (230, 0), (0, 760)], "#a9a39a")  # the floor
        draw.rectangle((900, 30, 1180, 250), "#b02a30")  # a box, with its art
        draw.rectangle((930, 90, 1150, 220), "#e0c060")
        draw.rectangle((880, 520, 1200, 880), "#b8bcc2")  # a laptop, with its keys
        for x, y in ((x, y) for x in range(900, 1200, 66) for y in range(540, 740, 66)):
            draw.rectangle((x, y, x + 60, y + 60), "#202020")
        draw.ellipse((60, 720, 200, 860), "white")  # a mug
    shape = Image.new("L", CARD)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, CARD[0] - 1, CARD[1] - 1), 9, 255)
    for place in range(count):
        face, angle = card(place + 1, **look), rng.uniform(-5, 5)
        face, mask = (each.rotate(angle, Image.Resampling.BICUBIC, True) for each in (face, shape))
        x, y = 330 + place % 3 * 165 + rng.randrange(10), 110 + place // 3 * 215 + rng.randrange(10)
        scene.paste("black", (x + 3, y + 3), mask.point(lambda level: level // 3))
        scene.paste(face, (x, y), mask)
    spot = Image.radial_gradient("L").point(lambda level: int(glare * max(0, 180 - level) * 1.4))
    scene.paste("white", (rng.randrange(150, 450), rng.randrange(0, 400)), spot.resize((460, 460)))
    corners = (-slant, 0, 0, size[1], *size, size[0] + slant, 0)
    scene = scene.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, 1, table)
    light = Image.linear_gradient("L").rotate(90).resize(size).point(lambda v: 170 + v // 3)
    scene = ImageChops.multiply(scene, light.convert("RGB")).filter(ImageFilter.GaussianBlur(0.7))
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).point(lambda v: v // 24)
    return ImageChops.add(scene, grain.convert("RGB"), offset=-5).crop(cut)


def which(face):
    """The number of the card that a picture shows, if it is whole and upright. Else None."""
    image = Image.open(BytesIO(face)) if isinstance(face, bytes) else face
    image = image.convert("RGB").resize(CARD)
    patches = [(x, y, x + 6, y + 6) for x in (22, 98) for y in (38, 97)]
    seen = [ImageStat.Stat(image.crop(box)).mean for box in patches]
    for number in range(1, 13):
        if all(_same_hue(each, colour(number)) for each in seen):
            beside = [ImageStat.Stat(image.crop((x, 50, x + 2, 90))).mean for x in (6, 118)]
            return None if any(_same_hue(each, colour(number)) for each in beside) else number
    return None


def _same_hue(seen, wanted):
    (hue, saturation, _), (other, _, _) = (colorsys.rgb_to_hsv(*each) for each in (seen, wanted))
    return saturation > 0.65 and min(abs(hue - other), 1 - abs(hue - other)) < 0.022


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()
