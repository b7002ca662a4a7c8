"""Places in a challenge, and points in a season."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import inf

from bot.store.attempts import Attempt
from rendering.challenges.names import PlayerName
from rendering.challenges.views import Leaderboard, Placing, Standing

POINTS = {1: 10, 2: 8, 3: 6, 4: 5, 5: 4, 6: 3, 7: 2}  # by place; every later one has 1


def places(marks: Sequence[float]) -> list[tuple[int, bool]]:
    """For marks in falling order, each one's place and whether it is shared: 1, 2, 2, 4."""
    holders, first = Counter(marks), dict[float, int]()
    return [(first.setdefault(mark, n), holders[mark] > 1) for n, mark in enumerate(marks, 1)]


def _mark(attempt: Attempt) -> float:
    return -inf if attempt.margin is None else attempt.margin


def board(firsts: Sequence[Attempt], *, closed: bool) -> Leaderboard:
    """Rank first attempts. Scores are left out until the challenge has `closed`."""
    scored = sorted((a for a in firsts if a.finished_at is not None), key=_mark, reverse=True)
    standing = [attempt for attempt in scored if attempt.struck is None]
    unplaced = [attempt for attempt in firsts if attempt.unranked or attempt.struck is not None]
    ranks = places([_mark(attempt) for attempt in standing]) + [(None, False)] * len(unplaced)
    placings = tuple(
        Placing(
            user_id=attempt.user_id,
            name=PlayerName(attempt.name, attempt.handle),
            place=place,
            shared=shared,
            margin=attempt.margin,
            score=attempt.score if closed else None,
            undos=attempt.undos,
            corrections=attempt.corrections,
            struck=attempt.struck,
        )
        for attempt, (place, shared) in zip(standing + unplaced, ranks, strict=True)
    )
    return Leaderboard(placings=placings, unfinished=len(firsts) - len(placings))


def standings(boards: Iterable[Leaderboard]) -> tuple[Standing, ...]:
    """From a season's boards, oldest first, so that each person has their latest name."""
    taken, names = defaultdict[int, list[int]](list), dict[int, PlayerName]()
    for placing in (placing for each in boards for placing in each.placings):
        if placing.place is not None:
            taken[placing.user_id].append(placing.place)
            names[placing.user_id] = placing.name
    totals = Counter({user: sum(POINTS.get(n, 1) for n in its) for user, its in taken.items()})
    order = totals.most_common()
    return tuple(
        Standing(
            user_id=user,
            name=names[user],
            place=place,
            shared=shared,
            points=total,
            played=len(taken[user]),
            firsts=taken[user].count(1),
        )
        for (user, total), (place, shared) in zip(order, places([t for _, t in order]), strict=True)
    )
