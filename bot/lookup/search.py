"""Finds the entries and lines that answer a question. docs/lookup.md describes the method."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain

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
from bot.lookup.meaning import SentenceModel
from bot.lookup.procedures import procedures
from bot.lookup.terms import Query, QueryParser, light_terms, side_of, vocabulary, words

LONGEST_QUESTION = 500
MOST_ANSWERS = 3
MOST_LINES = 3
EVERYWHERE = "bot"  # the rules that apply in every game: how to use the bot

PRONOUNS = {"i", "we", "it", "he", "automa", "bot", "limu"}  # terms that only say who

# How much the parts of a score count.
LIGHT = 0.5
PRONOUN = 0.3
PAIR = 0.4
KEY_REPEATS = 3
WHOLE_KEY = 0.5
BEST_LINE = 0.8
KEY_IN_A_LINE = 0.3  # when choosing among one entry's lines
MEANING = 15  # with a sentence model, for each point of likeness above UNLIKE
UNLIKE = 0.2
UNCOVERED_LIKENESS = 0.45

# These multiply a score.
PLAYED = 3.0
HINTED = 1.35
RARE = 0.8
UNCOVERED = 1.8
# By the side that the question asks about, and then the entry's. At the table, most questions that
# name no side are about the player's own move.
SIDES: dict[tuple[Side | None, Side | None], float] = {
    (Side.PLAYER, Side.PLAYER): 1,
    (Side.PLAYER, Side.OPPONENT): 0.6,
    (Side.OPPONENT, Side.PLAYER): 0.6,
    (Side.OPPONENT, Side.OPPONENT): 1,
    (Side.OPPONENT, None): 0.85,
    (None, Side.PLAYER): 1,
}
NO_SIDE = 0.95

# Shares of the best score.
RUNNER_UP = 0.7
BOTH_SIDES = 0.45
CLOSE_LINE = 0.7
CLOSE_STEPS = 0.45  # a procedure's sections call one another, so more are shown
RIVAL = 0.8  # another subject's entry this close leaves the answer in doubt

# Shares of the question that the best entry must account for.
FITS_IN_A_GAME = 0.1
FITS = 0.6
SURE = 0.4
# What a word that no entry has takes from that share, in words.
STRANGE_WORD = 2
EVERYDAY_WORD = 0.7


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

    def lines(self, *, bold: str = "") -> list[str]:
        """Each statement after its mark, and with a whole entry its example."""
        if self.is_whole:
            return self.entry.lines(bold=bold)
        return [statement.marked(bold) for statement in self.statements]


@dataclass(frozen=True)
class Found:
    """The answers to a question, best first. There may be none."""

    answers: list[Answer]
    sure: bool = True
    both_sides: bool = False  # the first two give one rule, for the player and for the opponent
    fit: float = 0  # the share of the question that the first accounts for

    @property
    def shown(self) -> list[Answer]:
        """The best answer, and in doubt the next too."""
        return self.answers[: 2 if self.both_sides or not self.sure else 1]

    @property
    def further(self) -> list[str]:
        """The topics to offer beside those shown."""
        best, shown = self.answers[0].entry, [each.entry.topic for each in self.shown]
        topics = [*(each.entry.topic for each in self.answers), best.counterpart, *best.related]
        return [topic for topic in dict.fromkeys(topics) if topic and topic not in shown]

    def label(self, answer: Answer) -> str:
        """Whose rule an answer is, where both sides' are shown."""
        if not self.both_sides:
            return ""
        opponent = game_rules()[answer.entry.game].opponent
        return f"For {opponent if answer.entry.side is Side.OPPONENT else 'you'}: "


