"""Turns text into search terms, and works out whom and which game a question is about."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise

import msgspec
import snowballstemmer  # type: ignore[import-untyped]
from anyascii import anyascii

from bot.lookup.entries import FOLDER, GameRules, Side
from bot.lookup.typos import COMMON, corrected

Phrase = tuple[str, ...]
LONGEST_PHRASE = 6
LONGEST_WORD = 30
SOMEBODY = "someone"  # what a person's name is read as


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`data/rules/search/vocabulary.toml`, which says what each list is for."""

    filler: frozenset[str]
    light: frozenset[str]
    whole: frozenset[str]
    everyday: frozenset[str]
    player: frozenset[str]
    opponent: frozenset[str]
    before_a_subject: frozenset[str]
    before_a_name: frozenset[str]
    before_a_thing: frozenset[str]
    foreign: str
    now: str
    same: dict[str, str]
    uncovered: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    """The word lists."""
    lists = msgspec.toml.decode((FOLDER / "search" / "vocabulary.toml").read_bytes())
    split = {name: text.split() for name, text in lists.pop("words").items()}
    return msgspec.convert(lists | split, Vocabulary)


def words(text: str) -> list[str]:
    """The words of a text, in lower case and without accents or apostrophes."""
    plain = re.sub(r"['`]s\b|['`]", "", anyascii(text).lower())
    return [word[:LONGEST_WORD] for word in re.findall(r"[a-z]+|\d+(?:st|nd|rd|th|p)?", plain)]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """A word's English stem."""
    if word in vocabulary().whole:
        return word
    # A stemmer holds state, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def stems(text: str) -> Phrase:
    """The stem of every word of a text."""
    return tuple(map(stem, words(text)))


def _phrases(table: Mapping[str, str]) -> dict[Phrase, str]:
    return {stems(each): key for key, listed in table.items() for each in listed.split(",") if each}


@cache
def synonyms() -> dict[Phrase, Phrase]:
    """The terms that each phrase is read as."""
    return {phrase: stems(terms) for phrase, terms in _phrases(vocabulary().same).items()}


@cache
def light_terms() -> frozenset[str]:
    """Terms that help to tell answers apart, but never show that one fits."""
    return frozenset(map(stem, vocabulary().light))


def side_of(question: str) -> Side | None:
    """Whose move a question is about. The last clause that says so decides."""
    lists = vocabulary()
    for clause in reversed(re.split(r"[,.;?]| but ", question)):
        # Playing against somebody says nothing of whose move it is.
        said = words(re.sub(r"(?i)\b(against|versus|vs) (the |li )?\w+", "", clause))
        # "Does it pay?" means the opponent, but "can I use it?" and "what does it cost?" don't.
        it_acts = any(
            word == "it" and before in lists.before_a_subject and stem(after) not in _IMPERSONAL
            for before, word, after in zip(["if", *said], said, [*said[1:], ""], strict=False)
        )
        handed_to_it = any(b in _HANDING and word == "it" for b, word in pairwise(said))
        if it_acts or handed_to_it or not lists.opponent.isdisjoint(said):
            return Side.OPPONENT
        if not lists.player.isdisjoint(said):
            return Side.PLAYER
    return None


def asks_what_i_do(question: str) -> bool:
    """Whether the asker is the subject, as in "can I go on its space?"."""
    return any(b in _ASKING and word == "i" for b, word in pairwise(words(question)))


_ASKING = {"can", "do", "may", "must", "should", "am", "will", "would"}
_HANDING = {"give", "hand", "deal"}
_IMPERSONAL = {"cost", "matter", "mean", "work", "give", "to", "ok", "legal", "possibl", "worth"}
_IMPERSONAL |= {"free", "true", "better", "okay", "allow", "over"}


@dataclass
class Query:
    """What a text says, for searching."""

    terms: list[str] = field(default_factory=list)
    unknown: set[str] = field(default_factory=set)  # things that none of our text speaks of
    strangers: set[str] = field(default_factory=set)  # unknown words that may be names
    named: set[str] = field(default_factory=set)  # ids of rules
    hinted: set[str] = field(default_factory=set)
    foreign: bool = False  # it names a game or a subject that we know isn't ours

    @property
    def content(self) -> set[str]:
        """The terms that say what it is about."""
        return {term for term in self.terms if not term.isdigit()} - light_terms()


def _capitalised(text: str) -> set[str]:
    return set(stems(" ".join(word for word in text.split() if word.istitle())))


class QueryParser:
    """Reads questions and entries alike. The words of `texts` count as correctly spelt."""

    def __init__(self, games: Mapping[str, GameRules], texts: Collection[str]) -> None:
        lists = vocabulary()
        self._names = _phrases({id: f"{r.title},{r.short},{r.names}" for id, r in games.items()})
        self._hints = _phrases({id: rules.hints for id, rules in games.items()})
        self._foreign = {stems(phrase) for phrase in lists.foreign.split(",")}
        ours = [*texts, *lists.filler, *lists.light, *lists.same, *lists.same.values()]
        self._uses = Counter(
            words(" ".join([*ours, *(r.title + " " + r.names for r in games.values())]))
        )
        # So that "theif" is the Thief, and not "their".
        self._uses.update(2 * words(" ".join(texts)))
        for word in lists.filler | lists.before_a_thing:
            self._uses[word] = COMMON
        self._known = {*map(stem, self._uses), *map(stem, lists.everyday)}
        self._known.update(*self._foreign)
        self._ours_with_capitals = _capitalised(
            " ".join([*texts, *(r.title for r in games.values())])
        )

    def parse(self, text: str, people: Collection[str] = ()) -> Query:
        """Read a text. `people` are words that stand for somebody at the table."""
        query = Query()
        spelt = list(self._spelt(text, people, query))
        stemmed = tuple(map(stem, spelt))
        resume = 0
        for at, word in enumerate(spelt):
            phrases = [stemmed[at : at + size] for size in range(LONGEST_PHRASE, 0, -1)]
            query.hinted.update(self._hints[p] for p in phrases if p in self._hints)
            if at < resume:
                continue
            phrase = next((p for p in phrases if p in self._names or p in synonyms()), ())
            resume = at + len(phrase)
            query.foreign |= any(p in self._foreign and len(p) > len(phrase) for p in phrases)
            if phrase in self._names:
                query.named.add(self._names[phrase])
            elif phrase:
                query.terms += synonyms()[phrase]
            elif word not in vocabulary().filler:
                query.terms.append(stemmed[at])
        return query

    def _spelt(self, text: str, people: Collection[str], query: Query) -> Iterator[str]:
        """Each word as it was probably meant.

        No list of names is kept. A word that we don't know is taken for a person, unless the
        word before it ("the", "my", "in") makes it a thing.
        """
        typed = words(text)
        # Mark and Rob are words too. Some people give every word a capital, which tells nothing.
        proper = set() if text.istitle() else _capitalised(text) - self._ours_with_capitals
        for before, word in zip(["", *typed], typed, strict=False):
            thing = before in vocabulary().before_a_thing
            acts = before in vocabulary().before_a_name
            if word in people or (acts and stem(word) in proper):
                yield SOMEBODY
            elif stem(word) in self._known or word[0].isdigit():
                yield word
            elif meant := corrected(word, self._uses):
                yield from meant
            elif acts:
                yield SOMEBODY
            elif thing:
                query.unknown.add(word)
            else:
                query.strangers.add(word)


def book_terms(text: str) -> list[str]:
    """A rulebook's terms: plain stems, since our slang may mean something else in its game."""
    return [stem(word) for word in words(text) if word not in vocabulary().filler]
