"""The goods, actions and pieces of Marco Polo, each on the icon grid of 100 by 100."""

from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, outline, polar, smooth
from rendering.core.parts import blob
from rendering.core.theme import INK, PAPER, Colour, ink_on, mix


def pepper(canvas: Canvas) -> None:
    corns = outline("50,15 39,20 61,20 28,29 50,26 72,29 39,32 61,32 50,37")
    for corn in corns:
        canvas.disc(corn, 7.5, theme.FADED, INK, 3)
    blob(canvas, "24,42 8,70 10,96 50,97 90,96 92,70 76,42", theme.GREEN)
    canvas.rect(Box(14, 33, 72, 17), mix(theme.GREEN, PAPER, 0.5), INK, 3, 8)
    for stitch in ("28,60 23,72 24,84", "72,60 77,72 76,84"):
        canvas.line(smooth(outline(stitch)), mix(theme.GREEN, INK, 0.5), 3)
    for corn in outline("60,91 74,93 88,91"):
        canvas.disc(corn, 7, theme.FADED, INK, 3)


def silk(canvas: Canvas) -> None:
    sheen = mix(theme.PURPLE, PAPER, 0.5)
    blob(canvas, "20,30 20,30 22,58 6,90 6,90 28,80 50,98 72,84 72,84 88,56 84,30 84,30", sheen)
    for fold in ("42,44 42,62 33,79", "64,44 65,64 56,84"):
        canvas.line(smooth(outline(fold)), theme.PURPLE, 4)
    canvas.rect(Box(8, 10, 80, 34), theme.PURPLE, INK, 3, 14)
    canvas.line(outline("22,20 66,20"), sheen, 4)
    canvas.ellipse(Box(72, 10, 24, 34), sheen, INK, 3)
    canvas.ellipse(Box(80, 20, 9, 14), INK)


def gold(canvas: Canvas) -> None:
    for x, y in ((2, 54), (50, 54), (26, 22)):
        bar = [(x, y + 34), (x + 6, y + 9), (x + 12, y), (x + 36, y), (x + 42, y + 9)]
        canvas.polygon([*bar, (x + 48, y + 34)], theme.GOLD)
        canvas.polygon(bar[1:], theme.GLOW, INK, 2)
        canvas.polygon([*bar, (x + 48, y + 34)], outline=INK, width=3)
        canvas.line([(x + 12, y + 17), (x + 10, y + 27)], theme.GLOW, 3)
    for x, y in ((13, 26), (87, 18)):
        rays = [polar((x, y), 3.5 if n % 2 else 12, 45 * n) for n in range(8)]
        canvas.polygon(rays, theme.BROWN)


def khan(canvas: Canvas) -> None:
    """The Khan's crown."""
    canvas.ellipse(Box(20, 18, 60, 72), theme.CRIMSON, INK, 3)
    canvas.disc((50, 12), 7, theme.GOLD, INK, 3)
    points = "14,80 4,34 30,56 50,30 70,56 96,34 86,80"
    canvas.polygon(outline(points), theme.GOLD, INK, 3)
    canvas.rect(Box(10, 76, 80, 20), theme.GLOW, INK, 3, 8)
    canvas.polygon(outline("50,48 58,60 50,71 42,60"), theme.TEAL, INK, 2.5)
    for x in (28, 50, 72):
        canvas.disc((x, 86), 4.5, theme.CRIMSON)


def contract(canvas: Canvas) -> None:
    canvas.rect(Box(18, 12, 64, 74), PAPER, INK, 3)
    for y in (4, 78):
        canvas.rect(Box(10, y, 80, 16), theme.SAND, INK, 3, 8)
    for y, right in ((33, 70), (45, 70), (57, 48)):
        canvas.line([(30, y), (right, y)], theme.FADED, 4)
    canvas.disc((70, 70), 15, theme.CRIMSON, INK, 3)
    canvas.disc((70, 70), 7, outline=theme.GLOW, width=2)


def compass(canvas: Canvas) -> None:
    middle = (50, 50)
    canvas.disc(middle, 40, theme.TEAL, INK, 3)
    canvas.disc(middle, 30, PAPER, INK, 2)
    for degrees in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(middle, 31 if degrees % 90 else 50, degrees)
        dark = theme.CRIMSON if degrees == 270 else INK
        for side, fill in ((-45, dark), (45, theme.GLOW)):
            canvas.polygon([middle, polar(middle, 12, degrees + side), tip], fill, INK, 1.5)


