"""A person's finished matches, for their statistics and their play log."""

from dataclasses import dataclass
from sqlite3 import Connection


@dataclass(frozen=True)
class FinishedMatch:
    """A match from one person's side."""

    id: int
    game: str
    difficulty: str
    pack: str  # its hash
    result: bytes
    at: float
    seats: str  # JSON: a list of [number, name, is theirs, is a computer's]
    is_copy: bool  # an import that they didn't play on here, or whose deal they finished already
    challenge: int | None
    ranking: str  # in that challenge
    # A ranked game's result as it stands in its challenge, with any amendment.
    score: int | None
    margin: int | None
    won: bool | None


def of_person(db: Connection, user_id: int) -> list[FinishedMatch]:
    """Oldest first."""
    query = """WITH theirs AS (
            SELECT *, imported AND NOT EXISTS
                (SELECT 1 FROM log WHERE match_id = id AND user_id = :user) AS unplayed
            FROM matches
            WHERE status = 'finished' AND id IN (SELECT match_id FROM seats WHERE user_id = :user)
        )
        SELECT m.id, m.game, m.difficulty, m.pack, result, coalesce(m.finished_at, moved_at) AS at,
            (SELECT json_group_array(json_array(seat, name, user_id IS :user, computer IS NOT NULL))
                FROM seats WHERE match_id = m.id),
            unplayed OR imported AND 1 < row_number()
                OVER (PARTITION BY m.game, m.seed ORDER BY imported, unplayed, m.finished_at),
            challenge_id,
            CASE WHEN challenge_id IS NULL THEN '' WHEN number > 1 THEN 'practice'
                WHEN unranked THEN 'unranked' WHEN struck IS NOT NULL THEN 'struck'
                WHEN confirmed THEN 'ranked' WHEN a.finished_at IS NOT NULL THEN 'unconfirmed'
                WHEN m.finished_at < coalesce(closed_at, closes_at) THEN 'conceded' ELSE 'late' END,
            score, margin, won
        FROM theirs AS m LEFT JOIN challenge_attempts AS a ON match_id = m.id
            LEFT JOIN challenges AS c ON c.id = challenge_id
        ORDER BY at, m.id"""
    return [FinishedMatch(*row) for row in db.execute(query, {"user": user_id})]
