"""A move being worked out."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

StateT = TypeVar("StateT", bound=Struct)
EventT = TypeVar("EventT")


class Table(Generic[StateT, EventT]):
    """The position so far and the events that led to it. A refusal simply drops it."""

    def __init__(self, state: StateT) -> None:
        self.state = state
        self.events: list[EventT] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, event: EventT) -> None:
        self.events.append(event)

    def done(self) -> tuple[StateT, tuple[EventT, ...]]:
        return self.state, tuple(self.events)


def with_item(items: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*items[:index], value, *items[index + 1 :])
