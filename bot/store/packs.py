"""Packs as matches pin them, and the pictures that they name."""

from collections.abc import Iterable
from hashlib import sha256
from sqlite3 import Connection


def pin(db: Connection, body: bytes) -> str:
    digest = sha256(body).hexdigest()
    db.execute("INSERT OR IGNORE INTO pinned_packs VALUES (?, ?)", (digest, body))
    return digest


def add_face(db: Connection, image: bytes) -> str:
    digest = sha256(image).hexdigest()
    db.execute("INSERT OR IGNORE INTO faces VALUES (?, ?)", (digest, image))
    return digest


def faces(db: Connection, hashes: Iterable[str]) -> dict[str, bytes]:
    query = "SELECT hash, image FROM faces WHERE hash = ?"
    return dict(row for digest in hashes for row in db.execute(query, (digest,)))
