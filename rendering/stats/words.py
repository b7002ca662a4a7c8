"""A person's record at one game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from games.core.plays import Play, streaks
from rendering.core.words import capital, counted, small


@dataclass(frozen=True)
class LoggedPlay:
    """A finished game, as `/stats` lists it."""

    number: int
    game: str
    title: str
    difficulty: str
    finished: datetime  # in their own zone
    play: Play
    company: str
    challenge: int | None
    ranking: str = ""  # in that challenge: ranked, late, practice, unranked or struck

    @property
    def counts(self) -> bool:
        """A game against known cards, or one that was struck, sets no record."""
        return self.ranking not in ("practice", "unranked", "struck")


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


def record(logged: Sequence[LoggedPlay]) -> str:
    """Streaks, results and bests by difficulty, from a person's plays of one game."""
    counting = [each for each in logged if each.counts]
    now, best = streaks([each.play for each in counting])
    lines = [f"### {logged[0].title} · {counted(len(logged), 'game')}"]
    if best:
        lines.append(f"Winning streak: **{now}** now, **{best}** at best")
    for level in dict.fromkeys(each.difficulty for each in counting):
        some = [each.play for each in counting if each.difficulty == level]
        lines += [f"**{capital(level) or 'Results'}:** {_tally(some)}", small(_bests(some))]
    if rankings := Counter(each.ranking for each in logged if each.ranking):
        lines.append(f"**In challenges:** {', '.join(f'{n} {r}' for r, n in rankings.items())}")
    if len(counting) < len(logged):
        lines.append(small("Practice, unranked and struck games set no record."))
    return "\n".join(filter(None, lines))
