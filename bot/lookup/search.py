"""Finds the entries that answer a question, or none. docs/lookup.md describes the method."""

from collections import defaultdict
from functools import cache

import msgspec

from bot.lookup.entries import FOLDER, RulesEntry, entries, game_of, game_rules
from bot.lookup.index import Index, Subject
from bot.lookup.terms import Query, QueryParser, Vocabulary

LONGEST_QUESTION = 500
MOST_ANSWERS = 3
ANY_GAME = "any"

# These multiply a score.
FAVOURED = 2.1
HINTED = 1.35
UNCOVERED_DESPITE_HINT = 0.7
RUNNER_UP = 0.7

# The no-answer rule, in points of score.
STRANGE_WORD = 4.0
MISSING_WORD = 0.5
LEAST_SCORE = 8.0
LEAST_SCORE_IN_A_GAME = 3.5


class Phrasings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A subject's names, ways to ask about it (one a line), and loosely connected words."""

    keys: str
    asks: str
    near: str = ""


def phrasings() -> dict[str, Phrasings]:
    """By topic, for the entries and for the subjects that no entry covers."""
    found: dict[str, Phrasings] = {}
    for name in (*game_rules(), "uncovered"):
        path = FOLDER / "search" / f"{name}.toml"
        found |= msgspec.toml.decode(path.read_bytes(), type=dict[str, Phrasings])
    return found


class Lookup:
    def __init__(self, asked: dict[str, Phrasings]) -> None:
        fields = {topic: _fields(topic, ways) for topic, ways in asked.items()}
        vocabulary = (FOLDER / "search" / "vocabulary.toml").read_bytes()
        self._parser = QueryParser(
            msgspec.toml.decode(vocabulary, type=Vocabulary),
            (line for texts in fields.values() for lines in texts for line in lines),
        )
        self._index = Index(
            [Subject(topic, *map(self._terms, texts)) for topic, texts in fields.items()]
        )
        self._familiar: dict[str, set[str]] = defaultdict(self._parser.everyday.copy)
        for topic, terms in self._index.terms.items():
            self._familiar[game_of(topic)] |= terms

    def answers(
        self, question: str, *, game: str | None = None, favoured: str | None = None
    ) -> list[RulesEntry]:
        """Best first. `game` rules out the other games, and the one that is being
        played, `favoured`, only settles doubt."""
        question = question[:LONGEST_QUESTION]
        if entry := entries().get(question.strip().lower()):
            return [entry]
        query = self._parser.parse(question)
        ranked = self._ranked(query, game, favoured)
        if query.foreign or not ranked or ranked[0][1] not in entries():
            return []
        best, first = ranked[0]
        in_a_game = game_of(first) in {
            game,
            _rules_for(favoured),
            *query.named,
            *query.hinted,
        }
        # Being played here makes an entry likelier than its rivals, but no better an answer.
        merit = best / FAVOURED if _bears_on(first, favoured) else best
        if not self._fits(query, first, merit, in_a_game=in_a_game):
            return []
        close = [topic for score, topic in ranked if score >= RUNNER_UP * best]
        return [entries()[topic] for topic in close if topic in entries()][:MOST_ANSWERS]

    def _ranked(
        self, query: Query, game: str | None, favoured: str | None
    ) -> list[tuple[float, str]]:
        games = {ANY_GAME, *([game] if game else query.named or game_rules())}
        ranked = []
        for topic, score in self._index.scores(set(query.terms), self._parser.light).items():
            if game_of(topic) not in games:
                continue
            if _bears_on(topic, favoured):
                score *= FAVOURED
            elif game_of(topic) in query.hinted and not favoured:
                score *= HINTED
            if query.hinted and topic not in entries():
                score *= UNCOVERED_DESPITE_HINT
            ranked.append((score, topic))
        return sorted(ranked, reverse=True)

    def _fits(self, query: Query, topic: str, score: float, *, in_a_game: bool) -> bool:
        """Whether the match outweighs the words that the entry doesn't account for."""
        content = set(query.terms) - self._parser.light
        if content and content <= self._index.keys[topic]:
            return True
        found = content & self._index.terms[topic]
        strange = {term for term in content - self._familiar[game_of(topic)] if not term.isdigit()}
        # "How do I sell my car?" has one word of ours, and one that says it isn't about a game.
        if not in_a_game and len(found) <= len(strange) and strange:
            return False
        score -= STRANGE_WORD * len(strange) + MISSING_WORD * len(content - found - strange)
        return score >= (LEAST_SCORE_IN_A_GAME if in_a_game else LEAST_SCORE)

    def _terms(self, lines: list[str]) -> list[list[str]]:
        return [self._parser.parse(line).terms for line in lines]


@cache
def _rules_for(played: str | None) -> str | None:
    return next((entry.game for entry in entries().values() if entry.applies_to(played)), None)


def _bears_on(topic: str, played: str | None) -> bool:
    if entry := entries().get(topic):
        return entry.applies_to(played)
    return played is not None and game_of(topic) in (_rules_for(played), ANY_GAME)


def _fields(topic: str, ways: Phrasings) -> tuple[list[str], list[str], list[str]]:
    keys, asks, says = ways.keys.split(","), ways.asks.splitlines(), ways.near.split(",")
    if entry := entries().get(topic):
        keys.append(entry.title)
        says += [*(text for _, text in entry.statements), entry.example]
    return keys, asks, says


@cache
def lookup() -> Lookup:
    return Lookup(phrasings())
