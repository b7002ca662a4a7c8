"""The next position, while a move and all that follows from it are worked out."""

from typing import Any, TypeVar

from msgspec.structs import replace

from games.silk_road.events import Event
from games.silk_road.goods import Changes, changed
from games.silk_road.state import Hand, State

T = TypeVar("T")


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def bump(counts: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return put(counts, seat, counts[seat] + change)


class Draft:
    def __init__(self, state: State) -> None:
        self.seed, self.board = state.seed, state.board
        self.hands, self.orders, self.thefts = state.hands, state.orders, state.thefts
        self.events: list[Event] = []

    @property
    def hand(self) -> Hand:
        return self.hands[self.board.turn]

    def update(self, **fields: Any) -> None:
        self.board = replace(self.board, **fields)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def give(self, seat: int, silver: int = 0, cubes: Changes = ()) -> None:
        """Move silver from the bank, and cubes from the supply. Negative amounts go back."""
        old = self.hands[seat]
        new = Hand(old.silver + silver, changed(old.cubes, cubes))
        self.hands = put(self.hands, seat, new)
        held = put(self.board.held, seat, sum(new.cubes))
        self.update(supply=changed(self.board.supply, cubes, -1), held=held)

    def done(self) -> tuple[State, tuple[Event, ...]]:
        return State(self.seed, self.board, self.hands, self.orders, self.thefts), tuple(
            self.events
        )
