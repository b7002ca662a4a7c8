"""Noting that an announcement arrived, even while the store can't be written.

Without the note its moves would be told again, and a player might carry them out twice.
"""

import logging
import sqlite3
from dataclasses import dataclass

from msgspec.structs import replace

from bot.store import announcements
from bot.store.database import Database
from bot.store.matches import Match, Place

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Receipt:
    entry: int
    place: Place
    message_id: int
    live_from: int | None


class Receipts:
    """Use it under the match's lock."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._unfiled: dict[int, _Receipt] = {}

    async def note(
        self, match: Match, place: Place, message_id: int, live_from: int | None
    ) -> Match:
        """The match, with nothing owed."""
        receipt = _Receipt(match.entries, place, message_id, live_from)
        self._unfiled.pop(match.id, None)

        def delivered(db: sqlite3.Connection) -> None:
            announcements.delivered(db, match.id, match.entries, place, message_id, live_from)

        try:
            # A move is synced before it is told, so losing this can only tell it twice.
            await self._db.write_to_match(delivered, synced=False)
        except sqlite3.Error as error:
            log.warning("Game %s was announced, but that isn't stored yet: %s", match.id, error)
            self._unfiled[match.id] = receipt
        return replace(
            match, announced=match.entries, place=place, message_id=message_id, live_from=live_from
        )

    async def caught_up(self, stored: Match) -> Match:
        """The match with any note that the store missed, which is now tried again."""
        receipt = self._unfiled.pop(stored.id, None)
        if receipt is None or receipt.entry != stored.entries:
            return stored  # a later move has stored how far the match was announced
        # Its place may have changed since, and the stored one is then the newer.
        return await self.note(stored, stored.place, receipt.message_id, receipt.live_from)
