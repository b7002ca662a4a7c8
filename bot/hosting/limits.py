"""How much one person may have open, and ask for in an hour."""

from collections.abc import Callable, Iterable
from math import ceil
from sqlite3 import Connection

from cachetools import LRUCache

from bot.store import matches
from bot.store.matches import Seat
from bot.when.durations import HOUR, spoken
from games.core.errors import Refusal
from rendering.core.words import counted

# Whoever has been quiet for longest is forgotten first, and so starts afresh.
REMEMBERED = 20_000


class OverLimit(Refusal):
    """A person has reached one of the host's limits."""


class Allowance:
    """An hour's worth may be spent at once, and comes back evenly over the hour."""

    def __init__(self, what: str, per_hour: int | None, now: Callable[[], float]) -> None:
        self._what, self._per_hour, self._now = what, per_hour, now
        self.spent: LRUCache[int, tuple[float, float]] = LRUCache(REMEMBERED)

    def spend(self, user_id: int) -> None:
        """Count one use, or raise `OverLimit` with the time to wait."""
        if self._per_hour is None:
            return
        now, rate = self._now(), self._per_hour / HOUR
        spent, at = self.spent.get(user_id, (0.0, now))
        spent = max(0.0, spent - max(0.0, now - at) * rate)
        if (over := spent + 1 - self._per_hour) > 1e-6:
            self.spent[user_id] = spent, now
            wait = ceil(over / rate)
            raise OverLimit(
                f"This bot takes up to {self._per_hour:,} {self._what} an hour from one person, "
                f"so this one did nothing. Your games are safe. Try again in "
                f"{spoken(wait if wait < 60 else ceil(wait / 60) * 60)}."
            )
        self.spent[user_id] = spent + 1, now


def require_room(db: Connection, seats: Iterable[Seat], most: int | None) -> None:
    """That each of these people may have one more open game."""
    for seat in seats:
        if most and seat.user_id and matches.open_count(db, seat.user_id) >= most:
            raise OverLimit(
                f"{seat.name} has {counted(most, 'open game')}, which is the most that this bot "
                "allows one person. /game list shows them: finish one, or use /game abandon."
            )
