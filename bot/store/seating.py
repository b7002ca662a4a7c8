"""Seats that are on offer, and seats that have changed hands."""

from sqlite3 import Connection

from bot.store import matches, scheduling
from bot.store.matches import Match, Seat


def offer(db: Connection, match_id: int, user_id: int, by: int | None, at: float) -> None:
    """A seat that others offer comes off offer when its holder next moves."""
    db.execute(
        """INSERT INTO vacancies (match_id, user_id, by_choice) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET by_choice = by_choice OR excluded.by_choice""",
        (match_id, user_id, by == user_id),
    )
    scheduling.follow(db, match_id, by, at)


def mark_gone(db: Connection, match_id: int, user_id: int, at: float) -> None:
    """They have left the server, so their seat can be filled with nobody's agreement."""
    db.execute("INSERT OR REPLACE INTO vacancies VALUES (?, ?, 0, 1)", (match_id, user_id))
    scheduling.follow(db, match_id, None, at)


def _remove_offer(db: Connection, match_id: int, user_id: int) -> None:
    db.execute("DELETE FROM vacancies WHERE match_id = ? AND user_id = ?", (match_id, user_id))


def withdraw(db: Connection, match_id: int, user_id: int, at: float) -> None:
    _remove_offer(db, match_id, user_id)
    scheduling.follow(db, match_id, user_id, at)


def leaving(db: Connection, match_id: int) -> dict[int, bool]:
    """Whose seats are on offer, and whether they are gone."""
    rows = db.execute("SELECT user_id, gone FROM vacancies WHERE match_id = ?", (match_id,))
    return {user_id: bool(gone) for user_id, gone in rows}


def lost(db: Connection, user_id: int, limit: int) -> list[tuple[Match, int]]:
    """The matches that they have left, the latest first, each with the seat that they had."""
    rows = db.execute(
        """SELECT match_id, seat, max(rowid) FROM handovers
        WHERE user_id = ?1 AND match_id NOT IN (SELECT match_id FROM seats WHERE user_id = ?1)
        GROUP BY match_id ORDER BY 3 DESC LIMIT ?2""",
        (user_id, limit),
    )
    return [(matches.existing(db, match_id), seat) for match_id, seat, _ in rows.fetchall()]


def once_held(db: Connection, match_id: int, user_id: int) -> set[int]:
    query = "SELECT seat FROM handovers WHERE match_id = ? AND user_id = ?"
    return {seat for (seat,) in db.execute(query, (match_id, user_id))}


def settled_moves(db: Connection, match_id: int) -> int:
    """How many moves stood when a seat last changed hands."""
    query = "SELECT coalesce(max(moves), 0) FROM handovers WHERE match_id = ?"
    return int(db.execute(query, (match_id,)).fetchone()[0])


def hand_over(
    db: Connection, match: Match, leaver: int, heir: Seat, moves: int, by: int | None, at: float
) -> Match:
    db.executemany(
        "INSERT INTO handovers VALUES (?, ?, ?, ?)",
        ((match.id, seat, leaver, moves) for seat in match.seats_of(leaver)),
    )
    db.execute(
        "UPDATE seats SET user_id = ?, name = ?, computer = ? WHERE match_id = ? AND user_id = ?",
        (heir.user_id, heir.name, heir.computer, match.id, leaver),
    )
    _remove_offer(db, match.id, leaver)
    return matches.rearranged(db, match.id, by, at)
