"""The one durable insert that `caravan bench turn` measures a whole turn against."""

from sqlite3 import Connection


def create(db: Connection) -> None:
    """Add the table, to a benchmark's own database."""
    db.execute("CREATE TABLE floor (x)")


def insert(db: Connection) -> None:
    """Add one row."""
    db.execute("INSERT INTO floor VALUES (1)")
