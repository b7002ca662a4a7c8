"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rendering.core.screen import Button, Call, Row

T = TypeVar("T")


@dataclass(frozen=True)
class Pager:
    """Which page of `total` items to show. A number past either end means that end."""

    total: int
    size: int
    wanted: int  # from 1

    @property
    def pages(self) -> int:
        """How many there are. An empty list has one."""
        return max(1, -(-self.total // self.size))

    @property
    def number(self) -> int:
        """The page that is shown, from 1."""
        return max(1, min(self.wanted, self.pages))

    @property
    def start(self) -> int:
        """How many items come before this page."""
        return (self.number - 1) * self.size

    def of(self, items: Sequence[T]) -> Sequence[T]:
        """The items on this page."""
        return items[self.start : self.start + self.size]

    def buttons(
        self, call: Callable[[int], Call], back: str = "Previous", onward: str = "Next"
    ) -> Row:
        """Buttons to the other pages. `call` opens a page by its number."""
        targets = [("First", 1)] * (self.number > 2)
        targets += [(back, self.number - 1), (onward, self.number + 1)]
        targets += [("Last", self.pages)] * (self.number < self.pages - 1)
        return Row([Button(label, call(n)) for label, n in targets if 1 <= n <= self.pages])
