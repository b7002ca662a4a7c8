"""How much one person may ask for in an hour."""

from collections.abc import Callable
from math import ceil

from cachetools import LRUCache

from bot.when.durations import HOUR, spoken
from games.core.errors import Refusal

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
