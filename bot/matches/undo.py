"""Where a person can go back to, and when that needs everybody's consent."""

from collections.abc import Collection

from games.core.errors import Refusal
from games.core.timeline import Timeline, seen_by


def public_moves(timeline: Timeline) -> list[int]:
    """The places in `timeline.steps` of the moves that the history numbers from 1."""
    steps = enumerate(timeline.steps)
    return [n for n, step in steps if n and seen_by(timeline.game, step.events, None)]


def targets(timeline: Timeline, seats: Collection[int]) -> list[int]:
    """The history's numbers of the moves made from `seats`, latest first."""
    moves = enumerate(public_moves(timeline), 1)
    found = [number for number, place in moves if timeline.steps[place].seat in seats]
    if not found:
        raise Refusal("You haven't made a move in this game yet, so there is nothing to undo.")
    return found[::-1]


def kept_before(timeline: Timeline, number: int) -> int:
    """How many moves stand once the history's move `number` and all after it are taken back."""
    moves = public_moves(timeline)
    if not 1 <= number <= len(moves):
        raise Refusal(f"The history has moves 1 to {len(moves)}, so there is no move {number}.")
    return moves[number - 1] - 1


def is_harmless(timeline: Timeline, number: int, seats: Collection[int]) -> bool:
    """A person's own last move, which revealed nothing, with nobody else's move after it."""
    taken = timeline.steps[kept_before(timeline, number) + 1 :]
    return (
        number == len(public_moves(timeline))
        and taken[0].seat in seats
        and not any(timeline.game.reveals(event) for event in taken[0].events)
    )
