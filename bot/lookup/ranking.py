"""Weighs the evidence that a question is about each topic. The weights are the same for all."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

import msgspec

from bot.lookup.entries import FOLDER, RulesEntry, Side, game_of, rules_for
from bot.lookup.index import Index, pairs
from bot.lookup.terms import Query, light_terms, vocabulary

EVERYWHERE = "bot"  # the rules that apply in every game: how to use the bot
PRONOUNS = {"i", "we", "it", "he", "automa", "bot", "limu"}  # terms that only say who
WEIGHTS = FOLDER / "search" / "weights.toml"

LIGHT = 0.5
PRONOUN = 0.3
PAIR = 0.4
KEY_REPEATS = 3
MOST_TERMS = 30  # of a question, to combine two by two
UNLIKE = 0.2  # a sentence model's likeness between texts that have nothing in common

Evidence = dict[str, float]  # by the name of its weight


class Asked(NamedTuple):
    """A question, and what is known of where it was asked."""

    query: Query
    side: Side | None
    mixed: bool  # it speaks of the opponent, but asks what the player does
    games: Collection[str]  # the ids of the only rules to search, if it has any
    played: str | None
    likeness: Mapping[str, float] | None = None


@cache
def fitted_weights() -> dict[str, dict[str, float]]:
    """For "words" alone, and "meaning" with a sentence model. `tests.lookup.fit` writes them."""
    return msgspec.toml.decode(WEIGHTS.read_bytes(), type=dict[str, dict[str, float]])


def term_weights(terms: list[str]) -> dict[str, float]:
    """How much each of a question's terms counts, and each pair of neighbours."""
    single = {term: LIGHT if term in light_terms() else 1 for term in terms}
    single |= dict.fromkeys(single.keys() & PRONOUNS, PRONOUN)
    return single | dict.fromkeys(pairs(terms), PAIR)


def chances(evidence: Mapping[str, Evidence], weights: Mapping[str, float]) -> dict[str, float]:
    """How likely each topic is to be the one meant, the likeliest first."""
    scores = {t: sum(weights[name] * x for name, x in each.items()) for t, each in evidence.items()}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    odds = {topic: math.exp(scores[topic] - scores[ranked[0]]) for topic in ranked}
    total = sum(odds.values())
    return {topic: each / total for topic, each in odds.items()}


def are_counterparts(one: RulesEntry, other: RulesEntry) -> bool:
    """Whether two entries give one rule, for the player and for the opponent."""
    paired = other.section == one.counterpart or other.counterpart == one.section
    return paired and {one.side, other.side} == set(Side)


def _together(terms: Iterable[str]) -> list[tuple[str, str]]:
    return list(combinations(sorted(set(terms)), 2))


def _best_by_topic(scores: Mapping[tuple[str, int], float]) -> dict[str, float]:
    best: dict[str, float] = defaultdict(float)
    for (topic, _), score in scores.items():
        best[topic] = max(best[topic], score)
    return best


