"""A person's finished matches, for their statistics."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection


@dataclass(frozen=True)
class Finished:
    id: int
    game: str
    difficulty: str
    result: bytes
    at: float
    seat: int | None  # None if they held several
    company: str  # the other seats' names
    challenge: int | None


def _uncopied(db: Connection, user_id: int) -> Iterator[int]:
    """An import counts only if they played it on here, and finished no other copy of its deal."""
    rows = db.execute(
        """SELECT id, game, seed, imported FROM matches
        WHERE status = 'finished' AND id IN (SELECT match_id FROM seats WHERE user_id = :person)
            AND (NOT imported OR EXISTS
                (SELECT 1 FROM log WHERE match_id = id AND user_id = :person))
        ORDER BY imported, finished_at""",
        {"person": user_id},
    )
    deals = set()
    for match_id, game, seed, imported in rows.fetchall():
        if not imported or (game, seed) not in deals:
            yield match_id
        deals.add((game, seed))


def of_person(db: Connection, user_id: int) -> list[Finished]:
    """Oldest first."""
    query = """SELECT id, game, difficulty, result, coalesce(finished_at, moved_at),
            (SELECT iif(count(*) = 1, min(seat), NULL) FROM seats
                WHERE match_id = id AND user_id = :person),
            (SELECT coalesce(group_concat(name, ', '), '') FROM seats
                WHERE match_id = id AND user_id IS NOT :person),
            (SELECT challenge_id FROM challenge_attempts WHERE match_id = id)
        FROM matches WHERE id = :match"""
    rows = (
        db.execute(query, {"person": user_id, "match": match_id}).fetchone()
        for match_id in _uncopied(db, user_id)
    )
    return sorted((Finished(*row) for row in rows), key=lambda each: (each.at, each.id))
