"""Places in a challenge, and points in a season."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import inf

from bot.store.attempts import Attempt
from rendering.challenges.boards import Board, Placing, Standing
from rendering.challenges.names import Name

POINTS = (10, 8, 6, 5, 4, 3, 2)  # by place; every later one has 1


def places(marks: Sequence[float]) -> list[tuple[int, bool]]:
    """For marks in falling order, each one's place and whether it is shared: 1, 2, 2, 4."""
    holders, first = Counter(marks), dict[float, int]()
    return [(first.setdefault(mark, n), holders[mark] > 1) for n, mark in enumerate(marks, 1)]


def _mark(attempt: Attempt) -> float:
    return -inf if attempt.margin is None else attempt.margin


def board(firsts: Sequence[Attempt], *, closed: bool) -> Board:
    scored = sorted((a for a in firsts if a.finished_at is not None), key=_mark, reverse=True)
    standing = [attempt for attempt in scored if attempt.struck is None]
    rows: list[tuple[Attempt, tuple[int | None, bool]]] = [
        *zip(standing, places([_mark(attempt) for attempt in standing]), strict=True),
        *((attempt, (None, False)) for attempt in scored if attempt.struck is not None),
    ]
    placings = tuple(
        Placing(
            user_id=attempt.user_id,
            name=Name(attempt.name, attempt.handle),
            place=place,
            shared=shared,
            margin=attempt.margin,
            score=attempt.score if closed else None,
            undos=attempt.undos,
            corrections=attempt.corrections,
            struck=attempt.struck,
        )
        for attempt, (place, shared) in rows
    )
    return Board(placings=placings, unfinished=len(firsts) - len(scored))


def points(place: int) -> int:
    return POINTS[place - 1] if place <= len(POINTS) else 1


def standings(boards: Iterable[Board]) -> tuple[Standing, ...]:
    """From a season's boards, oldest first, so that each person has their latest name."""
    taken, names = defaultdict[int, list[int]](list), dict[int, Name]()
    for placing in (placing for each in boards for placing in each.placings):
        if placing.place is not None:
            taken[placing.user_id].append(placing.place)
            names[placing.user_id] = placing.name
    totals = Counter({user: sum(map(points, theirs)) for user, theirs in taken.items()})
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
