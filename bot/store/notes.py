"""A player's private notes on a game: words, a photograph, or both."""

from sqlite3 import Connection
from typing import NamedTuple

from games.core.errors import require

MOST_IN_A_GAME = 8
MOST_PHOTOS = 100  # for one person


class Note(NamedTuple):
    """One note."""

    id: int
    at: float
    text: str
    photo: bytes | None


def of_player(db: Connection, match_id: int, user_id: int) -> list[Note]:
    """Oldest first."""
    query = (
        "SELECT id, at, text, photo FROM game_notes WHERE user_id = ? AND match_id = ? ORDER BY id"
    )
    return [Note(*row) for row in db.execute(query, (user_id, match_id))]


def add(
    db: Connection, match_id: int, user_id: int, at: float, text: str, photo: bytes | None
) -> None:
    """The same note twice running is kept once."""
    notes = of_player(db, match_id, user_id)
    if notes and notes[-1][2:] == (text, photo):
        return
    remove = "Show the table lets you remove one."
    require(len(notes) < MOST_IN_A_GAME, f"A game keeps {MOST_IN_A_GAME} of your notes. {remove}")
    (photos,) = db.execute(
        "SELECT count(photo) FROM game_notes WHERE user_id = ?", (user_id,)
    ).fetchone()
    require(
        not photo or photos < MOST_PHOTOS,
        f"Your notes have {MOST_PHOTOS} photographs, the most. {remove}",
    )
    db.execute(
        "INSERT INTO game_notes VALUES (NULL, ?, ?, ?, ?, ?)", (match_id, user_id, at, text, photo)
    )


def remove(db: Connection, note_id: int, user_id: int) -> None:
    """Only its writer can."""
    db.execute("DELETE FROM game_notes WHERE id = ? AND user_id = ?", (note_id, user_id))