def post(canvas: Canvas, colour: Colour) -> None:
    """The automa's trading post: a gabled house with its initial."""
    house = outline("50,4 96,44 85,44 85,94 15,94 15,44 4,44")
    canvas.polygon(house, outline=PAPER, width=16)
    canvas.polygon(house, colour, INK, 6)
    canvas.text((50, 61), "A", theme.heavy(60), ink_on(colour), "centre")


def your_post(canvas: Canvas) -> None:
    """The player's trading post. We don't know their colour, so it is a white tent."""
    tent = outline("50,22 94,92 6,92")
    canvas.polygon(tent, outline=PAPER, width=16)
    canvas.polygon(outline("50,0 80,10 50,22"), INK, INK, 4)
    canvas.polygon(tent, theme.WHITE, INK, 7)
    canvas.polygon(outline("50,54 65,92 35,92"), INK)


def figure(canvas: Canvas, colour: Colour) -> None:
    half = outline("61,4 66,18 62,31 84,36 97,47 91,57 70,54 76,72 88,94 86,97 62,97 58,94 52,76")
    body = smooth([*half, *((100 - x, y) for x, y in reversed(half))], closed=True, passes=2)
    canvas.polygon(body, outline=PAPER, width=15)
    canvas.polygon(body, colour, INK, 5)


def city(canvas: Canvas) -> None:
    for x in (8, 76):
        canvas.rect(Box(x, 38, 16, 62), theme.SAND, INK, 3)
        canvas.polygon([(x - 1, 39), (x + 8, 18), (x + 17, 39)], theme.BROWN, INK, 3)
    blob(canvas, "32,62 22,42 42,28 50,12 50,12 58,28 78,42 68,62", theme.TEAL)
    canvas.rect(Box(22, 58, 56, 42), PAPER, INK, 3)
    canvas.rect(Box(41, 70, 18, 30), theme.FADED, radius=8)


def town(canvas: Canvas) -> None:
    canvas.rect(Box(46, 46, 34, 54), theme.SAND, INK, 3)
    canvas.ellipse(Box(23, 48, 30, 32), theme.BROWN, INK, 3)
    canvas.rect(Box(18, 64, 40, 36), PAPER, INK, 3)
    canvas.rect(Box(32, 76, 12, 24), theme.FADED, radius=5)
    canvas.rect(Box(64, 56, 8, 12), theme.FADED, radius=3)


def campanile(canvas: Canvas) -> None:
    canvas.ellipse(Box(42, 42, 42, 44), theme.SEA, INK, 3)
    canvas.rect(Box(34, 66, 56, 34), PAPER, INK, 3)
    canvas.rect(Box(54, 76, 16, 24), theme.FADED, radius=7)
    canvas.rect(Box(14, 32, 24, 68), theme.ORANGE, INK, 3)
    canvas.rect(Box(11, 28, 30, 14), PAPER, INK, 3)
    canvas.polygon(outline("14,28 26,2 38,28"), theme.TEAL, INK, 3)


def pagoda(canvas: Canvas) -> None:
    for y, reach in ((38, 34), (66, 46)):
        canvas.rect(Box(62 - reach, y - 4, 2 * reach - 24, 38), PAPER, INK, 3)
        roof = [(-1, -12), (-0.6, -12), (-0.3, -24), (0.3, -24), (0.6, -12), (1, -12), (0.8, 1)]
        points = [(50 + reach * x, y + down) for x, down in (*roof, (-0.8, 1))]
        canvas.polygon(points, theme.CRIMSON, INK, 3)
    canvas.disc((50, 9), 6, theme.GOLD, INK, 3)
    canvas.rect(Box(42, 76, 16, 24), theme.FADED, radius=5)


def oasis(canvas: Canvas) -> None:
    canvas.disc((50, 50), 48, PAPER, theme.FADED, 6)
    canvas.line(smooth(outline("46,80 54,60 50,40")), theme.BROWN, 9)
    for frond in ("34,32 22,50", "40,20 26,26", "58,18 72,24", "68,32 78,50"):
        canvas.line(smooth([(50, 40), *outline(frond)]), theme.GREEN, 9)
