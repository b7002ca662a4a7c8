"""The figures in docs/lookup.md: `python -m tests.lookup.measure [--misses]`."""

import csv
import hashlib
import re
import sqlite3
import sys
import time
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from bot.lookup.entries import entries
from bot.lookup.search import lookup, phrasings


class Question(NamedTuple):
    game: str | None
    accepted: list[str]
    text: str


def questions(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return [
            Question(
                None if row["game"] == "any" else row["game"],
                row["accepted"].split(),
                row["question"],
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def is_held_out(question):
    return int(hashlib.sha256(question.text.encode()).hexdigest(), 16) % 3 == 0


def tuned():
    return [q for q in questions("questions.tsv") if not is_held_out(q)] + questions("tuning.tsv")


def held_out():
    return [q for q in questions("questions.tsv") if is_held_out(q)]


def ours(question):
    found = lookup().answers(question.text, game=question.game)
    return found[0].section if found else "none"


def ours_in_a_channel(question):
    """The question's game is only being played nearby, so the other games can still answer."""
    found = lookup().answers(question.text, favoured=question.game)
    return found[0].section if found else "none"


def plain_fts5(*, with_phrasings=False):
    """Porter stems, any word may match, best BM25 first, within the game if one is given."""
    db = sqlite3.connect(":memory:")
    db.execute(
        "CREATE VIRTUAL TABLE t USING fts5(text, section UNINDEXED, game UNINDEXED,"
        " tokenize='porter unicode61')"
    )
    asked = phrasings()
    for topic, entry in entries().items():
        lines = [entry.game, entry.title, *entry.lines()]
        if with_phrasings:
            lines += [asked[topic].keys, asked[topic].asks]
        db.execute("INSERT INTO t VALUES (?, ?, ?)", ("\n".join(lines), entry.section, entry.game))

    def answer(question):
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question.text))
        row = db.execute(
            "SELECT section FROM t WHERE t MATCH ? AND game = coalesce(?, game) ORDER BY rank",
            (query, question.game),
        ).fetchone()
        return row[0] if row else "none"

    return answer


def unlike_any_phrasing(asked):
    """Leaves out questions that the index holds nearly word for word."""
    known = [line for ways in phrasings().values() for line in ways.asks.splitlines()]
    alike = {"scorer": fuzz.token_sort_ratio, "processor": utils.default_process}
    return [q for q in asked if not process.extractOne(q.text, known, score_cutoff=75, **alike)]


def misses(answer, asked):
    return [q for q in asked if answer(q) not in q.accepted]


def report(sets):
    systems = [ours, plain_fts5(), plain_fts5(with_phrasings=True)]
    print("| Questions | Lookup | Plain FTS5 | Plain FTS5 with our phrasings |\n|---|---|---|---|")
    for name, asked in sets.items():
        right = [len(asked) - len(misses(system, asked)) for system in systems]
        print(f"| {name} ({len(asked)}) |", *(f"{n} ({n / len(asked):.1%}) |" for n in right))


def timings():
    started = time.process_time()
    lookup()
    built = time.process_time()
    asked = tuned()
    misses(ours, asked)
    each = (time.process_time() - built) / len(asked)
    return f"CPU: {built - started:.2f} s to build the index, {each * 1000:.1f} ms a question"


if __name__ == "__main__":
    if "--misses" in sys.argv:
        for missed in misses(ours, tuned()):
            print(missed.game, missed.text, missed.accepted, ours(missed), sep=" | ")
    else:
        print(timings(), end="\n\n")
        unseen = held_out() + questions("fresh.tsv")
        report(
            {
                "Tuned": tuned(),
                "Held out": held_out(),
                "Fresh": questions("fresh.tsv"),
                "Independent": questions("independent.tsv"),
                "Held out and fresh: covered": [q for q in unseen if q.accepted != ["none"]],
                "Held out and fresh: not covered": [q for q in unseen if q.accepted == ["none"]],
                "Held out and fresh: unlike any phrasing": unlike_any_phrasing(unseen),
            }
        )
        with_game = [q for q in unseen if q.game]
        right = len(with_game) - len(misses(ours_in_a_channel, with_game))
        print(f"\nWith the game favoured instead of given: {right} of {len(with_game)}")
