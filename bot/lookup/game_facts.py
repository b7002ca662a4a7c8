"""The values of a game in progress that a question asks for."""

from collections.abc import Iterable, Sequence

from bot import catalogue
from bot.lookup.index import Index
from bot.lookup.search import lookup
from bot.lookup.terms import Query, light_terms, vocabulary, words
from games.core.game import AnyGame
from rendering.core.facts import Fact
from rendering.core.words import escape

MOST_FACTS = 3
FITS = 0.65  # the share of the question that a fact must account for
CLOSE = 0.8  # of the best score
_NOW = {"now", "leftov", "remain", "current", "far", "moment"}  # terms that only say when


def facts_of(game: AnyGame, state: object, seat: int, names: Sequence[str]) -> list[Fact]:
    """The game's tracked values, which are public, and what its `answers.py` makes of a view."""
    facts = [
        Fact(f"{each.label} {each.key}", f"{escape(each.label)}: **{escape(each.shown)}**")
        for each in game.tracked(state)
    ]
    if answers := catalogue.module("rendering", game.id, "answers"):
        own = answers.facts(game.view(state, seat), names)
        facts += [Fact(fact.about, escape(fact.text)) for fact in own]
    return facts


def asks_about_now(question: str) -> bool:
    """Whether a question may be about the table as it stands."""
    said = f" {' '.join(words(question))} ".replace(" have to ", " must ")
    return any(f" {cue.strip()} " in said for cue in vocabulary().now.split(","))


def _terms(query: Query) -> set[str]:
    return {"point" if term == "score" else term for term in query.terms} - _NOW


def fitting(facts: Sequence[Fact], question: str, played: str, people: Iterable[str]) -> list[str]:
    """The text of the facts that answer a question, best first."""
    read = lookup().read
    index = Index({n: _terms(read(fact.about)) for n, fact in enumerate(facts)}, length=0.6)
    terms = _terms(read(question, played, people))
    # A number asks for a row of a table, which no value in the game answers.
    content = {t for t in terms if t.isdigit() or t not in light_terms()} or terms & {"where"}
    scores = index.scores({term: 1 if term in content else 0.7 for term in terms})
    fits = [n for n in scores if content and index.coverage(content, n) >= FITS]
    fits.sort(key=scores.__getitem__, reverse=True)
    return [facts[n].text for n in fits[:MOST_FACTS] if scores[n] >= CLOSE * scores[fits[0]]]
