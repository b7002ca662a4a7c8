"""Packs as matches pin them, and the pictures that they name."""

import re
from collections.abc import Iterable
from hashlib import sha256
from sqlite3 import Connection
from typing import Literal


def named_faces(body: bytes) -> set[str]:
    """The hashes of the pictures that some JSON names."""
    return {face.decode() for face in re.findall(rb'picture": ?"([0-9a-f]{64})"', body)}


def use_faces(
    db: Connection, user: Literal["pack_id", "draft_id", "pinned"], key: int | str, body: bytes
) -> None:
    """Keep the faces that some JSON names, and let go of those that it no longer does."""
    named = named_faces(body)
    held = {row[0] for row in db.execute(f"SELECT face FROM face_uses WHERE {user} = ?", (key,))}
    added, dropped = ([(face, key) for face in faces] for faces in (named - held, held - named))
    db.executemany(f"INSERT INTO face_uses (face, {user}) VALUES (?, ?)", added)
    db.executemany(f"DELETE FROM face_uses WHERE face = ? AND {user} = ?", dropped)


def pin(db: Connection, body: bytes) -> str:
    """Store a pack as a game uses it, and return its hash."""
    digest = sha256(body).hexdigest()
    if db.execute("INSERT OR IGNORE INTO pinned_packs VALUES (?, ?)", (digest, body)).rowcount:
        use_faces(db, "pinned", digest, body)
    return digest


def pinned(db: Connection, digest: str) -> bytes:
    """The pack that `pin` gave a hash for."""
    query = "SELECT body FROM pinned_packs WHERE hash = ?"
    return bytes(db.execute(query, (digest,)).fetchone()[0])


def add_face(db: Connection, image: bytes) -> str:
    """Store a card's picture, and return its hash."""
    digest = sha256(image).hexdigest()
    db.execute("INSERT OR IGNORE INTO faces VALUES (?, ?)", (digest, image))
    return digest


def faces(db: Connection, hashes: Iterable[str]) -> dict[str, bytes]:
    """The stored pictures among these, by hash."""
    query = "SELECT hash, image FROM faces WHERE hash = ?"
    return dict(row for digest in hashes for row in db.execute(query, (digest,)))


def absent(db: Connection, hashes: Iterable[str]) -> set[str]:
    """The hashes that no stored picture has."""
    query = "SELECT 1 FROM faces WHERE hash = ?"
    return {digest for digest in hashes if not db.execute(query, (digest,)).fetchone()}
