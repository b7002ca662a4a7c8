"""The final score, by source."""

from games.silk_road.scoring import MAJORITY, winners
from games.silk_road.state import Score
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.table import TableRow, table, table_height
from rendering.core.text import fit
from rendering.core.words import counted, listed
from rendering.silk_road import words

_TOP = parts.BAND + 92


def ranked(scores: tuple[Score, ...]) -> list[int]:
    return sorted(range(len(scores)), key=lambda seat: -scores[seat].total)


def verdict(scores: tuple[Score, ...], names: words.Names) -> str:
    best = winners(scores)
    wins = "wins" if len(best) == 1 else "share the win"
    return f"{listed(names[seat] for seat in best)} {wins} with {scores[best[0]].total}"


def sources(score: Score) -> str:
    text = f"{score.silver} silver + {counted(sum(score.cubes), 'cube')}"
    if score.majorities:
        text += f" + {MAJORITY * len(score.majorities)} for most {listed(score.majorities)}"
    return text


class ScoreScene(Scene, frozen=True):
    names: tuple[str, ...]
    scores: tuple[Score, ...]

    name = "score"

    @property
    def size(self) -> Size:
        return theme.WIDTH, _TOP + table_height(self._rows()) + 66

    def describe(self) -> str:
        lines = (
            f"{self.names[seat]} {self.scores[seat].total}: {sources(self.scores[seat])}."
            for seat in ranked(self.scores)
        )
        return f"{verdict(self.scores, self.names)}. {' '.join(lines)}"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(parts.page, "The end of the road")
        canvas.icon((52, parts.BAND + 46), 56, parts.star)
        headline = Box(94, parts.BAND + 10, 606, 72)
        fit(canvas, headline, verdict(self.scores, self.names), theme.serif(40))
        rows = self._rows()
        box = Box(16, _TOP, theme.WIDTH - 32, table_height(rows))
        table(canvas, box, rows, 104)
        note = f"Most: {MAJORITY} for each good in which a player alone leads"
        canvas.text((24, box.bottom + 32), note, theme.regular(24), theme.FADED)

    def _rows(self) -> list[TableRow]:
        rows = [TableRow("", ("Silver", "Cubes", "Most", "Total"), "head")]
        for seat in ranked(self.scores):
            score = self.scores[seat]
            points = score.silver, sum(score.cubes), MAJORITY * len(score.majorities), score.total
            marked = (3,) if seat in winners(self.scores) else ()
            rows.append(TableRow(self.names[seat], tuple(map(str, points)), marked=marked))
        return rows
