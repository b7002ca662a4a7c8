"""BM25 over small collections in memory: rules entries, their lines, a rulebook's passages."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


def pairs(terms: Sequence[str]) -> list[str]:
    """Neighbouring terms as one term, in either order, so that a phrase counts for more."""
    return ["+".join(sorted(pair)) for pair in pairwise(terms)]


class Index(Generic[Key]):
    """Ranks documents, each a bag of terms, against weighted terms.

    `saturation` and `length` are BM25's k1 and b.
    """

    def __init__(
        self, documents: Mapping[Key, Iterable[str]], saturation: float = 1.2, length: float = 0.5
    ) -> None:
        bags = {key: Counter(terms) for key, terms in documents.items()}
        mean = sum(bag.total() for bag in bags.values()) / max(len(bags), 1) or 1
        self._size = len(bags)
        self._postings: dict[str, dict[Key, float]] = defaultdict(dict)
        for key, bag in bags.items():
            damping = saturation * (1 - length + length * bag.total() / mean)
            for term, count in bag.items():
                self._postings[term][key] = count * (saturation + 1) / (count + damping)

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency, which is highest for one that nothing has."""
        found = len(self._postings.get(term, ()))
        return math.log(1 + (self._size - found + 0.5) / (found + 0.5))

    def scores(self, terms: Mapping[str, float]) -> dict[Key, float]:
        """The score of each document that has any of the terms."""
        scores: dict[Key, float] = defaultdict(float)
        for term, weight in terms.items():
            rarity = weight * self.rarity(term)
            for key, strength in self._postings.get(term, {}).items():
                scores[key] += rarity * strength
        return scores

    def coverage(self, terms: Iterable[str], key: Key) -> float:
        """The share of the terms that a document has, from 0 to 1. Rare ones count most."""
        weights = {term: self.rarity(term) for term in terms}
        found = sum(weights[term] for term in weights if key in self._postings.get(term, ()))
        return found / sum(weights.values()) if weights else 0
