"""The figures in docs/lookup.md.

python -m tests.lookup.measure SET...            right first answers, beside plain FTS5
python -m tests.lookup.measure SET --model DIR   also blended with an ONNX sentence model
python -m tests.lookup.measure SET --misses      the questions that fail, which spends the set
python -m tests.lookup.measure --books DIR       the right page, in the PDFs of books.tsv
"""

import argparse
import csv
import re
import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

from bot.lookup.books import BookIndex, read_pdf
from bot.lookup.entries import entries, rules_for
from bot.lookup.meaning import SentenceModel
from bot.lookup.search import lookup
from bot.lookup.terms import words
from bot.uploads import Upload


class Question(NamedTuple):
    played: str | None
    accepted: list[str]
    text: str


def rows(name):
    with (Path(__file__).with_name("questions") / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def questions(name):
    return [Question(None if g == "any" else g, a.split(), text) for g, a, text in rows(name)]


def subject_of(found):
    return found.answers[0].entry.section if found.answers else "none"


def answering(model=None):
    """A system is a function from a question to its first answer, and whether it is sure."""

    def answer(question):
        found = lookup().find(question.text, played=question.played, model=model)
        return subject_of(found), found.sure

    return answer


def plain_fts5(taught=()):
    """Porter stems and BM25 over the same text, keys and search words, in the game played.

    The questions in `taught` are added to the text of the entries that answer them.
    """
    db = sqlite3.connect(":memory:")
    db.execute(
        "CREATE VIRTUAL TABLE t USING fts5(text, topic UNINDEXED, tokenize='porter unicode61')"
    )
    for topic, entry in entries().items():
        words = [statement.words for statement in entry.statements]
        words += [question.text for question in taught if topic in question.accepted]
        text = "\n".join([entry.game, entry.title, entry.keys, *entry.lines(), *words])
        db.execute("INSERT INTO t VALUES (?, ?)", (text, topic))

    def answer(question):
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question.text))
        for (topic,) in db.execute("SELECT topic FROM t WHERE t MATCH ? ORDER BY rank", (query,)):
            if not rules_for(question.played) or entries()[topic].applies_to(question.played):
                return entries()[topic].section, True
        return "none", True

    return answer


def misses(system, asked):
    return [q for q in asked if system(q)[0] not in q.accepted]


def share(count, total, z=1.96):
    """With its 95% Wilson interval."""
    middle = (count + z * z / 2) / (total + z * z)
    reach = z * (count * (total - count) / total + z * z / 4) ** 0.5 / (total + z * z)
    return f"{count / total:.1%}, {middle - reach:.1%} to {middle + reach:.1%}"


def report(name, systems):
    asked = questions(name)
    covered = sum(q.accepted != ["none"] for q in asked)
    print(f"{name}: {len(asked)} questions, {covered} of them covered")
    tuned = {tuple(words(q.text)) for q in questions("tuning")}
    new = {q.text for q in asked if tuple(words(q.text)) not in tuned}
    print(f"  {sum(q.text in new for q in asked)} are not word for word among the tuning questions")
    for title, system in systems.items():
        started = time.process_time()
        given = [(q, *system(q)) for q in asked]
        each = 1000 * (time.process_time() - started) / len(asked)
        right = [topic for q, topic, _ in given if topic in q.accepted]
        wrong = sum(sure and topic not in (*q.accepted, "none") for q, topic, sure in given)
        print(
            f"  {title}: {len(right)} right ({share(len(right), len(asked))}),"
            f" {len(right) - right.count('none')} of the covered,"
            f" {sum(t in q.accepted for q, t, _ in given if q.text in new)} of the new,"
            f" {wrong} confidently wrong ({share(wrong, len(asked))}),"
            f" {sum(not sure for *_, sure in given)} unsure, {each:.1f} ms each"
        )


def report_books(folder):
    for name in dict.fromkeys(book for book, _, _ in rows("books")):
        contents = read_pdf([Upload(name, (folder / f"{name}.pdf").read_bytes())], False, None)
        index = BookIndex(contents.passages)
        found = [
            [str(hit.page) in pages.split() for hit in index.find(text)]
            for book, pages, text in rows("books")
            if book == name
        ]
        print(
            f"{name} ({contents.pages} pages): of {len(found)},"
            f" {sum(any(hits[:1]) for hits in found)} first, {sum(map(any, found))} in the top 3"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--books", type=Path)
    given = parser.parse_args()
    systems = {"lookup": answering(), "plain FTS5": plain_fts5()}
    systems["FTS5 with the tuning questions"] = plain_fts5(questions("tuning"))
    if given.model:
        systems["blend"] = answering(SentenceModel(given.model))
    for name in given.sets:
        report(name, systems)
        for missed in misses(systems["lookup"], questions(name)) if given.misses else ():
            print(*missed, *systems["lookup"](missed), sep=" | ")
    if given.books:
        report_books(given.books)
