"""The channels to which a server confines public play. With none, play is allowed anywhere."""

from collections.abc import Collection
from sqlite3 import Connection


def by_server(db: Connection) -> dict[int, frozenset[int]]:
    """For the servers that have chosen any."""
    chosen: dict[int, frozenset[int]] = {}
    for guild_id, channel_id in db.execute("SELECT guild_id, channel_id FROM play_channels"):
        chosen[guild_id] = chosen.get(guild_id, frozenset()) | {channel_id}
    return chosen


def change(
    db: Connection, guild_id: int, added: Collection[int], removed: Collection[int]
) -> dict[int, frozenset[int]]:
    """Returns `by_server` as it then is."""
    query = "DELETE FROM play_channels WHERE guild_id = ? AND channel_id = ?"
    db.executemany(query, ((guild_id, channel_id) for channel_id in removed))
    query = "INSERT OR IGNORE INTO play_channels VALUES (?, ?)"
    db.executemany(query, ((guild_id, channel_id) for channel_id in added))
    return by_server(db)
