"""Seats that are on offer, and seats that have changed hands."""

from sqlite3 import Connection

from bot.store import matches
from bot.store.matches import Match, Seat


def offer(db: Connection, match_id: int, user_id: int, *, by_choice: bool) -> None:
    db.execute("INSERT OR REPLACE INTO vacancies VALUES (?, ?, ?)", (match_id, user_id, by_choice))


def withdraw(db: Connection, match_id: int, user_id: int) -> None:
    db.execute("DELETE FROM vacancies WHERE match_id = ? AND user_id = ?", (match_id, user_id))


def leaving(db: Connection, match_id: int) -> set[int]:
    rows = db.execute("SELECT user_id FROM vacancies WHERE match_id = ?", (match_id,))
    return {user_id for (user_id,) in rows}


def once_held(db: Connection, match_id: int, user_id: int) -> set[int]:
    query = "SELECT seat FROM handovers WHERE match_id = ? AND user_id = ?"
    return {seat for (seat,) in db.execute(query, (match_id, user_id))}


def settled_moves(db: Connection, match_id: int) -> int:
    """How many moves stood when a seat last changed hands."""
    query = "SELECT coalesce(max(moves), 0) FROM handovers WHERE match_id = ?"
    return int(db.execute(query, (match_id,)).fetchone()[0])


def hand_over(
    db: Connection, match: Match, leaver: int, heir: Seat, moves: int, at: float
) -> Match:
    db.executemany(
        "INSERT INTO handovers VALUES (?, ?, ?, ?)",
        ((match.id, seat, leaver, moves) for seat in match.seats_of(leaver)),
    )
    db.execute(
        "UPDATE seats SET user_id = ?, name = ?, computer = ? WHERE match_id = ? AND user_id = ?",
        (heir.user_id, heir.name, heir.computer, match.id, leaver),
    )
    withdraw(db, match.id, leaver)
    return matches.rearranged(db, match.id, heir.user_id, at)
