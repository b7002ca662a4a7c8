"""Places in a challenge, and points in a season."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from bot.store.attempts import Attempt
from games.core.design import MARGIN, Design
from rendering.challenges.names import PlayerName, told_apart
from rendering.challenges.views import Change, Leaderboard, Placing, Standing

POINTS = {1: 10, 2: 8, 3: 6, 4: 5, 5: 4, 6: 3, 7: 2}  # by place; every later one has 1


def places(marks: Sequence[Hashable]) -> list[tuple[int, bool]]:
    """For marks from best to worst, each one's place and whether it is shared: 1, 2, 2, 4."""
    holders, first = Counter(marks), dict[Hashable, int]()
    return [(first.setdefault(mark, n), holders[mark] > 1) for n, mark in enumerate(marks, 1)]


def _mark(attempt: Attempt, design: Design) -> tuple[int, ...]:
    """Higher is better: what ranks, a win on an equal margin, the tie-break, and fewer undos."""
    values = attempt.values
    first, *tie_break = (values.get(m.name, 0) * (-1 if m.lowest else 1) for m in design.measures)
    if design.plain_ties:
        return (first,)
    return (first, attempt.won and design.ranks.name == MARGIN, *tie_break, -attempt.undos)


def _exclusion(attempt: Attempt, design: Design) -> str | None:
    """Why an attempt that is over has no place."""
    reasons = {
        "unranked": attempt.unranked,
        "struck": attempt.struck is not None,
        "conceded": attempt.finished_at is None,
        "out": attempt.margin is None,
        "unconfirmed": not attempt.confirmed,
        "missed": design.missed(attempt.values) is not None,
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def board(
    firsts: Sequence[Attempt], design: Design, changes: Mapping[int, Sequence[Change]]
) -> Leaderboard:
    """Rank first attempts. `changes` are the amendments, by whose result they are to."""
    over = [each for each in firsts if each.is_over]
    standing = [each for each in over if not _exclusion(each, design)]
    standing.sort(key=lambda each: _mark(each, design), reverse=True)
    excluded = [each for each in over if _exclusion(each, design)]
    ranks = places([_mark(each, design) for each in standing]) + [(None, False)] * len(excluded)
    names = told_apart({each.user_id: PlayerName(each.name, each.handle) for each in over})
    placings = tuple(
        Placing(
            user_id=attempt.user_id,
            name=names[attempt.user_id],
            place=place,
            shared=shared,
            exclusion=_exclusion(attempt, design),
            values=attempt.values,
            corrections=attempt.corrections,
            struck=attempt.struck,
            changes=tuple(changes.get(attempt.user_id, ())),
            has_proof=attempt.has_proof,
        )
        for attempt, (place, shared) in zip(standing + excluded, ranks, strict=True)
    )
    playing = sum(each.is_playing for each in firsts)
    return Leaderboard(placings, playing, abandoned=len(firsts) - len(over) - playing)


def standings(boards: Iterable[Leaderboard]) -> tuple[Standing, ...]:
    """From a season's boards, oldest first, so that each person has their latest name."""
    taken, names = defaultdict[int, list[int]](list), dict[int, PlayerName]()
    for placing in (placing for each in boards for placing in each.placings):
        if placing.place is not None:
            taken[placing.user_id].append(placing.place)
            names[placing.user_id] = placing.name
    totals = Counter({user: sum(POINTS.get(n, 1) for n in its) for user, its in taken.items()})
    order, names = totals.most_common(), told_apart(names)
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
