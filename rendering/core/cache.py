"""The one store of ready-drawn images, bounded in bytes and shared by all threads."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count
from threading import Lock

from cachetools import LRUCache
from PIL.Image import Image

BUDGET = 40 * 2**20
_ENTRY_BYTES = 3072  # the key, the Python objects and Pillow's row pointers


@dataclass(frozen=True, slots=True)
class Sprite:
    """An image that is never written to again, and where its corner lies from its anchor."""

    image: Image
    left: int = 0
    top: int = 0
    serial: int = field(default_factory=count().__next__)  # names it in keys without keeping it


def _weigh(sprite: Sprite) -> int:
    image = sprite.image
    return image.width * image.height * (1 if image.mode in "LP" else 4) + _ENTRY_BYTES


class SpriteCache:
    def __init__(self, budget: int) -> None:
        self._sprites: LRUCache[Hashable, Sprite] = LRUCache(budget, _weigh)
        self._lock = Lock()

    @property
    def bytes(self) -> int:
        return int(self._sprites.currsize)

    def __getitem__(self, key: Hashable) -> Sprite:
        with self._lock:
            return self._sprites[key]

    def get(self, key: Hashable, draw: Callable[[], Sprite]) -> Sprite:
        try:
            return self[key]
        except KeyError:
            pass
        # Unlocked, because sprites nest. Two threads may draw the same one, which is harmless.
        sprite = draw()
        if _weigh(sprite) <= self._sprites.maxsize:
            with self._lock:
                self._sprites[key] = sprite
        return sprite

    def clear(self) -> None:
        with self._lock:
            self._sprites.clear()


SPRITES = SpriteCache(BUDGET)
