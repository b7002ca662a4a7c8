"""Marco Polo as the engine sees it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.core.errors import require
from games.core.game import Game, Problem, Result, Script
from games.marco_polo import fixes, moves, player, rounds, scoring
from games.marco_polo.contest import CONTEST
from games.marco_polo.deal import deal, offer_for
from games.marco_polo.events import Event, GameScored, OfferDealt, Reported, RoundBegan, TableSet
from games.marco_polo.figures import figures
from games.marco_polo.pack import Pack, check
from games.marco_polo.script import FairPlayer
from games.marco_polo.state import Options, State
from games.marco_polo.view import View, view_of


def _report(state: State, move: moves.Move, events: list[Event]) -> State:
    if isinstance(move, moves.Fix):
        return fixes.correct(state, move.what, move.value, events)
    events.append(Reported(move))
    if isinstance(move, moves.Begin):
        require(state.phase == "setup", "The game has already begun.")
        events.append(RoundBegan(1, "automa"))
        return replace(state, phase="play")
    if isinstance(move, moves.Scoring):
        require(state.phase == "scoring", "Final scoring comes after round 5.")
        return scoring.report(state, move)
    if isinstance(move, moves.Answer):
        return player.answer(state, move)
    if not isinstance(move, moves.CompleteContract | moves.BonusPost):
        require(state.phase != "scoring", "Round 5 is over, so only final scoring is left.")
    if isinstance(move, moves.SideEvent):
        return player.side_event(state, move, events)
    require(state.phase == "play", "The automa moves first. Press Begin when the table is ready.")
    require(not state.agenda, "It is still the automa's turn. Answer its question first.")
    return player.main_action(state, move)


class MarcoPolo(Game[Options, Pack, State, moves.Move, Event, View]):
    id = "marco-polo"
    title = "Marco Polo"
    command = "marcopolo start"
    opponent = "the automa"
    default_pack = "variant"
    contest = CONTEST
    options_type = Options
    pack_type = Pack
    state_type = State
    move_type = moves.Move

    def setup(self, options: Options, pack: Pack, seed: int) -> tuple[State, tuple[Event, ...]]:
        state = rounds.set_up(options, pack, seed)
        if not options.dealt:
            return state, (TableSet(state.route.name),)
        return deal(state), (TableSet(state.route.name), OfferDealt(1, offer_for(seed, 1)))

    def apply(
        self, state: State, move: moves.Move, seat: int = 0
    ) -> tuple[State, tuple[Event, ...]]:
        events: list[Event] = []
        state = rounds.advance(_report(state, move, events), events)
        if sheet := scoring.sheet(state):
            events.append(GameScored(sheet.player.total, sheet.automa.total))
        return state, tuple(events)

    def view(self, state: State, viewer: int | None) -> View:
        return view_of(state)

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if scoring.sheet(state) else (0,)

    def result(self, state: State) -> Result | None:
        sheet = scoring.sheet(state)
        if sheet is None:
            return None
        winners = (0,) if sheet.winner == "player" else ()
        return Result((sheet.player.total,), sheet.automa.total, winners, sheet.winner == "draw")

    def check_pack(self, pack: Pack) -> list[Problem]:
        return check(pack)

    def script(self, options: Options, pack: Pack, seed: int) -> Script:
        return FairPlayer(options, seed)

    def difficulty(self, options: Options, state: State) -> str:
        return options.compensation

    def corrects(self, move: moves.Move) -> bool:
        return isinstance(move, moves.Fix)

    def figures(self, games: Sequence[Sequence[Event]]) -> dict[str, Any]:
        return figures(games)


GAME = MarcoPolo()
