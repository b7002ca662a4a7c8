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
from bot.lookup.index import Index
from bot.lookup.meaning import SentenceModel
from bot.lookup.procedures import procedures
from bot.lookup.ranking import (
    EVERYWHERE,
    PRONOUNS,
    Asked,
    Topics,
    are_counterparts,
    bag,
    chances,
    fitted_weights,
    term_weights,
)
from bot.lookup.terms import Query, QueryParser, asks_what_i_do, side_of, vocabulary, words

LONGEST_QUESTION = 500
MOST_ANSWERS = 3
MOST_LINES = 3

KEY_IN_A_LINE = 0.3  # how much an entry's own name counts, when choosing among its lines

DECLINE = 0.5  # the chance that no entry is meant, past which none is shown
LIKELY = 0.75  # a subject with less chance than this is shown in doubt
# Shares of the best topic's chance.
RUNNER_UP = 0.03
BOTH_SIDES = 0.02

# Shares of the best line's score.
CLOSE_LINE = 0.7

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
        # Procedures are searched only when one is named or played, so they stay out of the index.
        written = {topic: entry for topic, entry in entries().items() if topic not in procedures()}
        texts = {
            topic: ", ".join(
                [e.title, e.keys, e.example, *(f"{s.text}, {s.words}" for s in e.statements)]
            )
            for topic, e in entries().items()
        }
        self.parser = QueryParser(game_rules(), [*texts.values(), *vocabulary().uncovered.values()])
        self.topics = Topics(written, self._clauses)
        self._lines_of: dict[str, list[list[str]]] = {}
        self._terms_of: dict[str, set[str]] = defaultdict(set)
        for topic, text in texts.items():
            self._terms_of[game_of(topic)].update(self._terms(text))

    def read(self, question: str, played: str | None = None, people: Iterable[str] = ()) -> Query:
        """A question's terms, with the names of `people` at the table read as "someone"."""
        names = {word for name in people for word in words(name) if not word.isdigit()}
        # A player called Thief mustn't hide the rule about the Thief.
        ours = self._terms_of[rules_for(played) or EVERYWHERE]
        lists = vocabulary()
        names = {n for n in names - lists.filler - lists.light if ours.isdisjoint(self._terms(n))}
        return self.parser.parse(question[:LONGEST_QUESTION], names)

    def understand(
        self,
        question: str,
        game: str | None,
        played: str | None,
        people: Iterable[str] = (),
        model: SentenceModel | None = None,
    ) -> Asked:
        """What a question says, whose move it is about, and which rules it is for."""
        query, side = self.read(question, played, people), side_of(question)
        games = query.named
        if game:  # which may be the game that a named procedure belongs to
            games = {id for id in games if id.startswith(f"{game}/")} or {game}
        if self.topics.is_about_another_game(query, rules_for(played)):
            played = None
        mixed = side is Side.OPPONENT and asks_what_i_do(question)
        return Asked(query, side, mixed, games, played, model.likeness(question) if model else None)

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
        asked = self.understand(question, game, played, people, model)
        query, games = asked.query, asked.games
        if query.foreign:
            return Found([])
        in_play = games or {rules_for(played) or EVERYWHERE}
        if _asks_how_to_play(question, query):
            overviews = (r.entries[0] for id, r in game_rules().items() if id in in_play)
            return Found([Answer.whole(entry) for entry in overviews], fit=1)
        for topic in in_play & procedures().keys():
            answer = self._answer(query, entries()[topic])
            if games or not answer.is_whole or (asked.side is Side.OPPONENT and not query.content):
                return Found([answer], fit=1 if games else FITS)
        weights = fitted_weights()["meaning" if model else "words"]
        return self.choose(asked, chances(self.topics.evidence(asked), weights))

    def choose(self, asked: Asked, chance: dict[str, float]) -> Found:
        """What to show, given each topic's chance of being meant, the likeliest first."""
        query = asked.query
        subjects: dict[str | None, float] = defaultdict(float)
        for topic, each in chance.items():
            subjects[entries()[topic].section if topic in entries() else None] += each
        unanswerable = subjects.pop(None, 1)
        subject = max(subjects, key=subjects.__getitem__, default=None)
        if unanswerable > DECLINE:
            return Found([])
        ranked = [entries()[topic] for topic in chance if topic in entries()]
        best = next(entry for entry in ranked if entry.section == subject)
        in_a_game = best.game in {*(asked.games or [rules_for(asked.played) or ""]), *query.hinted}
        fit = self._fit(query, best.topic, in_a_game or best.game == EVERYWHERE)
        if fit < (FITS_IN_A_GAME if in_a_game else FITS):
            return Found([])
        share = {entry.topic: chance[entry.topic] / chance[best.topic] for entry in ranked}
        in_words = not any(map(str.isdigit, query.terms))  # a number asks for one table's row
        other_side = [
            topic
            for topic in share
            if (asked.side is None or asked.mixed) and are_counterparts(best, entries()[topic])
            if share[topic] >= BOTH_SIDES or (in_words and self._fit(query, topic, in_a_game) == 1)
        ][:1]
        likely = subjects[subject] + sum(chance[topic] for topic in other_side) >= LIKELY
        sure = bool(query.content) and fit >= SURE and likely
        shown = dict.fromkeys(
            [best.topic, *other_side, *(t for t in share if share[t] >= RUNNER_UP)]
        )
        answers = [self._answer(query, entries()[topic]) for topic in list(shown)[:MOST_ANSWERS]]
        return Found(answers, sure, bool(other_side), fit)

    def _fit(self, query: Query, topic: str, in_a_game: bool) -> float:
        """The share of the question that an entry accounts for. A name costs nothing in a game."""
        content = query.content or set(query.terms)
        ours = {term for term in content if term in self.topics.entries}
        unknown = query.unknown if in_a_game else query.unknown | query.strangers
        strange = STRANGE_WORD * len(unknown) + EVERYDAY_WORD * len(content - ours)
        return self.topics.entries.coverage(ours, topic) * len(ours) / (len(ours) + strange or 1)

    def _answer(self, query: Query, entry: RulesEntry) -> Answer:
        """The lines that fit. A question that only names the topic gets all of them."""
        statements, keys = entry.statements, set(self._terms(f"{entry.title}, {entry.keys}"))
        lines = dict(enumerate(self._line_terms(entry.topic)))
        weights = term_weights(query.terms) | {t: 1 for t in query.terms if t.isdigit()}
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
        close = [
            n
            for n in rest
            if scores[n] >= CLOSE_LINE * scores[best] or unanswered.intersection(lines[n])
        ]
        return Answer(entry, [statements[n] for n in (best, *close)][:MOST_LINES])

    def _line_terms(self, topic: str) -> list[list[str]]:
        if topic not in self._lines_of:
            statements = entries()[topic].statements
            self._lines_of[topic] = [self._terms(f"{s.text}, {s.words}") for s in statements]
        return self._lines_of[topic]

    def _clauses(self, text: str) -> list[list[str]]:
        return [self.parser.parse(part).terms for part in text.replace(". ", ",").split(",")]

    def _terms(self, text: str) -> list[str]:
        return bag(self._clauses(text))


_WHOLE_GAME = {"play", "game", "rules", "help", "work"}


def _asks_how_to_play(question: str, query: Query) -> bool:
    """Whether it asks about a game as a whole: "how do I play?", "Silk Road rules"."""
    about_a_game = query.named or not _WHOLE_GAME.isdisjoint(words(question))
    nothing_else = set(query.terms) <= {"i", "we", "it", "play", "game", "overview"}
    return bool(about_a_game and nothing_else and not query.unknown and not query.strangers)


@cache
def lookup() -> Lookup:
    """The one index, built on first use."""
    return Lookup()
