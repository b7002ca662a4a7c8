"""Marco Polo as the engine sees it."""

from collections.abc import Sequence
from typing import Any, cast

from games.core.errors import require
from games.core.game import Game, Plain, Problem, Result, Script
from games.marco_polo import fixes, moves, player, rounds, scoring
from games.marco_polo.characters import KUBILAI, most_posts
from games.marco_polo.contest import CONTEST
from games.marco_polo.events import Event, GameScored, Reported
from games.marco_polo.figures import figures
from games.marco_polo.levels import LEVELS, LevelNumber, label
from games.marco_polo.pack import Pack, check
from games.marco_polo.script import FairPlayer
from games.marco_polo.state import RULES, Options, State
from games.marco_polo.view import View, view_of


def _report(state: State, move: moves.Move, events: list[Event]) -> State:
    if isinstance(move, moves.Fix):
        return fixes.correct(state, move.what, move.value, events)
    events.append(Reported(move))
    if isinstance(move, moves.Setup):
        return rounds.arrange(state, move, events)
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
    latest_rules = 2
    levels = tuple(map(str, LEVELS))
    default_pack = "variant"
    contest = CONTEST
    options_type = Options
    pack_type = Pack
    state_type = State
    move_type = moves.Move

    def setup(self, options: Options, pack: Pack, seed: int) -> tuple[State, tuple[Event, ...]]:
        events: list[Event] = []
        state = rounds.set_up(RULES[self.rules_version], options, pack, seed, events)
        return state, tuple(events)

    def check(self, state: State, move: moves.Move, seat: int = 0) -> None:
        most = most_posts(state.options.character)
        posts = len(_report(state, move, []).player_posts)
        require(
            posts <= max(most, len(state.player_posts)),
            f"You have only {most} posts. With all of them out, take one back first with Move a "
            "post. If the bot has your posts or your character wrong, use /marcopolo fix.",
        )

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
        if not state.rules.has_levels:
            return options.compensation
        return label(state.options.level, state.pack.house)

    def at_level(self, level: str) -> Options:
        require(level in self.levels, f"The levels are 1 to 5, not “{level}”.")
        return Options(level=cast(LevelNumber, int(level)))

    def upgrade_options(self, options: Plain) -> Plain:
        kept = {name: value for name, value in options.items() if name != "kubilai_khan"}
        return kept | {"character": KUBILAI} if options.get("kubilai_khan") else kept

    def corrects(self, move: moves.Move) -> bool:
        return isinstance(move, moves.Fix)

    def figures(self, games: Sequence[Sequence[Event]]) -> dict[str, Any]:
        return figures(games)


GAME = MarcoPolo()
