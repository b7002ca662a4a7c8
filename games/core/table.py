"""A move being worked out, and the agenda of steps that it leaves to do."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

StateT = TypeVar("StateT", bound=Struct)
EventT = TypeVar("EventT")
TaskT = TypeVar("TaskT")
T = TypeVar("T")


class Table(Generic[StateT, EventT]):
    """The state so far and the events that led to it. A refusal discards the whole table."""

    def __init__(self, state: StateT) -> None:
        self.state = state
        self.events: list[EventT] = []

    def set(self, **changes: Any) -> None:
        """Change fields of the state."""
        self.state = replace(self.state, **changes)

    def emit(self, event: EventT) -> None:
        """Record something that happened."""
        self.events.append(event)

    def done(self) -> tuple[StateT, tuple[EventT, ...]]:
        """What `Game.setup` and `Game.apply` return."""
        return self.state, tuple(self.events)


class Ask(Exception):
    """A task needs a fact from the player. It is run again, from its start, after the answer."""

    def __init__(self, question: Any) -> None:
        self.question = question


def run_agenda(
    table: Table[Any, Any], perform: Callable[[Any, TaskT], Iterable[TaskT] | None]
) -> bool:
    """Do the tasks in the state's `agenda` in order, and say whether all were done.

    `perform(table, task)` may return tasks to do next. If it raises `Ask`, what it changed is
    dropped, the task stays first on the agenda, and the state's `question` is set.
    """
    table.set(question=None)
    while table.state.agenda:
        before, events = table.state, len(table.events)
        table.set(agenda=before.agenda[1:])
        try:
            following = tuple(perform(table, before.agenda[0]) or ())
        except Ask as ask:
            table.state = replace(before, question=ask.question)
            del table.events[events:]
            return False
        table.set(agenda=following + table.state.agenda)
    return True


def with_item(items: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """A copy of a tuple with one item changed."""
    return (*items[:index], value, *items[index + 1 :])
