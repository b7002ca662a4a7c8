"""The score against Li Mu, by source."""

from games.tianxia.li_mu.view import LiMuView
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import Row, table, table_height
from rendering.tianxia.solo_picture import prestige_words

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


def score_rows(view: LiMuView) -> list[Row]:
    starts = tuple("?" if tally.start is None else str(tally.start) for tally in view.prestige)
    rows = [Row("Prestige", ("You", "Li Mu"), "head"), Row("At the start", starts)]
    items = [dict(tally.items) for tally in view.prestige]
    for source, label in SOURCES.items():
        cells = tuple(str(side.get(source, "–")).replace("-", "−") for side in items)
        if any(source in side for side in items):
            rows.append(Row(label, cells))
    winner = (0 if view.ending.won else 1,) if view.ending else ()
    return [*rows, Row("Total", tuple(map(prestige_words, view.prestige)), "total", winner)]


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
        rows = score_rows(self.view)[1:]
        lines = (f"{row.label}: you {row.cells[0]}, Li Mu {row.cells[1]}." for row in rows)
        return f"{self.title}. {' '.join(lines)}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page, self.title)
        parts.band_note(canvas, f"Round {self.view.round} · {self.view.difficulty.title()}")
        rows = score_rows(self.view)
        table(canvas, Box(20, parts.BAND + 18, 680, table_height(rows)), rows, 160)
