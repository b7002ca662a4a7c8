"""Monte Carlo search: try moves in many guessed positions, dropping the worse half each round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, log2
from random import Random
from typing import TYPE_CHECKING
from warnings import warn

from games.silk_road.setup import MAX_SEATS
from games.silk_road.state import Board, Hand
from games.silk_road.traders.playout import DRAWS, WINDOW, Draws
from games.silk_road.traders.position import position_of
from games.silk_road.traders.steps import Step
from games.silk_road.traders.trials import Policy, Trials, try_moves
from games.silk_road.traders.valuation import Road

if TYPE_CHECKING:
    from games.silk_road.traders.compiled import Compiled


@dataclass(frozen=True, slots=True)
class Method:
    policy: Policy  # how everybody plays in a playout
    work: int  # moves played in playouts, for one decision
    horizon: int  # markets to play through before judging the position
    track: bool = True
    compiled: bool = False  # which changes only the speed


def search(
    method: Method,
    board: Board,
    road: Road,
    guesses: Sequence[Sequence[Hand]],
    moves: Sequence[Step],
    rng: Random,
) -> int:
    """The place of the best move. A tie goes to the earlier one."""
    trials, start = Trials(method.horizon, [0.0] * MAX_SEATS), position_of(board, guesses[0])
    luck = Draws([rng.random() for _ in range(DRAWS + WINDOW)])
    cubes = [[hand.cubes for hand in hands] for hands in guesses]
    if method.compiled and (compiled := _compiled(method.policy)):
        play_round = compiled.bind(trials, start, road, luck, cubes)
    else:
        p = position_of(board)
        play_round = partial(try_moves, method.policy, trials, start, p, road, luck, cubes)
    alive, totals = list(range(len(moves))), [0.0] * len(moves)
    rounds = ceil(log2(len(moves)))
    for number in range(1, rounds + 1):
        play_round([moves[place] for place in alive], totals, method.work * number / rounds)
        ranked = sorted(zip(totals, alive, strict=True), key=lambda pair: (-pair[0], pair[1]))
        better = ranked[: ceil(len(alive) / 2)]
        totals, alive = [total for total, _ in better], [place for _, place in better]
    return alive[0]


@cache
def _compiled(policy: Policy) -> "Compiled | None":
    try:
        # Imported here, so that Numba is loaded only where a hard trader thinks.
        from games.silk_road.traders.compiled import Compiled
    except (ImportError, OSError) as error:
        warn(
            f"Hard traders will think slowly, since Numba can't run here: {error} "
            "Under systemd, install the unit again from: caravan show unit",
            stacklevel=1,
        )
        return None
    return Compiled(policy)
