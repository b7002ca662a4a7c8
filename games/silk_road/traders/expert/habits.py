"""How each seat has tended to play, as running means of what everybody saw it do."""

from games.silk_road.traders.expert.knowledge import (
    BIDDING,
    KEEPING,
    NAMING,
    PRICE,
    ROBBING,
    WHOLE,
    Knowledge,
)


def _note(p: Knowledge, seat: int, habit: int, amount: int) -> None:
    p.habits[seat][habit] += (amount - p.habits[seat][habit]) // 4


def note_bid(p: Knowledge, seat: int, silver: int, over: int) -> None:
    """A bid of 0 is a pass, which says little when the bid to beat was high."""
    if silver:
        _note(p, seat, BIDDING, WHOLE)
        _note(p, seat, PRICE, WHOLE * (min(silver, 6) - 2) // 2)
    elif over <= 1:
        _note(p, seat, BIDDING, -WHOLE)


def note_settling(p: Knowledge, seat: int, kept: int) -> None:
    _note(p, seat, KEEPING, WHOLE if kept else -WHOLE // 2)


def note_naming(p: Knowledge, seat: int, named: int) -> None:
    """Whether it named the seat with the fewest cubes. Call this before that seat's turn begins."""
    fewer = more = 0
    for other in range(p.seats):
        if other != seat and p.acted[other] < (2 if p.seats == 3 else 1):
            fewer += int(p.held[other] < p.held[named])
            more += int(p.held[other] > p.held[named])
    if fewer or more:
        _note(p, seat, NAMING, -WHOLE if fewer else WHOLE)


def note_theft(p: Knowledge, seat: int, victim: int) -> None:
    """Whether it robbed the seat with the most cubes. Call this before the cube moves."""
    more = 0
    for other in range(p.seats):
        more += int(other != seat and p.held[other] > p.held[victim])
    _note(p, seat, ROBBING, -WHOLE if more else WHOLE)
