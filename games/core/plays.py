"""A finished game from one person's side, and what a run of them adds up to."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from games.core.game import Result, Value

# Somebody who reported for every side has neither won nor lost.
Verdict = Literal["won", "lost", "drawn", "played"]


class Play(Value, frozen=True):
    """A result from one seat."""

    verdict: Verdict
    score: int | None = None
    rival: int | None = None  # the automa's score, or the best of the other seats'

    @property
    def margin(self) -> int | None:
        return None if self.score is None or self.rival is None else self.score - self.rival


def play_of(result: Result, seat: int | None) -> Play:
    """`seat` is None for somebody who held several."""
    if seat is None:
        return Play("played")
    verdict: Verdict = "won" if seat in result.winners else "drawn" if result.draw else "lost"
    if not result.scores:
        return Play(verdict)
    others = [score for other, score in enumerate(result.scores) if other != seat]
    return Play(verdict, result.scores[seat], max(others, default=result.opponent))


def streaks(plays: Sequence[Play]) -> tuple[int, int]:
    """Wins in a row: now, and at best. A draw ends a run."""
    return runs(play.verdict == "won" for play in plays if play.verdict != "played")


def runs(successes: Iterable[bool]) -> tuple[int, int]:
    """Successes in a row: now, and at best."""
    lengths = [sum(run) for _, run in groupby(successes)] or [0]
    return lengths[-1], max(lengths)
