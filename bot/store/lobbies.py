"""Who is waiting for a game to begin."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.store.matches import Seat


def create(db: Connection, game: str, host: Seat, pack: bytes, at: float) -> int:
    query = "INSERT INTO lobbies (game, pack, created_at) VALUES (?, ?, ?) RETURNING id"
    lobby_id: int = db.execute(query, (game, pack, at)).fetchone()[0]
    seat(db, lobby_id, [host])
    return lobby_id


def load(db: Connection, lobby_id: int) -> tuple[str, bytes, list[Seat]] | None:
    """Its game, pack and seats, or None once it has closed."""
    found = db.execute("SELECT game, pack FROM lobbies WHERE id = ?", (lobby_id,)).fetchone()
    query = "SELECT user_id, name, computer FROM lobby_seats WHERE lobby_id = ? ORDER BY seat"
    seats = [Seat(*row) for row in db.execute(query, (lobby_id,))]
    return (found[0], found[1], seats) if found else None


def seat(db: Connection, lobby_id: int, seated: Sequence[Seat]) -> None:
    db.execute("DELETE FROM lobby_seats WHERE lobby_id = ?", (lobby_id,))
    db.executemany(
        "INSERT INTO lobby_seats VALUES (?, ?, ?, ?, ?)",
        ((lobby_id, n, each.user_id, each.name, each.computer) for n, each in enumerate(seated)),
    )


def close(db: Connection, lobby_id: int) -> None:
    db.execute("DELETE FROM lobbies WHERE id = ?", (lobby_id,))
