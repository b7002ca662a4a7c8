"""The land and sea under the map: a traveller's sketch of Asia, bent to fit the places."""

from rendering.core import theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import outline, smooth
from rendering.core.theme import mix

SHALLOWS = mix(theme.SEA, theme.PAPER, 0.4)
COAST = mix(theme.SEA, theme.NIGHT, 0.33)

_SEAS = (
    # From the Red Sea round Arabia, India and Siam to the Pacific.
    "120,800 200,720 150,680 90,600 70,540 96,540 130,610 200,668 290,690 400,640 440,570 "
    "400,548 350,548 300,506 330,496 400,512 470,520 530,530 548,580 570,660 630,716 690,660 "
    "712,590 756,536 780,560 800,610 822,590 812,550 850,560 876,520 868,490 892,440 912,380 "
    "890,320 935,290 950,200 900,170 880,120 930,40 1100,40 1100,900",
    "-60,320 40,330 70,310 100,350 150,385 160,430 110,452 50,436 -60,470",  # the Mediterranean
    "130,240 170,218 215,232 220,258 180,262 140,268",  # the Black Sea
)
_ISLANDS = (
    "780,620 830,610 900,640 935,690 880,696 820,668",
    "892,500 925,484 950,526 934,572 898,556",
)
_PEAKS = "490,414 522,404 666,426 698,436 290,108 320,116 620,238 652,246"
_DUNES = "262,560 320,576 40,640 80,672 330,400 470,108 690,104 410,232"
_WAVES = "480,590 500,670 750,610 410,680 40,390"


def terrain(canvas: Canvas) -> None:
    for sea in _SEAS:
        shore = smooth(outline(sea), closed=True)
        canvas.polygon(shore, outline=theme.SAND, width=14)
        canvas.polygon(shore, theme.SEA, COAST, 2)
    for island in _ISLANDS:
        shore = smooth(outline(island), closed=True)
        canvas.polygon(shore, outline=SHALLOWS, width=12)
        canvas.polygon(shore, theme.PARCHMENT, COAST, 2)
    for art, spots in ((_peak, _PEAKS), (_dune, _DUNES), (_wave, _WAVES)):
        for spot in outline(spots):
            canvas.icon(spot, 48, art)


def _peak(canvas: Canvas) -> None:
    canvas.polygon(outline("2,80 48,16 98,80"), theme.SAND)
    canvas.polygon(outline("48,16 98,80 60,80 44,52"), theme.RULE)
    canvas.line(outline("2,80 48,16 98,80"), theme.RULE, 4)


def _dune(canvas: Canvas) -> None:
    for ridge in ("0,56 32,30 64,56", "44,70 72,48 100,70"):
        canvas.line(smooth(outline(ridge)), theme.SAND, 6)


def _wave(canvas: Canvas) -> None:
    for y in (40, 62):
        crest = [(x, y + (8 if x % 40 else -8)) for x in range(0, 101, 20)]
        canvas.line(smooth(crest), SHALLOWS, 5)
