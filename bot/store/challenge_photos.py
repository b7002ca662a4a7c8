"""Hosts' pictures and entrants' proofs, as JPEGs that hold nothing but their pixels."""

from sqlite3 import Connection


def add(db: Connection, user_id: int, challenge_id: int | None, image: bytes) -> int:
    """A proof replaces its entrant's earlier one. A host's picture has no challenge."""
    query = (
        "INSERT OR REPLACE INTO challenge_photos (user_id, challenge_id, image) VALUES (?, ?, ?)"
    )
    return db.execute(query, (user_id, challenge_id, image)).lastrowid or 0


def by_id(db: Connection, photo_id: int | None) -> bytes | None:
    """None too if its owner has deleted their data."""
    query = "SELECT image FROM challenge_photos WHERE id = ?"
    return next((image for (image,) in db.execute(query, (photo_id,))), None)


def proof(db: Connection, challenge_id: int, user_id: int) -> bytes | None:
    """An entrant's photograph of their table."""
    query = "SELECT image FROM challenge_photos WHERE challenge_id = ? AND user_id = ?"
    return next((image for (image,) in db.execute(query, (challenge_id, user_id))), None)


def drop_unused(db: Connection) -> None:
    """Delete the hosts' pictures that no challenge or draft names."""
    db.execute(
        """DELETE FROM challenge_photos WHERE challenge_id IS NULL AND id NOT IN (
            SELECT coalesce(json_extract(design, '$.picture'), 0) FROM challenges
            UNION SELECT coalesce(json_extract(body, '$.terms.design.picture'), 0)
                FROM challenge_drafts
        )"""
    )
