"""Searching one rulebook's passages."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.lookup.index import Index, pairs
from bot.lookup.search import LONGEST_QUESTION
from bot.lookup.terms import book_terms, light_terms, stem, synonyms, vocabulary, words
from bot.lookup.typos import corrected
from bot.store.rulebooks import BookContents, Passage
from bot.uploads import Upload

MOST_PAGES = 3
LIGHT = 0.3
SYNONYM = 0.5
PAIR = 0.4
UNUSED_WORD = 0.8  # what a word that the book never uses takes from the fit, in words
WHOLE_PAGE = 0.4  # how much the rest of its page counts towards a passage


def read_pdf(uploads: list[Upload], pictures: bool, progress: Path | None) -> BookContents:
    """The job for `read_uploads`. Only its process loads the PDF library."""
    from bot.lookup import pdf

    return pdf.read(uploads, pictures, progress)


class Hit(NamedTuple):
    """A passage that may answer a question."""

    number: int  # its place in the book, from 0
    page: int
    score: float
    fit: float  # the share of the question that it accounts for


@cache
def _alternatives() -> dict[str, set[str]]:
    """For a stem, the other single words that can mean the same."""
    groups: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for phrase, meaning in synonyms().items():
        if len(phrase) == len(meaning) == 1:
            groups[meaning].update(phrase, meaning)
    return {term: group - {term} for group in groups.values() for term in group}


class BookIndex:
    """An index of one book."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._page_of = [passage.page for passage in passages]
        terms = [passage.terms.split() for passage in passages]
        pages: dict[int, list[str]] = defaultdict(list)
        for page, each in zip(self._page_of, terms, strict=True):
            pages[page] += each
        self._passages = Index({n: each + pairs(each) for n, each in enumerate(terms)})
        self._pages = Index(pages)
        self._uses = Counter(term for each in terms for term in each)

    def __len__(self) -> int:
        return len(self._page_of)

    def find(self, question: str, ignored: Sequence[str] = ()) -> list[Hit]:
        """The best passage of each of the best pages. `ignored` are names that count little."""
        names = {term for name in ignored for term in book_terms(name)}
        skipped = vocabulary().filler | vocabulary().player  # books seldom say "I"
        terms = [self._spelt(w) for w in words(question[:LONGEST_QUESTION]) if w not in skipped]
        content = set(terms) - light_terms() - names or names.intersection(terms)
        weights = dict.fromkeys(pairs(terms), PAIR)
        for term in terms:
            weight = 1 if term in content - names else LIGHT
            weights = dict.fromkeys(_alternatives().get(term, ()), SYNONYM * weight) | weights
            weights[term] = weight
        used = {term for term in content if term in self._passages}
        if not used and self._uses.keys().isdisjoint(
            other for term in content for other in _alternatives().get(term, ())
        ):
            return []
        pages = self._pages.scores(weights)
        scores = {
            n: score + WHOLE_PAGE * pages[self._page_of[n]]
            for n, score in self._passages.scores(weights).items()
        }
        best: dict[int, int] = {}
        for n in sorted(scores, key=scores.__getitem__, reverse=True):
            best.setdefault(self._page_of[n], n)
        share = len(used) / (len(used) + UNUSED_WORD * len(content - used))
        return [
            Hit(n, page, scores[n], share * self._passages.coverage(used, n))
            for page, n in list(best.items())[:MOST_PAGES]
        ]

    def _spelt(self, word: str) -> str:
        term = stem(word)
        if term in self._uses or term in _alternatives() or word in vocabulary().everyday:
            return term
        return next(iter(corrected(term, self._uses)), term)
