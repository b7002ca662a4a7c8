"""The five goods, and counts of their cubes."""

from collections.abc import Iterable
from typing import Literal, get_args

from games.core.errors import require

Good = Literal["ivory", "silk", "fruit", "jewels", "spices"]
GOODS: tuple[Good, ...] = get_args(Good)
INDEX: dict[Good, int] = {good: index for index, good in enumerate(GOODS)}
CUBES_PER_GOOD = 15

Cubes = tuple[int, ...]  # how many of each good, in the order of GOODS
Changes = tuple[tuple[int, int], ...]  # (index of a good, cubes gained or lost)

# A handful of cubes is spelt with a letter each, to fit in a button. Silk has the s.
LETTERS = "isfjp"


def tally(goods: Iterable[Good]) -> Cubes:
    listed = list(goods)
    return tuple(listed.count(good) for good in GOODS)


def spread(cubes: Cubes) -> list[Good]:
    return [good for good, count in zip(GOODS, cubes, strict=True) for _ in range(count)]


def spell(cubes: Cubes) -> str:
    return "".join(letter * count for letter, count in zip(LETTERS, cubes, strict=True))


def unspell(letters: str) -> Cubes:
    require(set(letters) <= set(LETTERS), f"The goods are {', '.join(GOODS)}.")
    return tuple(letters.count(letter) for letter in LETTERS)


def changed(cubes: Cubes, changes: Changes, sign: int = 1) -> Cubes:
    counts = list(cubes)
    for good, change in changes:
        counts[good] += sign * change
    return tuple(counts)
