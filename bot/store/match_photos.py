"""Photographs that players send with their moves."""

from sqlite3 import Connection

from bot.store import packs, user_packs


def add(db: Connection, match_id: int, user_id: int, image: bytes) -> str:
    """Keep a picture until its match or its sender's data is deleted. Returns its hash."""
    face = packs.add_face(db, image)
    user_packs.add_faces(db, user_id, [image])
    db.execute("INSERT INTO face_uses (face, match_id) VALUES (?, ?)", (face, match_id))
    return face
