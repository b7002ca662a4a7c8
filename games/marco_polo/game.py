"""Marco Polo as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import cast

from msgspec.structs import replace

from games.core import tracked
from games.core.errors import require
from games.core.game import Game, Plain, Problem, Result, Script, Tagged
from games.core.typed import Offer, Phrase, whole_number
from games.marco_polo import events as ev
from games.marco_polo import fixes, moves, player, rounds, scoring, typed, upgrade
from games.marco_polo.characters import KUBILAI, most_posts
from games.marco_polo.contest import MarcoPoloContest
from games.marco_polo.contracts import codes_in
from games.marco_polo.deal import dealt_character
from games.marco_polo.events import Event, MarcoPoloTable
from games.marco_polo.figures import figures
from games.marco_polo.levels import LEVELS, LevelNumber, label
from games.marco_polo.moves import Move
from games.marco_polo.pack import Pack, check
from games.marco_polo.script import FairPlayer
from games.marco_polo.state import RULES, Options, State
from games.marco_polo.view import View, view_of


def _report(state: State, move: Move) -> MarcoPoloTable:
    table = MarcoPoloTable(state)
    if isinstance(move, tracked.Fix):
        tracked.correct(table, fixes.tracked, move, fixes.effects)
        return table
    table.emit(ev.Reported(move))
    if isinstance(move, moves.Setup):
        rounds.arrange(table, move)
    elif isinstance(move, moves.Scoring):
        require(state.phase == "scoring", "Final scoring comes after round 5.")
        scoring.report(table, move)
    elif isinstance(move, moves.Answer):
        player.answer(table, move)
    else:
        late = isinstance(move, moves.CompleteContract | moves.BonusPost)
        require(late or state.phase != "scoring", "Round 5 is over, so only final scoring is left.")
        if isinstance(move, moves.SideEvent):
            player.side_event(table, move)
        else:
            require(
                state.phase == "play", "The automa moves first. Press Begin when you are ready."
            )
            require(not state.agenda, "It is still the automa's turn. Answer its question first.")
            player.main_action(table, move)
    return table


class MarcoPolo(Game[Options, Pack, State, Move, Event, View]):
    """The solo automa. `state.RULES` has the differences between the rules' versions."""

    id = "marco-polo"
    title = "Marco Polo"
    command = "marcopolo start"
    opponent = "the automa"
    latest_rules = 2
    levels = tuple(map(str, LEVELS))
    default_pack = "variant"
    contest = MarcoPoloContest()
    options_type = Options
    pack_type = Pack
    state_type = State
    move_type = Move

    def setup(self, options: Options, pack: Pack, seed: int) -> tuple[State, tuple[Event, ...]]:
        return rounds.set_up(RULES[self.rules_version], options, pack, seed).done()

    def check(self, state: State, move: Move, seat: int = 0) -> None:
        most = most_posts(state.options.character)
        require(
            len(_report(state, move).state.player_posts) <= max(most, len(state.player_posts)),
            f"You have only {most} posts. With all of them out, take one back first with Move a "
            "post. If the bot has your posts or your character wrong, use /marcopolo fix.",
        )
        if isinstance(move, tracked.Fix):
            now = tracked.find(fixes.tracked(state), move.what)
            require(now.value != move.value, f"{now.label}: the bot already has {now.shown}.")

    def apply(self, state: State, move: Move, seat: int = 0) -> tuple[State, tuple[Event, ...]]:
        table = _report(state, move)
        rounds.advance(table)
        if table.state.phase == "scoring":
            table.set(question=scoring.question(table.state))
            if not table.state.question and (totals := scoring.totals(table.state)):
                table.emit(ev.GameScored(*totals))
        return table.done()

    def view(self, state: State, viewer: int | None) -> View:
        return view_of(state)

    def result(self, state: State) -> Result | None:
        if (sheet := scoring.sheet(state)) is None:
            return None
        you, automa = sheet.sides
        return Result((you.total or 0,), automa.total, (0,) * you.won, you.won == automa.won)

    def check_pack(self, pack: Pack) -> list[Problem]:
        return check(pack)

    def tracked(self, state: State) -> Iterable[tracked.Tracked]:
        return fixes.tracked(state)

    def reveals(self, event: Event) -> bool:
        if isinstance(event, ev.ContractDrawn | ev.ContractWon):
            return event.contract is not None
        if isinstance(event, ev.Reported):  # in a tie, the count shows the automa's total
            return isinstance(event.move, moves.CountUp)
        return isinstance(event, ev.TableSet | ev.CardDrawn | ev.OfferDealt | ev.GameScored)

    def offers(self, view: View, names: Sequence[str]) -> Iterable[Offer | Phrase]:
        return (*typed.offers(view), *typed.PHRASES)

    def read_field(self, view: View, move: type[Tagged], name: str, text: str) -> object:
        if move is moves.EnterOffer:
            return codes_in(text)
        return whole_number("Your VP", text) if name == "vp" else text

    def confirmation(self, view: View, move: Move) -> str | None:
        if not isinstance(move, moves.Pass):
            return None
        return f"Pass for the rest of round {view.round}? The automa plays on, so this is final."

    def upgrade_options(self, options: Plain) -> Plain:
        kept = {name: value for name, value in options.items() if name != "kubilai_khan"}
        return kept | {"character": KUBILAI} if options.get("kubilai_khan") else kept

    def upgrade_move(self, state: State, move: Plain) -> Plain:
        return upgrade.upgraded(state, move)

    def at_level(self, level: str) -> Options:
        require(level in self.levels, f"The levels are 1 to 5, not “{level}”.")
        return Options(level=cast(LevelNumber, int(level)))

    def again(self, options: Options, state: State) -> Options:
        """With the level and the deal as setup left them. A dealt character is dealt anew."""
        character = state.options.character
        if state.layout and character == dealt_character(state.seed):
            character = options.character
        return replace(state.options, character=character, in_challenge=False)

    def difficulty(self, options: Options, state: State) -> str:
        if not state.rules.has_levels:
            return options.compensation
        return label(state.options.level, state.pack.house)

    def script(self, options: Options, pack: Pack, seed: int) -> Script:
        return FairPlayer(options, seed)

    def figures(self, games: Sequence[Sequence[Event]]) -> Plain:
        return figures(games)


GAME = MarcoPolo()
