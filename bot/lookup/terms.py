"""Turns text into search terms: spelling, stems, slang, and the game that it points to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import msgspec
import snowballstemmer  # type: ignore[import-untyped]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.typos import is_typo

Phrase = tuple[str, ...]
LONGEST_PHRASE = 6
# Uses that make a word likely enough to be half of two words run together.
COMMON = 6


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    filler: str
    light: str
    whole: str
    everyday: str
    lookalikes: str
    foreign: str
    names: dict[str, str]
    hints: dict[str, str]
    same: dict[str, str]


@dataclass
class Query:
    terms: list[str] = field(default_factory=list)
    named: set[str] = field(default_factory=set)
    hinted: set[str] = field(default_factory=set)
    foreign: bool = False


def words(text: str) -> list[str]:
    """The words of a text, in lower case and without accents or apostrophes."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    plain = re.sub(r"['’`]s\b|['’`\u0300-\u036f]", "", plain)
    return re.findall(r"[a-z0-9]+", plain)


def stems(plain: list[str]) -> list[str]:
    """Each word's English stem. A stemmer holds state, so threads can't share one."""
    return list(snowballstemmer.stemmer("english").stemWords(plain))


class QueryParser:
    def __init__(self, vocabulary: Vocabulary, texts: Iterable[str]) -> None:
        """`texts` is all that will be searched, which is what counts as correctly spelt."""
        self._filler = set(words(vocabulary.filler))
        own = [vocabulary.filler, vocabulary.light, vocabulary.everyday, *vocabulary.same]
        for table in (vocabulary.names, vocabulary.hints, vocabulary.same):
            own += table.values()
        self._uses = Counter(words(" ".join([*texts, *own])))
        # Nothing is corrected to a foreign word, since one typo would then silence the answer.
        self._spellings = sorted(self._uses)
        known = [*self._uses, *words(f"{vocabulary.foreign} {vocabulary.lookalikes}")]
        self._stems = dict(zip(known, stems(known), strict=True))
        self._stems.update({word: word for word in words(vocabulary.whole)})
        self._known = set(self._stems.values())
        self.light = set(self._stemmed(vocabulary.light))
        self.everyday = set(self._stemmed(vocabulary.everyday))
        self._foreign = {self._stemmed(phrase) for phrase in vocabulary.foreign.split(",")}
        self._names = self._phrases(vocabulary.names)
        self._hints = self._phrases(vocabulary.hints)
        self._same = {p: self._stemmed(to) for p, to in self._phrases(vocabulary.same).items()}
        self._openers = {p[0] for p in (*self._foreign, *self._names, *self._hints, *self._same)}

    def parse(self, text: str) -> Query:
        spelt = list(self._spelt(words(text)))
        stemmed = tuple(stem for _, stem in spelt)
        query = Query()
        resume = 0
        for at, (word, stem) in enumerate(spelt):
            phrases = []
            if stem in self._openers:
                phrases = [stemmed[at : at + size] for size in range(LONGEST_PHRASE, 0, -1)]
            query.foreign |= not self._foreign.isdisjoint(phrases)
            query.hinted.update(self._hints[p] for p in phrases if p in self._hints)
            if at < resume:
                continue
            phrase = next((p for p in phrases if p in self._names or p in self._same), ())
            resume = at + len(phrase)
            if phrase in self._names:
                query.named.add(self._names[phrase])
            elif phrase:
                query.terms += self._same[phrase]
            elif word not in self._filler:
                query.terms.append(stem)
        return query

    def _spelt(self, typed: list[str]) -> Iterator[tuple[str, str]]:
        """Each word as it was probably meant, with its stem."""
        for word in typed:
            stem = self._stems.get(word) or stems([word])[0]
            if stem not in self._known and (meant := self._correct(word)):
                yield from ((part, self._stems[part]) for part in meant)
            else:
                yield word, stem

    def _correct(self, word: str) -> list[str]:
        if len(word) < 3 or word.isdigit():
            return []
        near = process.extract(
            word, self._spellings, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=None
        )
        ranked = sorted(
            (edits, -self._uses[other], other)
            for other, edits, _ in near
            # Filler vanishes, so a far-fetched correction to it would hide an off-topic word.
            if is_typo(word, other) and (edits == 1 or other not in self._filler)
        )
        if not ranked or ranked[0][0] > 1:
            for cut in range(2, len(word) - 2):
                halves = [word[:cut], word[cut:]]
                if all(self._uses[half] >= COMMON for half in halves):
                    return halves
        return [other for _, _, other in ranked[:1]]

    def _stemmed(self, text: str) -> Phrase:
        return tuple(self._stems[word] for word in words(text))

    def _phrases(self, table: dict[str, str]) -> dict[Phrase, str]:
        return {self._stemmed(p): key for key, listed in table.items() for p in listed.split(",")}
