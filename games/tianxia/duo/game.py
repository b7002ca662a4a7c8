"""The two-player bot, as the engine plays it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from games.core.errors import require
from games.core.game import Problem, Result, Tagged, public
from games.core.seats import Seating
from games.core.tracked import Fix, Tracked
from games.core.typed import Offer
from games.tianxia.base import TianxiaGame, recalled
from games.tianxia.battle import REMOVES, BattleMove
from games.tianxia.duo import rounds, scoring, tracked
from games.tianxia.duo import state as st
from games.tianxia.duo.state import PEOPLE, DuoOptions, DuoPack, DuoState, DuoTable, DuoView
from games.tianxia.script import ScriptedPlayer
from games.tianxia.turns import OFFERS, EndRound, EndTurn, Pass, end_round

Applied = tuple[DuoState, tuple[Tagged, ...]]


class DuoScript(ScriptedPlayer):
    def move(self, seat: int, view: DuoView, news: Sequence[Tagged]) -> Tagged:
        if view.proposed:
            return st.Verdict(confirmed=True)
        if view.battle or view.phase == "attack":
            return self.defend(view)
        if view.phase == "scoring":
            totals = (self.between(60, 120) for _ in PEOPLE)
            return st.Winner(None) if view.totals else st.Totals(*totals)
        return Pass() if self.between(1, 5) == 1 else EndTurn()


class Duo(TianxiaGame[DuoOptions, DuoPack, DuoState, DuoView]):
    id = "tianxia-duo"
    title = "Tianxia for two"
    command = "tianxia duo"
    opponent = "the two-player bot"
    sides = 3
    seating = Seating(2, 2, lambda _: DuoOptions(partnered=True))
    options_type = DuoOptions
    pack_type = DuoPack
    state_type = DuoState
    move_type = st.Move

    def seats(self, options: DuoOptions) -> int:
        return len(PEOPLE)

    def setup(self, options: DuoOptions, pack: DuoPack, seed: int) -> Applied:
        table = DuoTable(DuoState(pack, seed, **self.opening(pack, options.known)))
        table.set(
            partnered=options.partnered,
            by_number=options.by_number and not pack.cards,
            shown_seed=seed if options.chosen_seed else None,
        )
        table.emit(st.SetUp())
        rounds.begin_round(table, first=0)
        return table.done()

    def apply(self, state: DuoState, move: Tagged, seat: int = 0) -> Applied:
        require(not state.ending or isinstance(move, st.Totals | st.Verdict), "This game is over.")
        table = DuoTable(state)
        if isinstance(move, Fix):
            if state.partnered:
                table.emit(st.CorrectedBy(seat))
            table.set(proposed=None)
            self.fix(table, move)
        elif isinstance(move, BattleMove):
            gains = zip(state.battle_points, self.fight(table, move), strict=True)
            table.set(battle_points=tuple(max(0, had + gain) for had, gain in gains))
        else:
            require(not state.battle, "Confirm or cancel the battle first.")
            match move:
                case EndTurn() | Pass():
                    rounds.take_turn(table, seat, st.NotedTurn(isinstance(move, Pass)))
                case st.NotedTurn():
                    rounds.take_turn(table, seat, move)
                case st.Swap():
                    rounds.swap(table)
                case EndRound():
                    end_round(table, rounds.begin_round)
                case st.Totals() | st.Winner() | st.Verdict():
                    scoring.score(table, seat, move)
        return table.done()

    def check(self, state: DuoState, move: Tagged, seat: int = 0) -> None:
        super().check(state, move, seat)
        if isinstance(move, st.NotedTurn) and move.picture:
            room = len(state.photos) < st.MAX_PHOTOS
            require(room, f"A game holds at most {st.MAX_PHOTOS} photographs. Send words instead.")

    def view(self, state: DuoState, viewer: int | None) -> DuoView:
        return DuoView(rounds.showing(state), **public(state, st.DuoPosition))

    def waiting(self, state: DuoState) -> tuple[int, ...]:
        if state.proposed:
            return (1 - state.proposed.side,)
        if state.ending:
            return ()
        return (state.turn,) if state.phase in ("preparation", "action") else PEOPLE

    def result(self, state: DuoState) -> Result | None:
        if not state.ending:
            return None
        winner = state.ending.winner
        return Result(state.totals, None, () if winner is None else (winner,), winner is None)

    def check_pack(self, pack: DuoPack) -> list[Problem]:
        return list(st.problems(pack))

    def tracked(self, state: DuoState) -> Iterable[Tracked]:
        return tracked.tracked(state)

    def reveals(self, event: Tagged) -> bool:
        turns_over = isinstance(event, st.BotTurn) and event.number != st.FACE_UP + 1
        return turns_over or isinstance(event, st.RowDealt)

    def keeps_secrets(self, options: DuoOptions, pack: DuoPack) -> bool:
        return bool(pack.cards) or options.by_number

    def offers(self, view: DuoView, names: Sequence[str]) -> Iterable[Offer]:
        return (*OFFERS, Offer("swap", st.Swap()), Offer("confirm", st.Verdict(confirmed=True)))

    def recall(self, options: DuoOptions, pack: DuoPack, facts: Mapping[str, Any]) -> DuoOptions:
        known = {key: value for key, value in recalled(facts).items() if key in REMOVES}
        return replace(options, known=known | options.known)

    def again(self, options: DuoOptions, state: DuoState) -> DuoOptions:
        return DuoOptions()  # only somebody who reports for both can play again at once

    def script(self, options: DuoOptions, pack: DuoPack, seed: int) -> DuoScript:
        return DuoScript(seed, self.sides)


GAME = Duo()
