"""Porter stems, from the tokenizer that SQLite already has."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing


def stems(words: Iterable[str]) -> dict[str, str]:
    """Each word's stem. The words must be plain lower-case letters and digits."""
    distinct = list(set(words))
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize='porter ascii')")
        db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        db.executemany("INSERT INTO words(rowid, word) VALUES (?, ?)", enumerate(distinct))
        found = {distinct[row]: stem for row, stem in db.execute("SELECT doc, term FROM stems")}
    # Porter would make "us" of "use", "on" of "one" and "hi" of "his".
    return {word: stem + "e" * (len(stem) <= 2 < len(word)) for word, stem in found.items()}
