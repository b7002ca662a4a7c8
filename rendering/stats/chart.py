"""A person's scores at one game over time, beside their opponents'."""

from collections.abc import Sequence

from games.core.plays import Play
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Point
from rendering.core.scene import Scene
from rendering.stats.drawing import chart_page, round_steps
from rendering.stats.words import LoggedPlay

MOST = 20
_PLOT = Box(92, 160, 592, 250)


class ScoresScene(Scene, frozen=True):
    title: str
    days: tuple[str, ...]
    plays: tuple[Play, ...]  # each has a score

    name = "stats"
    size = theme.WIDTH, 490

    def describe(self) -> str:
        told = [
            f"{day}: {play.verdict}, {play.score}"
            + ("." if play.rival is None else f" to {play.rival}.")
            for day, play in zip(self.days, self.plays, strict=True)
        ]
        return " ".join([f"A chart of your {self.title} scores, latest first.", *told[::-1]])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(_legend, self.title)
        marks = _marks([n for p in self.plays for n in (p.score, p.rival) if n is not None])

        def height(score: int) -> float:
            return _PLOT.bottom - _PLOT.height * (score - marks[0]) / (marks[-1] - marks[0])

        for mark in marks:
            canvas.rect(Box(_PLOT.x, round(height(mark)) - 1, _PLOT.width, 2), theme.SAND)
            canvas.text((_PLOT.x - 12, height(mark)), str(mark), theme.regular(26), align="right")
        xs = [column.centre[0] for column in _PLOT.columns(len(self.plays))]
        placed = list(zip(xs, self.plays, strict=True))
        rivals = [(x, height(play.rival)) for x, play in placed if play.rival is not None]
        own = [(x, height(play.score or 0)) for x, play in placed]
        canvas.line(rivals, theme.GREY, 3)
        for point in rivals:
            _rival(canvas, point)
        canvas.line(own, theme.NIGHT, 5)
        for point, play in zip(own, self.plays, strict=True):
            _own(canvas, point, won=play.verdict == "won")
        y, font = _PLOT.bottom + 36, theme.regular(26)
        canvas.text((_PLOT.x, y), self.days[0], font, theme.FADED)
        canvas.text((_PLOT.right, y), self.days[-1], font, theme.FADED, "right")
        canvas.text((_PLOT.centre[0], y), f"{len(own)} games", theme.bold(26), align="centre")


def scores_over_time(entries: Sequence[LoggedPlay]) -> ScoresScene | None:
    """The latest games that count and have a score. One alone makes no chart."""
    scored = [entry for entry in entries if entry.counts and entry.play.score is not None]
    # The scores of one definition say nothing about another's.
    scored = [entry for entry in scored if entry.box == scored[-1].box][-MOST:]
    if len(scored) < 2:
        return None
    days = tuple(f"{entry.finished.day} {entry.finished:%b %Y}" for entry in scored)
    return ScoresScene(
        scored[0].box or scored[0].title, days, tuple(entry.play for entry in scored)
    )


def _marks(scores: Sequence[int]) -> range:
    """Up to six round numbers that span the scores."""
    step = next(s for s in round_steps() if max(scores) // s - min(scores) // s < 5)
    return range(min(scores) // step * step, (max(scores) // step + 2) * step, step)


def _own(canvas: Canvas, at: Point, *, won: bool) -> None:
    if won:
        canvas.icon(at, 36, parts.star)
    else:
        canvas.disc(at, 11, theme.NIGHT)


def _rival(canvas: Canvas, at: Point) -> None:
    canvas.rect(Box.around(at, 18), theme.PAPER, theme.FADED, 3)


def _legend(canvas: Canvas, title: str) -> None:
    chart_page(canvas, f"Your scores in {title}")
    _own(canvas, (60, 116), won=True)
    _own(canvas, (250, 116), won=False)
    _rival(canvas, (510, 116))
    for x, label in ((86, "You won"), (272, "You didn't win"), (530, "Opponent")):
        canvas.text((x, 116), label, theme.bold(26))