class Topics:
    """The indexes of the written entries, and of the subjects that no entry answers."""

    def __init__(self, written: Mapping[str, RulesEntry], read: Callable[[str], list[list[str]]]):
        """`read` gives the terms of each clause of a text."""
        self._written = written
        keys = defaultdict(list, {t: read(f"{e.title}, {e.keys}") for t, e in written.items()})
        lines = {
            (topic, number): read(f"{statement.text}, {statement.words}")
            for topic, entry in written.items()
            for number, statement in enumerate(entry.statements)
        } | {(f"{EVERYWHERE}/?{n}", 0): read(text) for n, text in vocabulary().uncovered.items()}
        clauses = {topic: keys[topic] * KEY_REPEATS for topic, _ in lines}
        for topic, entry in written.items():
            clauses[topic] += read(entry.example)
        for (topic, _), each in lines.items():
            clauses[topic] += each

        whole = {topic: bag(each) for topic, each in clauses.items()}
        self.entries = Index(whole, saturation=1.5, length=0.2)
        # A word that is everywhere in one game, such as "die", tells little once that is known.
        self._in_game = {
            game: Index(
                {t: terms for t, terms in whole.items() if game_of(t) in (game, EVERYWHERE)},
                saturation=1.5,
                length=0.2,
            )
            for game in set(map(game_of, written)) - {EVERYWHERE}
        }
        self._lines = Index({at: bag(each + keys[at[0]]) for at, each in lines.items()}, length=0.4)
        self._clauses = Index(
            {
                (topic, number): map("+".join, _together(clause))
                for topic, each in clauses.items()
                for number, clause in enumerate(each)
            }
        )
        self._counterparts = {
            topic: [t for t, other in written.items() if are_counterparts(entry, other)]
            for topic, entry in written.items()
        }
        self._keys = {topic: [frozenset(key) for key in keys[topic]] for topic in clauses}

    def is_about_another_game(self, query: Query, played: str | None) -> bool:
        """Whether it names another game's topic, in words that the rules in play mostly lack."""
        if played not in self._in_game:
            return False
        rarity, content = self.entries.rarity, query.content
        lacking = {term for term in content if term not in self._in_game[played]}
        named = any(key and key <= lacking for keys in self._keys.values() for key in keys)
        return named and sum(map(rarity, lacking)) > sum(map(rarity, content - lacking))

    def evidence(self, asked: Asked) -> dict[str, Evidence]:
        """For each topic that might be meant."""
        terms, rarity = asked.query.terms, self.entries.rarity
        weights = term_weights(terms)
        single = {term: weights[term] for term in terms}
        total = 1 + sum(w * rarity(term) for term, w in single.items() if term in self.entries)
        together = {
            f"{one}+{other}": single[one] * single[other] / len(single)
            for one, other in _together(terms[:MOST_TERMS])
        }
        game = min(asked.games, default=rules_for(asked.played) or "")
        in_game = self._in_game.get(game, self.entries).scores(single)
        line = _best_by_topic(self._lines.scores(single))
        phrase = self.entries.scores(dict.fromkeys(pairs(terms), PAIR))
        clause = _best_by_topic(self._clauses.scores(together))
        found = {}
        for topic, score in self.entries.scores(single).items():
            if asked.games and game_of(topic) not in (*asked.games, EVERYWHERE):
                continue
            named = [key for key in self._keys[topic] if key and key.issubset(single)]
            found[topic] = {
                "entry": score,
                "entry_in_game": in_game[topic],
                "line_share": line[topic] / total,
                "phrase": phrase[topic],
                "clause": clause[topic],
                "key": max((sum(map(rarity, key)) for key in named), default=0),
                "only_a_key": frozenset(single) in named,
                **self._circumstances(topic, asked),
            }
        for topic, each in found.items():
            # One side's entry often has the words for a rule that the other side's gives too.
            theirs = (found[t]["entry"] for t in self._counterparts.get(topic, ()) if t in found)
            if (lead := max(theirs, default=0) - each["entry"]) > 0:
                meant = self._written[topic].side is (asked.side or Side.PLAYER)
                each["counterpart_of_side_meant" if meant else "counterpart"] = lead
        if found:
            found[f"{EVERYWHERE}/?"] = {"nothing": 1, **self._strangeness(asked)}
        return found

    def _circumstances(self, topic: str, asked: Asked) -> Evidence:
        """What speaks for a topic, other than its words."""
        entry = self._written.get(topic)
        if entry is None:
            return {"uncovered": 1, **self._strangeness(asked)}
        found: Evidence = {
            "played": entry.game in asked.games or entry.applies_to(asked.played),
            "same_box": entry.game in (*asked.games, rules_for(asked.played)),
            "hinted": not asked.played and entry.game in asked.query.hinted,
            "about_the_bot": entry.game == EVERYWHERE,
        }
        if entry.side:
            whom = "both" if asked.mixed else asked.side or "anybody"
            found[f"{entry.side}_rule_for_{whom}"] = 1
        if asked.likeness:
            found["likeness"] = asked.likeness[topic] - UNLIKE
        return found

    def _strangeness(self, asked: Asked) -> Evidence:
        """What speaks for there being no answer."""
        query = asked.query
        return {
            "none_in_a_game": bool(asked.played or asked.games),
            "none_for_game_words": bool(asked.side is Side.OPPONENT or query.hinted),
            "none_for_unknown_things": len(query.unknown),
            "none_for_strangers": len(query.strangers),
            "none_for_everyday_words": sum(term not in self.entries for term in query.content),
            "none_for_no_subject": not any(term in self.entries for term in query.content),
        }


def bag(clauses: Iterable[list[str]]) -> list[str]:
    """The terms of some clauses, with the pairs of neighbours in each."""
    return [term for terms in clauses for term in (*terms, *pairs(terms))]
