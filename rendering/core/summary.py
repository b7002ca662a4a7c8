"""A finished game in one picture, to share."""

from datetime import date

from babel.dates import format_date
from msgspec.structs import replace

from games.core.score import ScoreSheet, SideScore
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.score_sheet import as_drawn
from rendering.core.text import fit
from rendering.core.words import LOCALE, capital

_TOP, _SIDE = 190, 116


def _total(side: SideScore) -> str:
    """A game can end without it, as when two people name only the winner."""
    return "?" if side.total is None else str(side.total)


def _sources(side: SideScore) -> str:
    lines = sorted((line for line in side.lines if line.points), key=lambda x: -(x.points or 0))
    return ", ".join(f"{line.label} {line.points}" for line in lines[:3])


def _ranked(sheet: ScoreSheet) -> list[SideScore]:
    return sorted(sheet.sides, key=lambda side: (not side.won, -(side.total or 0)))


def _verdict(sheet: ScoreSheet) -> str:
    winners = [side.name for side in sheet.sides if side.won]
    if len(winners) != 1:
        return sheet.title
    return "You win" if winners == ["You"] else f"{winners[0]} wins"


class SummaryScene(Scene, frozen=True):
    """The game, the verdict, and a bar for each side's total with its largest sources."""

    game: str
    difficulty: str
    day: date
    player: str  # in place of "You"
    sheet: ScoreSheet

    name = "summary"

    @property
    def size(self) -> Size:
        return theme.WIDTH, _TOP + _SIDE * len(self.sheet.sides) + 56

    @property
    def _named(self) -> ScoreSheet:
        sides = (replace(s, name=self.player) if s.name == "You" else s for s in self.sheet.sides)
        return replace(self.sheet, sides=tuple(sides))

    @property
    def _occasion(self) -> str:
        day = format_date(self.day, "long", LOCALE)
        return " · ".join(filter(None, (capital(self.difficulty), day)))

    def describe(self) -> str:
        sides = (f"{side.name} {_total(side)}: {_sources(side)}." for side in _ranked(self._named))
        return " ".join([f"{self.game}. {_verdict(self._named)}. {self._occasion}.", *sides])

    def draw(self, canvas: Canvas) -> None:
        sheet = as_drawn(self._named)
        canvas.backdrop(parts.page, self.game)
        fit(canvas, Box(24, 80, 672, 60), _verdict(sheet), theme.serif(50), align="centre")
        fit(canvas, Box(24, 140, 672, 36), self._occasion, theme.regular(26), theme.FADED, "centre")
        best = max(1, *(side.total or 0 for side in self.sheet.sides))
        for place, side in enumerate(_ranked(sheet)):
            box = Box(20, _TOP + place * _SIDE, 680, _SIDE - 12)
            parts.panel(canvas, box)
            bar = Box(box.x + 12, box.y + 10, max(16, 540 * (side.total or 0) // best), 46)
            canvas.rect(bar, theme.GLOW if side.won else theme.SAND, radius=8)
            if side.won:
                canvas.icon((bar.x + 26, bar.centre[1]), 36, parts.star)
            fit(canvas, Box(bar.x + 12 + 40 * side.won, bar.y, 480, 46), side.name, theme.bold(30))
            total = Box(box.right - 120, box.y + 6, 106, 54)
            fit(canvas, total, _total(side), theme.heavy(46), align="right")
            fit(canvas, Box(box.x + 20, box.y + 60, 644, 38), _sources(side), theme.regular(24))
        footer = Box(24, self.size[1] - 52, 672, 36)
        fit(canvas, footer, "Played with Caravanserai", theme.regular(24), theme.FADED, "centre")
