"""A person's record at one game, and in challenges."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from games.core.design import MEDALS
from games.core.plays import Play, streaks
from rendering.core.words import (
    capital,
    clipped,
    counted,
    escape,
    first_few,
    listed,
    ordinal,
    small,
)

NO_RECORD = ("practice", "unranked", "unconfirmed", "struck")
MOST_NAMED = 8


class LoggedPlayer(NamedTuple):
    """One side of a finished game."""

    name: str
    score: int | None
    won: bool
    is_own: bool
    is_bot: bool


@dataclass(frozen=True)
class LoggedPlay:
    """A finished game, as `/stats` lists it."""

    number: int | None  # None for a game that the bot doesn't run
    game: str
    title: str
    difficulty: str
    finished: datetime  # in their own zone
    play: Play
    company: str
    challenge: int | None
    ranking: str = ""  # there: ranked, conceded, late, or one of `NO_RECORD`
    is_copy: bool = False  # an import, which counts for nothing
    box: str = ""  # the published game's name
    bgg: int | None = None
    players: tuple[LoggedPlayer, ...] = ()
    numbers: str = ""  # those besides the score that its host asked for: "turns 7, fear 10"
    lowest_wins: bool = False

    @property
    def counts(self) -> bool:
        """Whether it can set a record."""
        return not self.is_copy and self.ranking not in NO_RECORD

    @property
    def occasion(self) -> str:
        """Its challenge, if it has one."""
        return f"Challenge {self.challenge}, {self.ranking}" if self.challenge else ""


class ChallengeRecord(NamedTuple):
    """A person's record in closed challenges."""

    places: Sequence[int]
    goals: Mapping[str, int]  # by medal
    streak: int  # challenges in a row with a place
    best_streak: int


def in_challenges(record: ChallengeRecord) -> str:
    """Empty for somebody who has never had a place."""
    if not record.places:
        return ""
    medals = MEDALS[::-1]
    podium = [
        f"{record.places.count(n)} {m}" for n, m in enumerate(medals, 1) if n in record.places
    ]
    goals = [f"{record.goals[medal]} {medal}" for medal in medals if medal in record.goals]
    lines = [
        f"### Challenges · {counted(len(record.places), 'result')}",
        f"Best place: **{ordinal(min(record.places))}**",
        f"Challenges in a row: **{record.streak}** now, **{record.best_streak}** at best",
        f"Podium medals: {', '.join(podium)}" if podium else "",
        f"Goal medals: {', '.join(goals)}" if goals else "",
    ]
    return "\n".join(filter(None, lines))


def other_games(logged: Sequence[LoggedPlay]) -> str:
    """Results in games that the bot doesn't run. Hosts rank them as they like, so no bests."""
    if not logged:
        return ""
    games = Counter(each.title for each in reversed(logged))
    names = [escape(clipped(name, 40)) + f" ({n})" * (n > 1) for name, n in games.items()]
    heading = f"### Games that the bot doesn't run · {counted(len(logged), 'result')}"
    return f"{heading}\n{listed(first_few(names, MOST_NAMED))}"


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
        lines += [f"**{capital(escape(level)) or 'Results'}:** {_tally(some)}", small(_bests(some))]
    if rankings := Counter(each.ranking for each in logged if each.ranking):
        lines.append(f"**In challenges:** {', '.join(f'{n} {r}' for r, n in rankings.items())}")
    if len(counting) < len(logged):
        lines.append(small("Practice, unranked, unconfirmed and struck games set no record."))
    return "\n".join(filter(None, lines))
