"""Goods and tiles, each on the icon grid of 100 by 100. Every good has a shape of its own."""

from games.silk_road.pack import Region, Tile
from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, outline, smooth
from rendering.core.parts import blob
from rendering.core.theme import INK, PAPER, mix

REGIONS = {"east": theme.ORANGE, "west": theme.PURPLE}


def _ivory(canvas: Canvas) -> None:
    blob(canvas, "4,58 4,58 40,62 68,46 86,2 86,2 98,48 62,94 6,94 6,94", theme.WHITE, 6)
    canvas.line([(22, 62), (24, 90)], INK, 5)


def _silk(canvas: Canvas) -> None:
    blob(
        canvas, "8,12 8,12 30,24 66,2 92,14 92,14 92,86 92,86 66,74 30,98 8,86 8,86", theme.BLUE, 5
    )
    for y in (38, 62):
        canvas.line(smooth([(18, y), (34, y + 8), (64, y - 10), (82, y - 2)]), PAPER, 5)


def _fruit(canvas: Canvas) -> None:
    canvas.disc((50, 59), 39, theme.BROWN, INK, 5)
    canvas.line([(50, 30), (44, 6)], INK, 8)
    blob(canvas, "50,20 50,20 60,0 88,4 88,4 76,26", theme.GREEN, 4)
    canvas.line(smooth(outline("32,44 24,58 30,74")), theme.SAND, 5)


def _jewels(canvas: Canvas) -> None:
    canvas.polygon(outline("24,12 76,12 97,40 50,94 3,40"), theme.YELLOW, INK, 6)
    for facet in ("3,40 97,40", "40,12 31,40 50,94 69,40 60,12"):
        canvas.line(outline(facet), INK, 3)


def _spices(canvas: Canvas) -> None:
    canvas.polygon(outline("50,5 97,90 3,90"), theme.RED, INK, 6)
    for grain in outline("50,44 36,72 63,72"):
        canvas.disc(grain, 5.5, PAPER)


def _silver(canvas: Canvas) -> None:
    canvas.disc((50, 50), 47, mix(theme.GREY, PAPER, 0.5), INK, 5)
    canvas.disc((50, 50), 35, outline=theme.FADED, width=3)
    canvas.rect(Box(38, 38, 24, 24), PAPER, INK, 5)


def _arrow(canvas: Canvas, y: float, start: float, end: float) -> None:
    back = end - 26 * (1 if end > start else -1)
    canvas.line([(start, y), (back, y)], INK, 12)
    canvas.polygon([(end, y), (back, y - 19), (back, y + 19)], INK)


def _swap(canvas: Canvas) -> None:
    _arrow(canvas, 28, 12, 96)
    _arrow(canvas, 72, 88, 4)


def _thief(canvas: Canvas) -> None:
    blob(canvas, "0,22 0,22 50,34 100,22 100,22 98,76 66,82 50,58 34,82 2,76", theme.BLACK)
    for eye in ("15,44 42,50 30,64 19,60", "85,44 58,50 70,64 81,60"):
        canvas.polygon(outline(eye), PAPER)


def _vizier(canvas: Canvas) -> None:
    blob(canvas, "18,92 18,92 0,58 20,24 50,18 80,24 100,58 82,92 82,92 50,80", theme.TEAL, 5)
    for fold in ("14,54 34,58 50,72", "86,54 66,58 50,72"):
        canvas.line(smooth(outline(fold)), PAPER, 4)
    blob(canvas, "50,56 38,26 58,0 58,0 64,30", PAPER, 4)
    canvas.disc((50, 58), 13, theme.GOLD, INK, 4)


def _crook(canvas: Canvas) -> None:
    staff = smooth(outline("62,94 62,40 70,14 46,4 24,16 28,42"))
    canvas.line(staff, INK, 20)
    canvas.line(staff, theme.GOLD, 10)


def _barterer(canvas: Canvas) -> None:
    for corner in (4, 32):
        canvas.rect(Box(corner, corner, 64, 64), theme.SEA, INK, 6, 10)
    canvas.text((64, 64), "2", theme.heavy(54), INK, "centre")


_GOODS = _ivory, _silk, _fruit, _jewels, _spices
_KINDS = _swap, _thief, _vizier, _crook, _barterer
_SYMBOLS = {draw.__name__.removeprefix("_"): draw for draw in (_silver, *_GOODS, *_KINDS)}


def symbol(canvas: Canvas, name: str) -> None:
    """Silver, a good, or a kind of tile that shows no good."""
    _SYMBOLS[name](canvas)


def face(canvas: Canvas, box: Box, tile: Tile) -> None:
    """What a tile shows. A trade's good points to the two that it gives: across, or down."""
    x, y, side = *box.centre, min(box.width, box.height)
    if tile.good and tile.gives and box.width > 1.5 * box.height:
        size = round(min(side * 0.9, box.width / 3.3))
        spots = box.x + size / 2, box.right - size * 1.5, box.right - size / 2
        for across, good in zip(spots, (tile.good, *tile.gives), strict=True):
            canvas.icon((across, y), size, symbol, good)
        tip = box.x + size * 1.3
        canvas.polygon([(tip, y), (tip - 8, y - 8), (tip - 8, y + 8)], INK)
    elif tile.good and tile.gives:
        size, reach = round(side * 0.48), side * 0.25
        canvas.icon((x, y - reach), size, symbol, tile.good)
        for across, good in zip((-reach, reach), tile.gives, strict=True):
            canvas.icon((x + across, y + reach), size, symbol, good)
            edge = x + across * 1.55
            canvas.polygon([(edge, y - 4), (edge - 9, y - 18), (edge + 9, y - 18)], INK)
    else:
        canvas.icon((x, y), round(side * 0.9), symbol, tile.good or tile.kind)


def small_tile(canvas: Canvas, tile: Tile, region: Region) -> None:
    """For `stamp`. Buy is only in the east and Sell in the west, so a lone good says enough."""
    colour = REGIONS[region]
    canvas.rect(canvas.box, mix(colour, PAPER, 0.75), colour if tile.gives else None, 2, 8)
    face(canvas, canvas.box.inset(2 if tile.gives else 0), tile)