class Lookup:
    """An index of all the entries."""

    def __init__(self) -> None:
        uncovered = {f"{EVERYWHERE}/?{name}": text for name, text in vocabulary().uncovered.items()}
        # Procedures are searched only when one is named or played, so they stay out of the index.
        written = {topic: entry for topic, entry in entries().items() if topic not in procedures()}
        keys = {topic: f"{entry.title}, {entry.keys}" for topic, entry in written.items()}
        lines = {
            (topic, number): f"{statement.text}, {statement.words}"
            for topic, entry in written.items()
            for number, statement in enumerate(entry.statements)
        } | {(topic, 0): text for topic, text in uncovered.items()}
        examples = {topic: entry.example for topic, entry in written.items()}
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
            for topic in (*written, *uncovered)
        }
        for (topic, _), terms in in_lines.items():
            in_entries[topic] += terms
        self._entries = Index(in_entries, saturation=1.5, length=0.2)
        self._lines = Index(
            {key: terms + self._keys[key[0]] for key, terms in in_lines.items()}, length=0.4
        )
        self._lines_of: dict[str, list[list[str]]] = {}
        self._terms_of: dict[str, set[str]] = defaultdict(set)
        for topic, terms in in_entries.items():
            self._terms_of[game_of(topic)].update(terms)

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
        model: SentenceModel | None = None,
    ) -> Found:
        """Answer a question. `game`, an id of rules, shuts out the other games, while `played`,
        the catalogue id of the game on the table, only settles doubt."""
        question = question[:LONGEST_QUESTION]
        if entry := entries().get(question.strip().lower()):
            return Found([Answer.whole(entry)], fit=1)
        query, side = self.read(question, played, people), side_of(question)
        if query.foreign:
            return Found([])
        games = query.named
        if game:  # which may be the game that a named procedure belongs to
            games = {id for id in games if id.startswith(f"{game}/")} or {game}
        in_play = games or {rules_for(played) or EVERYWHERE}
        if _asks_how_to_play(question, query):
            overviews = (r.entries[0] for id, r in game_rules().items() if id in in_play)
            return Found([Answer.whole(entry) for entry in overviews], fit=1)
        for topic in in_play & procedures().keys():
            answer = self._answer(query, entries()[topic])
            if games or not answer.is_whole:
                return Found([answer], fit=1 if games else FITS)
        matches = self._relevance(query, model.likeness(question) if model else None)
        scores = {
            topic: score * self._likelihood(topic, query, side, played)
            for topic, score in matches.items()
            if not games or game_of(topic) in (*games, EVERYWHERE)
        }
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        if not ranked or ranked[0] not in entries() or not scores[ranked[0]]:
            return Found([])
        best = entries()[ranked[0]]
        in_a_game = best.game in in_play | query.hinted
        fit = self._fit(query, best.topic, in_a_game)
        if fit < (FITS_IN_A_GAME if in_a_game else FITS):
            return Found([])
        share = {
            topic: scores[topic] / scores[best.topic] for topic in ranked if topic in entries()
        }
        other_side = [
            topic
            for topic in share
            if side is None and share[topic] >= BOTH_SIDES and _are_counterparts(best, topic)
        ][:1]
        shown = dict.fromkeys(
            [best.topic, *other_side, *(t for t in share if share[t] >= RUNNER_UP)]
        )
        rivals = [t for t in share if entries()[t].section != best.section and t not in other_side]
        sure = bool(query.content) and fit >= SURE and not (rivals and share[rivals[0]] > RIVAL)
        answers = [self._answer(query, entries()[topic]) for topic in list(shown)[:MOST_ANSWERS]]
        return Found(answers, sure, bool(other_side), fit)

    def _relevance(self, query: Query, likeness: dict[str, float] | None) -> dict[str, float]:
        """How well each topic's words match: all of them, its best line's, and a whole key's."""
        weights = _weights(query.terms)
        best_line: dict[str, float] = defaultdict(float)
        for (topic, _), score in self._lines.scores(weights).items():
            best_line[topic] = max(best_line[topic], score)
        scores = self._entries.scores(weights)
        for topic in scores:
            scores[topic] += BEST_LINE * best_line[topic] + WHOLE_KEY * self._key_score(
                topic, query
            )
            if likeness:
                scores[topic] += MEANING * max(0, likeness.get(topic, UNCOVERED_LIKENESS) - UNLIKE)
        return scores

    def _key_score(self, topic: str, query: Query) -> float:
        """For the rarest of the topic's keys in the question; more if it is the whole question."""
        asked, rarity = set(query.terms), self._entries.rarity
        named = (key for key in self._key_phrases.get(topic, ()) if key <= asked)
        return max((sum(map(rarity, key)) * (3 if key == asked else 1) for key in named), default=0)

    def _likelihood(self, topic: str, query: Query, side: Side | None, played: str | None) -> float:
        """How likely a topic is to be meant, given the game played and the side asked about."""
        entry = entries().get(topic)
        if entry is None:
            about_a_game = side is Side.OPPONENT or query.hinted
            return 0 if about_a_game else UNCOVERED * NO_SIDE * (2 if played else 1)
        weight = SIDES.get((side, entry.side), NO_SIDE)
        if entry.rare and not self._key_score(topic, query):
            weight *= 0 if entry.game == EVERYWHERE else RARE
        if played:
            return weight * (PLAYED if entry.applies_to(played) or entry.game == EVERYWHERE else 1)
        return weight * (HINTED if entry.game in query.hinted else 1)

    def _fit(self, query: Query, topic: str, in_a_game: bool) -> float:
        """The share of the question that an entry accounts for. A name costs nothing in a game."""
        content = query.content or set(query.terms)
        ours = {term for term in content if term in self._entries}
        unknown = query.unknown if in_a_game else query.unknown | query.strangers
        strange = STRANGE_WORD * len(unknown) + EVERYDAY_WORD * len(content - ours)
        return self._entries.coverage(ours, topic) * len(ours) / (len(ours) + strange or 1)

    def _answer(self, query: Query, entry: RulesEntry) -> Answer:
        """The lines that fit. A question that only names the topic gets all of them."""
        statements, keys = entry.statements, set(self._keys[entry.topic])
        lines = dict(enumerate(self._line_terms(entry.topic)))
        weights = _weights(query.terms) | {t: 1 for t in query.terms if t.isdigit()}
        scores = Index(lines).scores(
            {term: w * (KEY_IN_A_LINE if term in keys else 1) for term, w in weights.items()}
        )
        asked = set(query.terms) - PRONOUNS
        # A rare entry's key, such as a character's name, may belong to one line alone.
        if not query.content.intersection(chain(*lines.values())) and entry.topic in procedures():
            return Answer.whole(entry)
        if not scores or asked <= (set(self._terms(entry.title)) if entry.rare else keys):
            return Answer.whole(entry)
        best, *rest = sorted(scores, key=scores.__getitem__, reverse=True)
        unanswered = query.content - keys - set(lines[best])
        share = CLOSE_STEPS if entry.topic in procedures() else CLOSE_LINE
        close = [
            n
            for n in rest
            if scores[n] >= share * scores[best] or unanswered.intersection(lines[n])
        ]
        return Answer(entry, [statements[n] for n in (best, *close)][:MOST_LINES])

    def _line_terms(self, topic: str) -> list[list[str]]:
        if topic not in self._lines_of:
            statements = entries()[topic].statements
            self._lines_of[topic] = [self._terms(f"{s.text}, {s.words}") for s in statements]
        return self._lines_of[topic]

    def _terms(self, text: str) -> list[str]:
        parts = (self.parser.parse(part).terms for part in text.replace(". ", ",").split(","))
        return [term for terms in parts for term in (*terms, *pairs(terms))]


def _weights(terms: list[str]) -> dict[str, float]:
    single = {term: LIGHT if term in light_terms() else 1 for term in terms}
    single |= dict.fromkeys(single.keys() & PRONOUNS, PRONOUN)
    return single | dict.fromkeys(pairs(terms), PAIR)


def _asks_how_to_play(question: str, query: Query) -> bool:
    """Whether it asks about a game as a whole: "how do I play?", "Silk Road rules"."""
    about_a_game = query.named or not {"play", "game", "rules", "help"}.isdisjoint(words(question))
    nothing_else = set(query.terms) <= {"i", "we", "it", "play", "game", "overview"}
    return bool(about_a_game and nothing_else and not query.unknown and not query.strangers)


def _are_counterparts(entry: RulesEntry, topic: str) -> bool:
    other = entries()[topic]
    paired = other.section == entry.counterpart or other.counterpart == entry.section
    return paired and {entry.side, other.side} == set(Side)


@cache
def lookup() -> Lookup:
    """The one index, built on first use."""
    return Lookup()
