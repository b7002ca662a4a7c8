"""What the bot remembers for a person from one game to the next."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

import msgspec


def remember(db: Connection, user_id: int, facts: Mapping[str, Any]) -> None:
    """Keep each fact by its key. None forgets it."""
    for key, value in facts.items():
        db.execute("DELETE FROM remembered WHERE user_id = ? AND key = ?", (user_id, key))
        if value is not None:
            row = (user_id, key, msgspec.json.encode(value))
            db.execute("INSERT INTO remembered VALUES (?, ?, ?)", row)


def recall(db: Connection, user_id: int) -> dict[str, Any]:
    rows = db.execute("SELECT key, value FROM remembered WHERE user_id = ?", (user_id,))
    return {key: msgspec.json.decode(value) for key, value in rows}
