"""When the table and the bot disagree, the table wins."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.core.errors import require
from games.core.table import with_item
from games.tianxia.box import (
    MAX_PRESTIGE,
    ROUNDS,
    Corrected,
    Fix,
    Learned,
    Number,
    defence,
    find,
    yes_or_no,
)
from games.tianxia.duo.rounds import move_on
from games.tianxia.duo.state import PEOPLE, ROW, DuoState, DuoTable

_PLAYERS = ("player A", "player B")


def tracked(state: DuoState) -> Iterator[Number]:
    yield Number("turn", "Whose turn it is", 1, 2, state.turn + 1, _PLAYERS)
    yield Number("first", "Who is first this round", 1, 2, state.first + 1, _PLAYERS)
    yield Number("round", "The round", 1, ROUNDS, state.round)
    yield Number("played", "Cards that the bot has played this round", 0, ROW, state.played)
    for seat in PEOPLE:
        yield yes_or_no(
            f"passed.{seat + 1}", f"Player {'AB'[seat]} has passed", seat in state.passed
        )
    for seat, points in enumerate(state.battle_points):
        label = f"Player {'AB'[seat]}'s points from battles"
        yield Number(f"battles.{seat + 1}", label, 0, MAX_PRESTIGE, points)
    yield from defence(state.known)


def fix(table: DuoTable, move: Fix) -> None:
    state, value = table.state, move.value
    number = find(tracked(state), move.what)
    number.check(value)
    if number in defence(state.known):
        table.set(known=state.known | {number.key: value})
        table.emit(Learned(replace(number, value=value), remember=True))
        return
    table.emit(Corrected(number, value))
    match move.what.split("."):
        case ["turn"]:
            require(value - 1 not in state.passed, "That player has passed. Correct that first.")
            table.set(turn=value - 1, phase="action")
        case ["first"]:
            table.set(first=value - 1)
            if state.phase == "preparation":
                table.set(turn=value - 1)
        case ["round"]:
            table.set(round=value)
            if state.phase == "scoring" and value < ROUNDS:
                table.set(phase="attack", totals=())
        case ["battles", player]:
            table.set(battle_points=with_item(state.battle_points, int(player) - 1, value))
        case ["played"]:
            table.set(played=value)
            if value < ROW and len(state.passed) == len(PEOPLE):
                move_on(table, state.turn)
        case [_, player] if value != number.value:
            _fix_pass(table, int(player) - 1, bool(value))


def _fix_pass(table: DuoTable, seat: int, passed: bool) -> None:
    others = tuple(other for other in table.state.passed if other != seat)
    table.set(passed=(*others, seat) if passed else others, phase="action", totals=())
    if passed and table.state.turn == seat:
        move_on(table, seat)
    elif not passed and others:
        table.set(turn=seat)
