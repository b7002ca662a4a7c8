"""The score against Li Mu, by source."""

from games.tianxia.li_mu.view import LiMuView
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import TableRow, fill_in, ruling, table_height
from rendering.tianxia.li_mu.picture import prestige_words

SOURCES = {
    "play": "Reported in play",
    "cards": "His cards",
    "palace": "Blue Palace track",
    "barges": "Workers off barges",
    "battles": "Battles",
    "raids": "His governors raided",
    "jade": "Jade figurines",
    "final": "Your final scoring",
    "corrections": "Corrections",
}


def score_rows(view: LiMuView) -> list[TableRow]:
    starts = tuple("?" if tally.start is None else str(tally.start) for tally in view.prestige)
    rows = [TableRow("Prestige", ("You", "Li Mu"), "head"), TableRow("At the start", starts)]
    items = [dict(tally.items) for tally in view.prestige]
    for source, label in SOURCES.items():
        cells = tuple(str(side.get(source, "–")).replace("-", "−") for side in items)
        rows.append(TableRow(label, cells))
    winner = (0 if view.ending.won else 1,) if view.ending else ()
    return [*rows, TableRow("Total", tuple(map(prestige_words, view.prestige)), "total", winner)]


def score_lines(view: LiMuView) -> list[str]:
    """The sheet in words, without the sources that gave nothing."""
    rows = (row for row in score_rows(view)[1:] if set(row.cells) != {"–"})
    return [f"{row.label}: you {row.cells[0]}, Li Mu {row.cells[1]}" for row in rows]


def _sheet(canvas: Canvas, box: Box, styles: tuple[str, ...]) -> None:
    parts.page(canvas, " ")
    ruling(canvas, box, styles)


class ScoreScene(Scene, frozen=True):
    view: LiMuView

    name = "score"

    @property
    def size(self) -> Size:
        return theme.WIDTH, parts.BAND + table_height(score_rows(self.view)) + 42

    @property
    def title(self) -> str:
        if ending := self.view.ending:
            return "You win" if ending.won else "Li Mu wins"
        return "The score"

    def describe(self) -> str:
        return f"{self.title}. {'. '.join(score_lines(self.view))}."

    def draw(self, canvas: Canvas) -> None:
        rows = score_rows(self.view)
        box = Box(20, parts.BAND + 18, 680, table_height(rows))
        canvas.backdrop(_sheet, box, tuple(row.style for row in rows))
        canvas.text((24, parts.BAND / 2), self.title, theme.serif(38), theme.PAPER)
        parts.band_note(canvas, f"Round {self.view.round} · {self.view.difficulty.title()}")
        fill_in(canvas, box, rows, 160)
