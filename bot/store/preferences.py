"""What `/settings` holds, for a person and for a server."""

from dataclasses import astuple, dataclass, replace
from sqlite3 import Connection
from typing import Any, Literal

DAY = 86_400


@dataclass(frozen=True)
class Person:
    """One person's settings. The fields are in the order of the table's columns."""

    zone: str | None = None
    quiet_from: int | None = None  # minutes after local midnight
    quiet_until: int | None = None
    remind_after: int | None = DAY  # None for never
    notices: Literal["channel", "dm", "off"] = "channel"
    solo_reminders: bool = False
    quiet: bool = False  # each game is one message that is edited
    away_until: float | None = None


@dataclass(frozen=True)
class Server:
    """One server's settings, likewise."""

    zone: str | None = None
    challenge_role: int | None = None
    absent_after: int = 3 * DAY


def of_person(db: Connection, user_id: int) -> Person:
    row = db.execute("SELECT * FROM person_settings WHERE user_id = ?", (user_id,)).fetchone()
    return Person(*row[1:]) if row else Person()


def of_server(db: Connection, guild_id: int | None) -> Server:
    row = db.execute("SELECT * FROM server_settings WHERE guild_id = ?", (guild_id,)).fetchone()
    return Server(*row[1:]) if row else Server()


def change_person(db: Connection, user_id: int, /, **changes: Any) -> Person:
    person = replace(of_person(db, user_id), **changes)
    query = "INSERT OR REPLACE INTO person_settings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(query, (user_id, *astuple(person)))
    return person


def change_server(db: Connection, guild_id: int, /, **changes: Any) -> Server:
    server = replace(of_server(db, guild_id), **changes)
    query = "INSERT OR REPLACE INTO server_settings VALUES (?, ?, ?, ?)"
    db.execute(query, (guild_id, *astuple(server)))
    return server


def zone_for(db: Connection, user_id: int, guild_id: int | None) -> str:
    """The zone that a person's dates are read in: their own, or else the server's, or UTC."""
    return of_person(db, user_id).zone or of_server(db, guild_id).zone or "UTC"
