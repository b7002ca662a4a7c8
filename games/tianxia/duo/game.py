"""The two-player bot, as the engine plays it."""

from collections.abc import Sequence
from typing import Any

from games.core.errors import require, require_range
from games.core.game import Game, Problem, Result, Value
from games.tianxia.battle import BattleMove, BattleScored, BattleWorked, Working, fight, reworked
from games.tianxia.box import MAX_PRESTIGE, Corrected, Fix, Number, Phase, to_remember
from games.tianxia.cards import Card
from games.tianxia.duo import fixes, rounds
from games.tianxia.duo.state import (
    PEOPLE,
    BotTurn,
    DuoOptions,
    DuoPack,
    DuoState,
    DuoTable,
    Ended,
    Event,
    Move,
    RowDealt,
    SetUp,
    Swap,
    Totals,
    TotalsGiven,
    Winner,
    problems,
)
from games.tianxia.script import ScriptedPlayer
from games.tianxia.turns import EndRound, EndTurn, Pass

SIDES = 3

Outcome = tuple[DuoState, tuple[Event, ...]]


class DuoView(Value, frozen=True):
    pack: str
    house: bool
    table_deck: bool
    round: int
    phase: Phase
    first: int
    turn: int
    passed: tuple[int, ...]
    row: tuple[Card | None, ...]  # None while face down, and always with the table deck
    played: int
    battle: Working | None
    fought: tuple[int, ...]
    battle_points: tuple[int, ...]
    totals: tuple[int, ...]
    ending: Ended | None
    numbers: tuple[Number, ...]  # all that can be corrected


class DuoScript(ScriptedPlayer):
    def move(self, seat: int, view: DuoView, news: Sequence[Event]) -> Move:
        if view.battle or view.phase == "attack":
            return self.defend(view.battle, view.fought)
        if view.phase == "scoring":
            return Winner(None) if view.totals else Totals(*(self.between(60, 120) for _ in PEOPLE))
        return Pass() if self.between(1, 5) == 1 else EndTurn()


class Duo(Game[DuoOptions, DuoPack, DuoState, Move, Event, DuoView]):
    id = "tianxia-duo"
    title = "Tianxia for two"
    command = "tianxia duo"
    default_pack = "table"
    opponent = "the bot"
    options_type = DuoOptions
    pack_type = DuoPack
    state_type = DuoState
    move_type = Move

    def seats(self, options: DuoOptions) -> int:
        return len(PEOPLE)

    def setup(self, options: DuoOptions, pack: DuoPack, seed: int) -> Outcome:
        table = DuoTable(DuoState(pack, seed, options.known))
        table.emit(SetUp(table_deck=not pack.cards))
        rounds.begin_round(table, 1, first=0)
        return table.done()

    def apply(self, state: DuoState, move: Move, seat: int = 0) -> Outcome:
        require(not state.ending, "This game is over.")
        table = DuoTable(state)
        if isinstance(move, Fix):
            fixes.fix(table, move)
            table.set(battle=reworked(state.battle, SIDES, table.state.known))
        elif isinstance(move, BattleMove):
            _battle(table, move)
        else:
            require(not state.battle, "Confirm or cancel the battle first.")
            match move:
                case EndTurn() | Pass():
                    rounds.take_turn(table, seat, passing=isinstance(move, Pass))
                case Swap():
                    rounds.swap(table)
                case EndRound():
                    rounds.end_round(table)
                case _:
                    _finish(table, move)
        return table.done()

    def view(self, state: DuoState, viewer: int | None) -> DuoView:
        return DuoView(
            pack=state.pack.name,
            house=state.pack.house,
            table_deck=not state.pack.cards,
            round=state.round,
            phase=state.phase,
            first=state.first,
            turn=state.turn,
            passed=state.passed,
            row=rounds.showing(state),
            played=state.played,
            battle=state.battle,
            fought=state.fought,
            battle_points=state.battle_points,
            totals=state.totals,
            ending=state.ending,
            numbers=tuple(fixes.tracked(state)),
        )

    def waiting(self, state: DuoState) -> tuple[int, ...]:
        if state.ending:
            return ()
        return (state.turn,) if state.phase in ("preparation", "action") else PEOPLE

    def result(self, state: DuoState) -> Result | None:
        if not state.ending:
            return None
        winner = state.ending.winner
        return Result(state.totals, None, () if winner is None else (winner,), winner is None)

    def check_pack(self, pack: DuoPack) -> list[Problem]:
        return list(problems(pack))

    def script(self, options: DuoOptions, pack: DuoPack, seed: int) -> DuoScript:
        return DuoScript(seed, SIDES)

    def reveals(self, event: Event) -> bool:
        turns_cards = isinstance(event, Corrected) and event.number.key == "played"
        return turns_cards or isinstance(event, BotTurn | RowDealt)

    def corrects(self, move: Move) -> bool:
        return isinstance(move, Fix)

    def remembered(self, state: DuoState) -> dict[str, Any]:
        return to_remember(state.known, state.pack.house)

    def keeps_secrets(self, options: DuoOptions, pack: DuoPack) -> bool:
        return bool(pack.cards)


GAME = Duo()


def _battle(table: DuoTable, move: BattleMove) -> None:
    state = table.state
    event = fight(state.battle, move, SIDES, state.known)
    table.set(battle=event.working if isinstance(event, BattleWorked) else None)
    table.emit(event)
    if isinstance(event, BattleScored):
        points = tuple(map(sum, zip(state.battle_points, event.points, strict=True)))
        table.set(fought=(*state.fought, event.section), battle_points=points)


def _finish(table: DuoTable, move: Totals | Winner) -> None:
    require(table.state.phase == "scoring", "Final scoring comes after round 4.")
    if isinstance(move, Winner):
        require(move.seat is None or move.seat in PEOPLE, "The winner is one of the two people.")
        ending = Ended(move.seat)
    else:
        totals = (move.first, move.second)
        for total in totals:
            require_range("A final Prestige", total, 0, MAX_PRESTIGE)
        table.set(totals=totals)
        table.emit(TotalsGiven(totals))
        if move.first == move.second:  # we don't have the rulebook's tie-break, so they say
            return
        ending = Ended(totals.index(max(totals)))
    table.set(phase="over", ending=ending)
    table.emit(ending)
