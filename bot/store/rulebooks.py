"""The rulebooks that people have added, as passages with pictures. The PDF itself isn't kept."""

from sqlite3 import Connection
from typing import NamedTuple

from games.core.errors import Refusal

MOST_BOOKS = 20  # of one person's, and of one server's
MOST_BYTES = 100 * 2**20  # of pictures, for one person


class Passage(NamedTuple):
    """A few paragraphs of one page, counted from 1."""

    page: int
    text: str
    terms: str  # with spaces between
    picture: bytes = b""


class BookContents(NamedTuple):
    """What was read from a PDF."""

    hash: str
    pages: int
    passages: list[Passage]


class Rulebook(NamedTuple):
    """A stored book. It is a server's if it has a `guild_id`, and otherwise one person's."""

    id: int
    user_id: int
    guild_id: int | None
    game: str
    name: str
    pages: int
    hash: str


_BOOKS = "SELECT id, user_id, guild_id, game, name, pages, hash FROM rulebooks"


def readable(db: Connection, user_id: int, guild_id: int | None) -> list[Rulebook]:
    """Those that the person added, and the server's, newest first."""
    query = f"{_BOOKS} WHERE user_id = ? OR guild_id = ? ORDER BY id DESC"
    return [Rulebook(*row) for row in db.execute(query, (user_id, guild_id))]


def add(
    db: Connection, user_id: int, guild_id: int | None, game: str, name: str, contents: BookContents
) -> None:
    """Store a book, unless it is there already or there is no room."""
    books = readable(db, user_id, guild_id)
    for book in books:
        if (book.hash, book.guild_id) == (contents.hash, guild_id):
            raise Refusal("That rulebook has been added already. /rulebook list shows it.")
    size = sum(len(passage.picture) for passage in contents.passages)
    query = "SELECT total(bytes) FROM rulebooks WHERE user_id = ?"
    (used,) = db.execute(query, (user_id,)).fetchone()
    if sum(book.user_id == user_id for book in books) >= MOST_BOOKS or used + size > MOST_BYTES:
        raise Refusal(
            f"You can keep {MOST_BOOKS} rulebooks, of {MOST_BYTES // 2**20} MiB in all. "
            "Make room with /rulebook remove."
        )
    if guild_id and sum(book.guild_id == guild_id for book in books) >= MOST_BOOKS:
        raise Refusal(f"A server can keep {MOST_BOOKS} rulebooks. Make room with /rulebook remove.")
    book_id = db.execute(
        """INSERT INTO rulebooks (user_id, guild_id, game, name, pages, hash, bytes)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (user_id, guild_id, game, name, contents.pages, contents.hash, size),
    ).lastrowid
    db.executemany(
        "INSERT INTO rulebook_passages VALUES (?, ?, ?, ?, ?, ?)",
        ((book_id, number, *passage) for number, passage in enumerate(contents.passages)),
    )


def remove(db: Connection, book_id: int) -> None:
    """Delete a book and its passages."""
    db.execute("DELETE FROM rulebooks WHERE id = ?", (book_id,))


def passages(db: Connection, book_id: int) -> list[Passage]:
    """A book's passages in order, without their pictures."""
    query = "SELECT page, text, terms FROM rulebook_passages WHERE book_id = ? ORDER BY number"
    return [Passage(*row) for row in db.execute(query, (book_id,))]


def passage(db: Connection, book_id: int, number: int) -> Passage | None:
    """One of `passages`, counted from 0, with its picture."""
    row = db.execute(
        "SELECT page, text, terms, picture FROM rulebook_passages WHERE book_id = ? AND number = ?",
        (book_id, number),
    ).fetchone()
    return row and Passage(*row)
