"""One lock for each key, such as a game's number."""

import asyncio
from weakref import WeakValueDictionary


class KeyedLocks:
    """A lock exists only while a task holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    @property
    def busy(self) -> bool:
        """Whether any of them is held."""
        return any(lock.locked() for lock in self._locks.values())
