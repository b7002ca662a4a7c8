"""The values that the two people can correct, and what follows from each."""

from collections.abc import Iterator
from functools import partial

from games.core.errors import require
from games.core.table import with_item
from games.core.tracked import YES_OR_NO, Numbers, Tracked
from games.tianxia.duo.rounds import move_on
from games.tianxia.duo.state import PEOPLE, ROW, DuoState, DuoTable
from games.tianxia.position import MAX_PRESTIGE, ROUNDS, defence

_PLAYERS = Numbers(1, 2, ("player A", "player B"))
_revealing = partial(Tracked, reveals=True)  # these decide which card is played next, and when


def tracked(state: DuoState) -> Iterator[Tracked]:
    """The turn, the points from battles and the settings."""
    yield Tracked("turn", "Whose turn it is", _PLAYERS, state.turn + 1, _set_turn)
    yield Tracked("first", "Who is first this round", _PLAYERS, state.first + 1, _set_first)
    yield _revealing("round", "The round", Numbers(1, ROUNDS), state.round, _set_round)
    label = "Cards that the two-player bot has played this round"
    yield _revealing("played", label, Numbers(0, ROW), state.played, _set_played)
    for seat, name in enumerate(("Player A", "Player B")):
        passed, write = int(seat in state.passed), partial(_set_passed, seat)
        yield _revealing(f"passed.{seat + 1}", f"{name} has passed", YES_OR_NO, passed, write)
        label, write = f"{name}'s points from battles", partial(_set_points, seat)
        points = state.battle_points[seat]
        yield Tracked(f"battles.{seat + 1}", label, Numbers(0, MAX_PRESTIGE), points, write)
    yield from defence(state)


def _set_turn(table: DuoTable, player: int) -> None:
    require(player - 1 not in table.state.passed, "That player has passed. Correct that first.")
    table.set(turn=player - 1, phase="action")


def _set_first(table: DuoTable, player: int) -> None:
    table.set(first=player - 1)
    if table.state.phase == "preparation":
        table.set(turn=player - 1)


def _set_round(table: DuoTable, round: int) -> None:
    table.set(round=round)
    if table.state.phase == "scoring" and round < ROUNDS:
        table.set(phase="attack", totals=())


def _set_played(table: DuoTable, played: int) -> None:
    table.set(played=played)
    if played < ROW and len(table.state.passed) == len(PEOPLE):
        move_on(table, table.state.turn)


def _set_points(seat: int, table: DuoTable, points: int) -> None:
    table.set(battle_points=with_item(table.state.battle_points, seat, points))


def _set_passed(seat: int, table: DuoTable, passed: int) -> None:
    if passed == (seat in table.state.passed):
        return
    others = tuple(other for other in table.state.passed if other != seat)
    table.set(passed=(*others, seat) if passed else others, phase="action", totals=())
    if passed and table.state.turn == seat:
        move_on(table, seat)
    elif not passed and others:
        table.set(turn=seat)
