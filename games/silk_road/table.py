"""The next position, while a move and all that follows from it are worked out."""

from typing import Any

from msgspec.structs import replace

from games.core.table import Table, with_item
from games.silk_road.events import Event
from games.silk_road.goods import Changes, changed
from games.silk_road.state import Board, Hand, State


def bump(counts: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return with_item(counts, seat, counts[seat] + change)


class SilkRoadTable(Table[State, Event]):
    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def hand(self) -> Hand:
        return self.state.hands[self.board.turn]

    def update(self, **fields: Any) -> None:
        """Change fields of the board."""
        self.state = replace(self.state, board=replace(self.state.board, **fields))

    def give(self, seat: int, silver: int = 0, cubes: Changes = ()) -> None:
        """Move silver from the bank, and cubes from the supply. Negative amounts go back."""
        old = self.state.hands[seat]
        new = Hand(old.silver + silver, changed(old.cubes, cubes))
        self.set(hands=with_item(self.state.hands, seat, new))
        held = with_item(self.board.held, seat, sum(new.cubes))
        self.update(supply=changed(self.board.supply, cubes, -1), held=held)
