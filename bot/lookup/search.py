"""Finds the entries and lines that answer a question. docs/lookup.md describes the method."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from bot.lookup.entries import (
    RulesEntry,
    Side,
    Statement,
    entries,
    game_of,
    game_rules,
    rules_for,
)
from bot.lookup.index import Index, pairs
from bot.lookup.terms import Query, QueryParser, light_terms, side_of, vocabulary, words

LONGEST_QUESTION = 500
MOST_ANSWERS = 3
MOST_LINES = 3
EVERYWHERE = "bot"  # the rules that apply in every game: how to use the bot

# Weights of the parts of a score.
KEY_REPEATS = 3
WHOLE_KEY = 0.5
RARE = 0.8
PRONOUN = 0.3
OUTSIDE = 0.7
EVERY = 2.0
KEYLINE = 1
LIGHT = 0.5
PAIR = 0.4
BEST_LINE = 0.8
K1 = 1.5
B = 0.2
LK1 = 1.2
LB = 0.4

# These multiply a score.
PLAYED = 3.0
HINTED = 1.35
OTHER_SIDE = 0.6
OTHER_SIDE_P = 0.7
NO_SIDE = 0.95
NEUTRAL = 0.95
UNCOVERED = 1.8

# Shares of the best score.
RUNNER_UP = 0.7
BOTH_SIDES = 0.6
CLOSE_LINE = 0.7
RIVAL = 0.9

# Shares of the question that the best entry must account for.
FITS_IN_A_GAME = 0.1
FITS = 0.6
SURE = 0.5
UNKNOWN = 2
STRANGER = 2


@dataclass(frozen=True)
class Answer:
    """An entry, and those of its statements that fit the question, best first."""

    entry: RulesEntry
    statements: list[Statement]

    @classmethod
    def whole(cls, entry: RulesEntry) -> "Answer":
        """All of an entry."""
        return cls(entry, entry.statements)

    @property
    def is_whole(self) -> bool:
        """Whether nothing is left out."""
        return len(self.statements) == len(self.entry.statements)


@dataclass(frozen=True)
class Found:
    """The answers to a question, best first. There may be none."""

    answers: list[Answer]
    sure: bool = True
    both_sides: bool = False  # the first two give one rule, for the player and for the opponent
    fit: float = 0  # the share of the question that the first accounts for


class Lookup:
    """An index of all the entries."""

    def __init__(self) -> None:
        uncovered = {f"{EVERYWHERE}/?{name}": text for name, text in vocabulary().uncovered.items()}
        keys = {topic: f"{entry.title}, {entry.keys}" for topic, entry in entries().items()}
        lines = {
            (topic, number): f"{statement.text}, {statement.words}"
            for topic, entry in entries().items()
            for number, statement in enumerate(entry.statements)
        } | {(topic, 0): text for topic, text in uncovered.items()}
        examples = {topic: entry.example for topic, entry in entries().items()}
        self.parser = QueryParser(
            game_rules(), [*keys.values(), *lines.values(), *examples.values()]
        )
        self._keys = defaultdict(list, {topic: self._terms(text) for topic, text in keys.items()})
        self._key_phrases = {
            topic: [frozenset(self.parser.parse(key).terms) for key in text.split(",")]
            for topic, text in keys.items()
        }
        in_lines = {key: self._terms(text) for key, text in lines.items()}
        in_entries = {
            topic: self._keys[topic] * KEY_REPEATS + self._terms(examples.get(topic, ""))
            for topic in (*entries(), *uncovered)
        }
        for (topic, _), terms in in_lines.items():
            in_entries[topic] += terms
        self._entries = Index(in_entries, K1, B)
        self._lines = Index({key: terms + self._keys[key[0]] * KEYLINE for key, terms in in_lines.items()}, LK1, LB)
        self._own_lines = Index(in_lines)
        self._terms_of: dict[str, set[str]] = defaultdict(set)
        for topic, terms in in_entries.items():
            self._terms_of[game_of(topic)].update(terms)

    def extra(self, topic):
        return 0

    def read(self, question: str, played: str | None = None, people: Iterable[str] = ()) -> Query:
        """A question's terms, with the names of `people` at the table read as "someone"."""
        names = {word for name in people for word in words(name) if not word.isdigit()}
        # A player called Thief mustn't hide the rule about the Thief.
        ours = self._terms_of[rules_for(played) or EVERYWHERE]
        lists = vocabulary()
        names = {n for n in names - lists.filler - lists.light if ours.isdisjoint(self._terms(n))}
        return self.parser.parse(question[:LONGEST_QUESTION], names)

    def find(
        self,
        question: str,
        *,
        game: str | None = None,
        played: str | None = None,
        people: Iterable[str] = (),
    ) -> Found:
        """Answer a question. `game`, an id of rules, shuts out the other games, while `played`,
        the catalogue id of the game on the table, only settles doubt."""
        question = question[:LONGEST_QUESTION]
        if entry := entries().get(question.strip().lower()):
            return Found([Answer.whole(entry)], fit=1)
        query, side = self.read(question, played, people), side_of(question)
        if query.foreign:
            return Found([])
        games = {game} if game else query.named
        in_play = games or {rules_for(played) or EVERYWHERE}
        if _asks_how_to_play(question, query):
            overviews = (r.entries[0] for id, r in game_rules().items() if id in in_play)
            return Found([Answer.whole(entry) for entry in overviews], fit=1)
        scores = self._scores(query, side, games, played)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        if not ranked or ranked[0] not in entries() or not scores[ranked[0]]:
            return Found([])
        best = entries()[ranked[0]]
        in_a_game = best.game in in_play | query.hinted
        fit = self._fit(query, best.topic, in_a_game)
        if fit < (FITS_IN_A_GAME if in_a_game else FITS):
            return Found([])
        share = {topic: scores[topic] / scores[best.topic] for topic in ranked if topic in entries()}
        other_side = [
            topic
            for topic in share
            if side is None and share[topic] >= BOTH_SIDES and _are_counterparts(best, topic)
        ][:1]
        shown = dict.fromkeys([best.topic, *other_side, *(t for t in share if share[t] >= RUNNER_UP)])
        rivals = [t for t in share if entries()[t].section != best.section and t not in other_side]
        sure = fit >= SURE and not (rivals and share[rivals[0]] > RIVAL)
        answers = [self._answer(query, entries()[topic]) for topic in list(shown)[:MOST_ANSWERS]]
        return Found(answers, sure, bool(other_side), fit)

    def _scores(
        self, query: Query, side: Side | None, games: set[str], played: str | None
    ) -> dict[str, float]:
        weights = _weights(query.terms)
        best_line: dict[str, float] = defaultdict(float)
        for (topic, _), score in self._lines.scores(weights).items():
            best_line[topic] = max(best_line[topic], score)
        scores = {}
        for topic, score in self._entries.scores(weights).items():
            if games and game_of(topic) not in (*games, EVERYWHERE):
                continue
            score += BEST_LINE * best_line[topic]
            entry = entries().get(topic)
            named = [key for key in self._key_phrases.get(topic, ()) if key and key <= set(weights)]
            score += WHOLE_KEY * max((sum(map(self._entries.rarity, k)) for k in named), default=0)
            score += self.extra(topic)
            if entry and entry.rare and not named:
                score *= RARE
            if entry is None:
                about_a_game = side is Side.OPPONENT or query.hinted
                score *= 0 if about_a_game else UNCOVERED * (EVERY if played else 1)
            elif entry.game == EVERYWHERE:
                score *= (PLAYED if played else 1) * bool(named)
            elif entry.applies_to(played):
                score *= PLAYED
            elif entry.game in query.hinted and not played:
                score *= HINTED
            scores[topic] = score * _side_weight(side, entry and entry.side)
        return scores

    def _fit(self, query: Query, topic: str, in_a_game: bool) -> float:
        """The share of the question that an entry accounts for. A name costs nothing in a game."""
        content = query.content or set(query.terms)
        ours = {term for term in content if term in self._entries}
        strange = UNKNOWN * len(query.unknown) + OUTSIDE * len(content - ours)
        strange += 0 if in_a_game else STRANGER * len(query.strangers)
        return self._entries.coverage(ours, topic) * len(ours) / (len(ours) + strange or 1)

    def _answer(self, query: Query, entry: RulesEntry) -> Answer:
        """The lines that fit. A question that only names the topic gets all of them."""
        statements, keys = entry.statements, set(self._keys[entry.topic])
        weights = {t: w * (0.3 if t in keys else 1) for t, w in _weights(query.terms).items()}
        scores = {n: s for (t, n), s in self._own_lines.scores(weights).items() if t == entry.topic}
        if not scores or query.content <= keys:
            return Answer.whole(entry)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_LINES]
        return Answer(
            entry, [statements[n] for n in ranked if scores[n] >= CLOSE_LINE * scores[ranked[0]]]
        )

    def _terms(self, text: str) -> list[str]:
        parts = (self.parser.parse(part).terms for part in text.replace(". ", ",").split(","))
        return [term for terms in parts for term in (*terms, *pairs(terms))]


