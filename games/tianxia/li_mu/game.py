"""Li Mu, as the engine plays him."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from games.core.errors import IllegalMove, require, require_range
from games.core.game import Game, Problem, Result
from games.tianxia.battle import BattleMove, BattleScored, BattleWorked, fight, reworked
from games.tianxia.box import Fix, to_remember
from games.tianxia.li_mu import fixes, palace, prestige, printed, rounds
from games.tianxia.li_mu.contest import CONTEST
from games.tianxia.li_mu.events import CardTurn, Dealt, Ended, Event, Refilled, SetUp
from games.tianxia.li_mu.moves import (
    Answer,
    Barge,
    Finish,
    HePasses,
    HisTurn,
    Jade,
    MapDie,
    Move,
    Palace,
    Prestige,
    Raid,
    Report,
    Starts,
)
from games.tianxia.li_mu.pack import LiMuPack, problems
from games.tianxia.li_mu.script import SoloScript
from games.tianxia.li_mu.state import (
    LI_MU,
    YOU,
    LiMuOptions,
    LiMuState,
    PlayCard,
    Question,
    SoloTable,
)
from games.tianxia.li_mu.view import LiMuView, view_of
from games.tianxia.turns import EndRound, EndTurn, Pass

SIDES = 2
BARGE_SEATS = 9
MAX_GOVERNORS = 20

Outcome = tuple[LiMuState, tuple[Event, ...]]


class LiMu(Game[LiMuOptions, LiMuPack, LiMuState, Move, Event, LiMuView]):
    id = "li-mu"
    title = "Tianxia: Li Mu"
    command = "tianxia solo"
    default_pack = "table"
    opponent = "Li Mu"
    contest = CONTEST
    options_type = LiMuOptions
    pack_type = LiMuPack
    state_type = LiMuState
    move_type = Move

    def setup(self, options: LiMuOptions, pack: LiMuPack, seed: int) -> Outcome:
        known = options.known | printed.from_pack(pack)
        table = SoloTable(LiMuState(pack, seed, options.difficulty, known))
        table.emit(SetUp(options.difficulty))
        rounds.begin_round(table, 1, starter=YOU)
        rounds.carry_on(table)
        return table.done()

    def apply(self, state: LiMuState, move: Move, seat: int = 0) -> Outcome:
        require(not state.ending, "This game is over.")
        table = SoloTable(state)
        if isinstance(move, Fix):
            fixes.fix(table, move)
            table.set(battle=reworked(state.battle, SIDES, table.state.known))
        elif isinstance(move, MapDie):
            printed.map_die(table, (move.first, move.second, move.deck))
        elif state.question:
            _answer(table, state.question, move)
        elif isinstance(move, BattleMove):
            _battle(table, move)
        elif isinstance(move, Report):
            _report(table, move)
        else:
            require(not state.battle, "Confirm or cancel the battle first.")
            _advance(table, move)
        rounds.carry_on(table)
        return table.done()

    def view(self, state: LiMuState, viewer: int | None) -> LiMuView:
        return view_of(state)

    def waiting(self, state: LiMuState) -> tuple[int, ...]:
        return () if state.ending else (YOU,)

    def result(self, state: LiMuState) -> Result | None:
        if not (ending := state.ending):
            return None
        return Result((ending.yours,), ending.his, (YOU,) if ending.won else ())

    def check_pack(self, pack: LiMuPack) -> list[Problem]:
        return list(problems(pack))

    def script(self, options: LiMuOptions, pack: LiMuPack, seed: int) -> SoloScript:
        return SoloScript(seed, SIDES)

    def difficulty(self, options: LiMuOptions, state: LiMuState) -> str:
        return state.difficulty  # it can be corrected during play

    def reveals(self, event: Event) -> bool:
        return isinstance(event, CardTurn | Dealt | Refilled)

    def corrects(self, move: Move) -> bool:
        return isinstance(move, Fix | MapDie)

    def remembered(self, state: LiMuState) -> dict[str, Any]:
        return to_remember(state.known, state.pack.house)

    def figures(self, games: Sequence[Sequence[Event]]) -> dict[str, Any]:
        events = [event for game in games for event in game]
        rolls = Counter(event.die for event in events if isinstance(event, CardTurn))
        return {
            "die_rolls": [rolls[face] for face in range(1, 7)],
            "lost_at_zero": sum(isinstance(event, Ended) and event.at_zero for event in events),
        }


GAME = LiMu()


def _answer(table: SoloTable, question: Question, move: Move) -> None:
    number, rest = question.number, table.state.agenda[1:]
    if number.key == "jade" and isinstance(move, Jade):
        palace.take_jade(table, move.offer)
        table.set(agenda=rest)
    elif number.key == "jade" or not isinstance(move, Answer):
        raise IllegalMove(f"Answer the open question first: {number.label}.")
    elif number.key == "roll":
        number.check(move.value)
        table.set(agenda=(PlayCard(move.value), *rest))
    elif number.key == "zero":
        number.check(move.value)
        prestige.confirm_zero(table, move.value)
    else:
        printed.learn(table, number, move.value)


def _battle(table: SoloTable, move: BattleMove) -> None:
    event = fight(table.state.battle, move, SIDES, table.state.known)
    table.set(battle=event.working if isinstance(event, BattleWorked) else None)
    table.emit(event)
    if isinstance(event, BattleScored):
        table.set(fought=(*table.state.fought, event.section), last=None)
        for side, points in enumerate(event.points):
            prestige.score(table, side, "battles", points)


def _report(table: SoloTable, move: Report) -> None:
    match move:
        case Palace(tracks, steps):
            table.set(agenda=palace.reported_steps(table.state, steps, tracks))
        case Jade(offer):
            require(offer, "Say which figurines are on offer.")
            palace.take_jade(table, offer)
        case Barge(workers):
            require_range("Workers pushed off", workers, 1, BARGE_SEATS)
            prestige.score(table, LI_MU, "barges", prestige.BARGE_POINTS * workers)
        case Raid(governors):
            require_range("Raided governors", governors, 1, MAX_GOVERNORS)
            prestige.score(table, YOU, "raids", -prestige.RAID_LOSS * governors)
        case Prestige(side, change):
            prestige.report(table, side, change)


def _advance(table: SoloTable, move: Move) -> None:
    match move:
        case EndTurn(die):
            rounds.your_turn(table, passing=False, die=die)
        case Pass():
            rounds.your_turn(table, passing=True)
        case HisTurn(die):
            rounds.his_turn(table, die)
        case HePasses():
            rounds.early_pass(table)
        case Starts(side):
            rounds.choose_starter(table, side)
        case EndRound():
            rounds.end_round(table)
        case Finish(total):
            prestige.finish(table, total)
        case _:
            raise IllegalMove("There is no question to answer.")
