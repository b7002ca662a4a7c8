"""Who is waiting for a game to begin."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import timers
from bot.store.matches import Seat
from bot.when.durations import WEEK

TIMER = "lobby"
LAPSE = WEEK  # after its last change


class Posted(NamedTuple):
    """Where a lobby's message is."""

    guild_id: int | None
    channel_id: int
    message_id: int


@dataclass
class Stored:
    """A lobby as it is kept."""

    id: int
    game: str
    pack: bytes
    seats: list[Seat]
    removed: list[Seat] = field(default_factory=list)  # by the opener, and barred from joining
    posted: Posted | None = None  # None for one from 0.1.0, until it next changes


def create(db: Connection, game: str, host: Seat, pack: bytes, at: float) -> Stored:
    """Open a lobby with one person in it."""
    query = "INSERT INTO lobbies (game, pack, created_at) VALUES (?, ?, ?) RETURNING id"
    lobby = Stored(db.execute(query, (game, pack, at)).fetchone()[0], game, pack, [host])
    save(db, lobby, at)
    return lobby


def load(db: Connection, lobby_id: int) -> Stored | None:
    """None once it has closed."""
    query = "SELECT game, pack, guild_id, channel_id, message_id FROM lobbies WHERE id = ?"
    if (found := db.execute(query, (lobby_id,)).fetchone()) is None:
        return None
    game, pack, *where = found
    lobby = Stored(lobby_id, game, pack, [], posted=Posted(*where) if any(where) else None)
    query = "SELECT removed, user_id, name, computer FROM lobby_seats WHERE lobby_id = ?"
    for removed, *seat in db.execute(f"{query} ORDER BY seat", (lobby_id,)):
        (lobby.removed if removed else lobby.seats).append(Seat(*seat))
    return lobby


def in_server(db: Connection, guild_id: int) -> list[Stored]:
    """A server's lobbies, oldest first."""
    rows = db.execute("SELECT id FROM lobbies WHERE guild_id = ? ORDER BY id", (guild_id,))
    return [lobby for (lobby_id,) in rows.fetchall() if (lobby := load(db, lobby_id))]


def save(db: Connection, lobby: Stored, at: float) -> None:
    """Store its seats and its place, and put off its lapse."""
    query = "UPDATE lobbies SET guild_id = ?, channel_id = ?, message_id = ? WHERE id = ?"
    db.execute(query, (*(lobby.posted or (None, None, None)), lobby.id))
    db.execute("DELETE FROM lobby_seats WHERE lobby_id = ?", (lobby.id,))
    for n, each in enumerate([*lobby.seats, *lobby.removed]):
        row = lobby.id, n, each.user_id, each.name, each.computer, n >= len(lobby.seats)
        db.execute("INSERT INTO lobby_seats VALUES (?, ?, ?, ?, ?, ?)", row)
    timers.schedule(db, TIMER, str(lobby.id), at + LAPSE)


def close(db: Connection, lobby_id: int) -> None:
    """Delete it, with its seats and its timer."""
    db.execute("DELETE FROM lobbies WHERE id = ?", (lobby_id,))
    timers.cancel(db, TIMER, str(lobby_id))
