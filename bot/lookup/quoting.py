"""Choosing among somebody's rulebooks, and between a book's passage and one of our entries."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache

from bot.lookup.books import BookIndex, Hit
from bot.lookup.entries import Side, Source, game_rules, rules_for
from bot.lookup.search import Found, lookup
from bot.lookup.terms import side_of, words
from bot.store import rulebooks
from bot.store.database import Database
from bot.store.rulebooks import Rulebook

FITS = 0.5  # the share of a question that a passage must account for

# By the PDF's hash, and limited in passages.
_INDEXES = LRUCache[str, BookIndex](4000, getsizeof=lambda index: min(len(index), 4000))


class Quote(NamedTuple):
    """The book that best answers a question, and its passages, best first."""

    book: Rulebook
    hits: list[Hit]
    leads: bool  # it is a better answer than any entry


def game_named(name: str) -> str:
    """The id of our rules for a game, by its id or name. Any other game keeps its name."""
    for id, rules in game_rules().items():
        if words(name) in map(words, (id, rules.title, rules.short)):
            return id
    return rules_for(name) or " ".join(name.split())


def title_of(game: str) -> str:
    """The name to show for what `game_named` gave."""
    return game_rules()[game].short if game in game_rules() else game


def same_game(one: str, other: str) -> bool:
    """Whether two names are one game's, however they are typed."""
    return one == other or words(one) == words(other) != []


def _names(question: str, book: Rulebook) -> bool:
    title = " ".join(words(title_of(book.game)))
    return bool(title) and f" {title} " in f" {' '.join(words(question))} "


def _beats(hit: Hit, book: Rulebook, found: Found, chosen: bool, played: str | None) -> bool:
    if not found.answers:
        return chosen or hit.fit >= FITS
    entry, (line, *_) = found.answers[0].entry, found.answers[0].statements
    if entry.game == book.game:
        # The opponent's rules may be in another booklet, or in none.
        second_hand = line.source is Source.REPORTED and entry.side is not Side.OPPONENT
        weak = second_hand or line.source is Source.BOX or (not found.sure and hit.fit > found.fit)
        return weak and hit.fit >= FITS
    if chosen and book.game not in game_rules():
        return True
    if entry.game == rules_for(played):
        return not found.sure and hit.fit > max(found.fit, FITS)
    return hit.fit >= FITS and (hit.fit >= found.fit or not found.sure)


async def quote(
    db: Database,
    books: Sequence[Rulebook],
    question: str,
    found: Found,
    *,
    game: str | None,
    played: str | None,
) -> Quote | None:
    """What `books` say to a question that `found` is our own answer to, if any of them fits."""
    if game:
        books = chosen = [book for book in books if same_game(book.game, game)]
    elif (chosen := [b for b in books if _names(question, b)]) or lookup().read(question).named:
        books = chosen
    else:
        chosen = [book for book in books if book.game == rules_for(played)]
        here = found.answers and found.answers[0].entry.game == rules_for(played)
        if here and (found.sure or side_of(question) is Side.OPPONENT):
            books = chosen  # other games' books have nothing to add
    quotes = []
    for book in books:
        index = _INDEXES.get(book.hash)
        if index is None:
            passages = await db.read(rulebooks.passages, book.id)
            index = await asyncio.to_thread(BookIndex, passages)
            if passages:  # or it has just been removed
                _INDEXES[book.hash] = index
        hits = await asyncio.to_thread(index.find, question, [title_of(book.game)])
        if hits and (book in chosen or hits[0].fit >= FITS):
            quotes.append(Quote(book, hits, _beats(hits[0], book, found, book in chosen, played)))
    return max(quotes, key=lambda q: (q.leads, q.book in chosen, q.hits[0].score), default=None)
