"""A person's finished matches, for their statistics."""

from dataclasses import dataclass
from sqlite3 import Connection


@dataclass(frozen=True)
class FinishedMatch:
    """A match from one person's side."""

    id: int
    game: str
    difficulty: str
    result: bytes
    at: float
    seat: int | None  # None if they held several
    company: str  # the other seats' names
    challenge: int | None
    ranking: str  # in that challenge


def of_person(db: Connection, user_id: int) -> list[FinishedMatch]:
    """Oldest first. An import counts if they played it on here, and finished no other copy."""
    query = """WITH theirs AS (
            SELECT *, row_number() OVER (PARTITION BY game, seed ORDER BY imported, finished_at) n
            FROM matches
            WHERE status = 'finished' AND id IN (SELECT match_id FROM seats WHERE user_id = :user)
                AND (NOT imported OR EXISTS
                    (SELECT 1 FROM log WHERE match_id = id AND user_id = :user))
        )
        SELECT id, game, difficulty, result, coalesce(theirs.finished_at, moved_at) AS at,
            (SELECT iif(count(*) = 1, min(seat), NULL) FROM seats
                WHERE match_id = id AND user_id = :user),
            (SELECT coalesce(group_concat(name, ', '), '') FROM seats
                WHERE match_id = id AND user_id IS NOT :user),
            challenge_id,
            CASE WHEN challenge_id IS NULL THEN '' WHEN number > 1 THEN 'practice'
                WHEN unranked THEN 'unranked' WHEN struck IS NOT NULL THEN 'struck'
                WHEN attempt.finished_at IS NULL THEN 'late' ELSE 'ranked' END
        FROM theirs LEFT JOIN challenge_attempts AS attempt ON match_id = id
        WHERE n = 1 OR NOT imported ORDER BY at, id"""
    return [FinishedMatch(*row) for row in db.execute(query, {"user": user_id})]
