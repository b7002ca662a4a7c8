"""A person's record at one game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from games.core.plays import Play, streaks
from rendering.core.words import capital, counted, small


@dataclass(frozen=True)
class Entry:
    """A line in a person's book of plays."""

    number: int
    game: str
    title: str
    difficulty: str
    finished: datetime  # in their own zone
    play: Play
    company: str
    challenge: int | None


def _tally(plays: Sequence[Play]) -> str:
    counts: Counter[str] = Counter(play.verdict for play in plays)
    words = {"won": "won", "lost": "lost", "drawn": "drawn", "played": "played for both sides"}
    return ", ".join(f"{counts[key]} {word}" for key, word in words.items() if key in counts)


def _bests(plays: Sequence[Play]) -> str:
    scores = [play.score for play in plays if play.score is not None]
    margins = [play.margin for play in plays if play.margin is not None]
    bests = (
        [f"Best score {max(scores)}", f"average {sum(scores) / len(scores):.0f}"] if scores else []
    )
    return " · ".join(bests + [f"best margin {max(margins):+}" for _ in margins[:1]])


def record(entries: Sequence[Entry]) -> str:
    plays = [entry.play for entry in entries]
    now, best = streaks(plays)
    lines = [f"### {entries[0].title} · {counted(len(plays), 'game')}"]
    if best:
        lines.append(f"Winning streak: **{now}** now, **{best}** at best")
    for level in dict.fromkeys(entry.difficulty for entry in entries):
        some = [entry.play for entry in entries if entry.difficulty == level]
        lines += [f"**{capital(level) or 'Results'}:** {_tally(some)}", small(_bests(some))]
    return "\n".join(filter(None, lines))