def _weights(terms: list[str]) -> dict[str, float]:
    single = {term: LIGHT if term in light_terms() else 1 for term in terms}
    single |= dict.fromkeys(single.keys() & {"i", "it", "automa", "he", "limu", "bot", "we"}, PRONOUN)
    return single | dict.fromkeys(pairs(terms), PAIR)


def _side_weight(asked: Side | None, given: Side | None) -> float:
    if given is None:
        return NEUTRAL
    if asked is None:
        # At the table, most questions are about the player's own move.
        return 1 if given is Side.PLAYER else NO_SIDE
    return 1 if asked is given else OTHER_SIDE if given is Side.PLAYER else OTHER_SIDE_P


def _asks_how_to_play(question: str, query: Query) -> bool:
    """Whether it asks about a game as a whole: "how do I play?", "Silk Road rules"."""
    about_a_game = query.named or not {"play", "game", "rules", "help"}.isdisjoint(words(question))
    nothing_else = set(query.terms) <= {"i", "we", "it", "play", "game", "overview"}
    return bool(about_a_game and nothing_else and not query.unknown and not query.strangers)


def _are_counterparts(entry: RulesEntry, topic: str) -> bool:
    other = entries()[topic]
    return other.section == entry.counterpart or other.counterpart == entry.section


@cache
def lookup() -> Lookup:
    """The one index, built on first use."""
    return Lookup()
