"""Two FTS5 tables in memory: one row for each subject, and one for each way of asking about it."""

import math
import sqlite3
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

# FTS5 fixes how soon a repeated word stops counting. Weights under 1 put that point off, so a word
# in ten of a subject's phrasings counts for much more than a word in one.
FIELD_WEIGHTS = (3.0, 0.6, 0.5)  # keys, phrasings, statements
LIGHT_WEIGHT = 0.6
# For a subject's best phrasing, its second best and its third.
PHRASING_WEIGHTS = (0.3, 0.15, 0.1)
# What a phrasing with just the question's words adds, and how fast that fades as they differ.
LIKENESS_WEIGHT = 0.8
LIKENESS_POWER = 5


@dataclass(frozen=True)
class Subject:
    """An entry, or something that no entry covers, as lines of search terms."""

    topic: str
    keys: list[list[str]]
    phrasings: list[list[str]]
    statements: list[list[str]]

    @property
    def fields(self) -> list[list[str]]:
        return [list(chain(*lines)) for lines in (self.keys, self.phrasings, self.statements)]


class Index:
    def __init__(self, subjects: list[Subject]) -> None:
        self.keys = {subject.topic: set(chain(*subject.keys)) for subject in subjects}
        self.terms = {subject.topic: set(chain(*subject.fields)) for subject in subjects}
        phrasings = [(s.topic, line) for s in subjects for line in s.phrasings]
        uses = Counter(term for _, line in phrasings for term in set(line))
        self._rarity = {term: math.log(len(phrasings) / count) for term, count in uses.items()}
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.executescript("""
            CREATE VIRTUAL TABLE subjects USING fts5(keys, asks, says, topic UNINDEXED);
            CREATE VIRTUAL TABLE phrasings USING fts5(asks, topic UNINDEXED);
        """)
        self._db.executemany(
            "INSERT INTO subjects VALUES (?, ?, ?, ?)",
            ((*map(" ".join, subject.fields), subject.topic) for subject in subjects),
        )
        self._db.executemany(
            "INSERT INTO phrasings VALUES (?, ?)",
            ((" ".join(line), topic) for topic, line in phrasings),
        )

    def scores(self, terms: set[str], light: set[str]) -> dict[str, float]:
        """BM25 over all of a subject's words and over its nearest phrasings, by topic."""
        scores: dict[str, float] = defaultdict(float)
        for group, weight in ((terms - light, 1), (terms & light, LIGHT_WEIGHT)):
            for topic, _, score in self._match("subjects", group, FIELD_WEIGHTS):
                scores[topic] += weight * score
        nearest: dict[str, list[set[str]]] = defaultdict(list)
        for topic, line, score in self._match("phrasings", terms, (1,)):
            if len(nearest[topic]) < len(PHRASING_WEIGHTS):
                scores[topic] += PHRASING_WEIGHTS[len(nearest[topic])] * score
                nearest[topic].append(set(line.split()))
        for topic, lines in nearest.items():
            likeness = max(self._likeness(terms, line) for line in lines)
            scores[topic] *= 1 + LIKENESS_WEIGHT * likeness**LIKENESS_POWER
        return scores

    def _likeness(self, question: set[str], phrasing: set[str]) -> float:
        """The share of their words that they have in common, rare ones counting most: 0 to 1."""
        shared = self._weight(question & phrasing)
        return 2 * shared / (self._weight(question) + self._weight(phrasing))

    def _weight(self, terms: Iterable[str]) -> float:
        rarest = math.log(len(self._rarity))
        return math.fsum(self._rarity.get(term, rarest) for term in terms)

    def _match(
        self, table: str, terms: set[str], weights: tuple[float, ...]
    ) -> list[tuple[str, str, float]]:
        if not terms:
            return []
        # Terms hold only letters and digits, so quoting them leaves no way to write a query.
        query = " OR ".join(f'"{term}"' for term in sorted(terms))
        with self._lock:
            return self._db.execute(
                f"SELECT topic, asks, -bm25({table}{', ?' * len(weights)}) AS score FROM {table}"
                f" WHERE {table} MATCH ? ORDER BY score DESC",
                (*weights, query),
            ).fetchall()
