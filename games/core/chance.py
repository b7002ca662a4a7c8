"""Chance as a hash of the seed, a stream's name and a counter.

Nothing is consumed, so undo never re-rolls, and one stream can't disturb another.
Recorded games depend on every bit of this: a change here is a new rules version for all games.
"""

from collections.abc import Iterable
from hashlib import blake2b
from itertools import count
from typing import TypeVar

T = TypeVar("T")

# The largest integer that Discord accepts in a command, so any seed can be typed back in.
MAX_SEED = 2**53 - 1


def below(limit: int, seed: int, stream: str, counter: int = 0) -> int:
    """A number from 0 to `limit - 1`. With 128 bits, the modulo's bias can't be measured."""
    digest = blake2b(f"{seed}|{stream}|{counter}".encode(), digest_size=16).digest()
    return int.from_bytes(digest, "big") % limit


def roll(seed: int, stream: str, counter: int = 0) -> int:
    """A six-sided die."""
    return 1 + below(6, seed, stream, counter)


def shuffled(items: Iterable[T], seed: int, stream: str) -> tuple[T, ...]:
    """The items in a random order, which depends on the order that they came in."""
    pile = list(items)
    for top in range(len(pile) - 1, 0, -1):
        other = below(top + 1, seed, stream, top)
        pile[top], pile[other] = pile[other], pile[top]
    return tuple(pile)


class Stream:
    """Numbers one after another, for a scripted player. Rules keep their counters in the state."""

    def __init__(self, seed: int, name: str, first: int = 1) -> None:
        self._seed, self._name, self._counter = seed, name, count(first)

    def below(self, limit: int) -> int:
        """The next number, from 0 to `limit - 1`."""
        return below(limit, self._seed, self._name, next(self._counter))
