"""The Grand Vizier's payments, and the score at the end of the road."""

from collections.abc import Sequence

from games.silk_road.goods import GOODS, Good
from games.silk_road.state import Hand, Score

MAJORITY = 2
VIZIER_FIRST, VIZIER_SECOND = 5, 3


def vizier_pays(shown: Sequence[int]) -> tuple[int, ...]:
    places = sorted(set(shown) - {0}, reverse=True)
    prizes = dict(zip(places, (VIZIER_FIRST, VIZIER_SECOND), strict=False))
    return tuple(prizes.get(count, 0) for count in shown)


def vizier_goods(summoned: Sequence[Good], printed: bool) -> tuple[Good, ...]:
    if printed or len(summoned) >= len(GOODS):
        return GOODS
    return tuple(good for good in GOODS if good not in summoned)


def sole_leader(counts: Sequence[int]) -> int | None:
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def scores(hands: Sequence[Hand]) -> tuple[Score, ...]:
    leaders = [sole_leader(counts) for counts in zip(*(hand.cubes for hand in hands), strict=True)]

    def score(seat: int, hand: Hand) -> Score:
        led = tuple(good for good, leader in zip(GOODS, leaders, strict=True) if leader == seat)
        total = hand.silver + sum(hand.cubes) + MAJORITY * len(led)
        return Score(hand.silver, hand.cubes, led, total)

    return tuple(score(seat, hand) for seat, hand in enumerate(hands))


def winners(final: Sequence[Score]) -> tuple[int, ...]:
    best = max(score.total for score in final)
    return tuple(seat for seat, score in enumerate(final) if score.total == best)
