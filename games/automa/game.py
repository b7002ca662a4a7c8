"""Any automa, as the engine plays it. Its rules are the pack."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from games.automa import events as ev
from games.automa import fixes, flow
from games.automa.checking import flaws_in
from games.automa.contest import NO_LEVELS, AutomaContest
from games.automa.counters import triggers
from games.automa.definition import Definition
from games.automa.moves import Answer, EndGame, EndRound, Finish, Move, Press, TakeTurn
from games.automa.program import DECK, Program, level_called, levels_of, program_of
from games.automa.script import RandomPlayer
from games.automa.state import AutomaOptions, AutomaState, Phase, Run
from games.automa.table import AutomaTable
from games.automa.values import Stored, key_of, quoted
from games.automa.view import AutomaView, can_end_round, offered_buttons, view_of
from games.core.deck import Deck
from games.core.errors import IllegalMove, Refusal, require, require_range
from games.core.game import Game, Problem, Result
from games.core.tracked import Fix, Tracked, correct
from games.core.typed import Offer, Phrase

Applied = tuple[AutomaState, tuple[ev.Event, ...]]


class Automa(Game[AutomaOptions, Definition, AutomaState, Move, ev.Event, AutomaView]):
    """One player against whichever automa the pack describes."""

    id = "automa"
    title = "Automa"
    command = "automa start"
    default_pack = "example"
    opponent = "the automa"
    contest = AutomaContest()
    options_type = AutomaOptions
    pack_type = Definition
    state_type = AutomaState
    move_type = Move

    def setup(self, options: AutomaOptions, pack: Definition, seed: int) -> Applied:
        program = program_of(pack)
        values: dict[str, Stored] = {key: each.first for key, each in program.counters.items()}
        known, deck = fixes.usable(program, options.known), _dealt(program, seed)
        level, values["card"] = _level(pack, options.level), None
        state = AutomaState(pack, seed, options.standard, deck, values, known, level=level)
        table = AutomaTable(state)
        table.emit(ev.SetUp())
        asked = (Run(f"option {key_of(name)}") for name in pack.options)
        table.set(agenda=(*asked, Run("setup"), Phase("tidy"), Phase("begin")))
        flow.carry_on(table)
        return table.done()

    def apply(self, state: AutomaState, move: Move, seat: int = 0) -> Applied:
        require(not state.result, "This game is over.")
        table = AutomaTable(state)
        match move:
            case Fix():
                correct(table, fixes.tracked, move)
            case Answer(value):
                _answer(table, value)
            case EndGame():
                require(state.stage != "scoring", "Play is already over. Give the result.")
                table.emit(ev.PlayEnded())
                table.set(agenda=(Phase("tidy"), Phase("end game")))
            case _ if state.question:
                raise IllegalMove(f"Answer the open question first. {state.question.text}".strip())
            case Finish():
                require(state.stage == "scoring", "End the game first, for its final scoring.")
                flow.finish(table, move)
            case _:
                require(state.stage == "play", "Play is over. Give the result, or undo.")
                _play(table, move)
        flow.carry_on(table)
        return table.done()

    def view(self, state: AutomaState, viewer: int | None) -> AutomaView:
        return view_of(state)

    def result(self, state: AutomaState) -> Result | None:
        return state.result

    def check_pack(self, pack: Definition) -> list[Problem]:
        return [flaw.problem for flaw in flaws_in(pack)]

    def tracked(self, state: AutomaState) -> Iterable[Tracked]:
        return fixes.tracked(state)

    def reveals(self, event: ev.Event) -> bool:
        # What is said or decided may come from a face-down card, so it counts too.
        luck = ev.TurnBegan | ev.Shown | ev.Rolled | ev.Moved
        return isinstance(event, luck | ev.Said | ev.Decided)

    def offers(self, view: AutomaView, names: Sequence[str]) -> Iterable[Offer | Phrase]:
        return () if view.result else _offers(view)

    def confirmation(self, view: AutomaView, move: Move) -> str | None:
        if isinstance(move, EndGame):
            return "End the game, and go on to final scoring?"
        return None

    def at_level(self, level: str) -> AutomaOptions:
        return AutomaOptions(level)

    def difficulty(self, options: AutomaOptions, state: AutomaState) -> str:
        level = f"level {state.level}" if state.level.isdigit() else state.level
        return ", ".join(filter(None, (state.pack.name, level)))

    def remembered(self, state: AutomaState) -> Mapping[str, Any]:
        return fixes.remembered(state)

    def recall(
        self, options: AutomaOptions, pack: Definition, facts: Mapping[str, Any]
    ) -> AutomaOptions:
        return replace(options, known=fixes.recalled(program_of(pack), facts))

    def script(self, options: AutomaOptions, pack: Definition, seed: int) -> RandomPlayer:
        return RandomPlayer(program_of(pack), seed)

    def figures(self, games: Sequence[Sequence[ev.Event]]) -> dict[str, Any]:
        def count(kind: type) -> int:
            return sum(isinstance(event, kind) for game in games for event in game)

        return {
            "turns": round(count(ev.TurnBegan) / len(games), 1),
            "questions": round(count(ev.Answered) / len(games), 1),
            "failed_steps": count(ev.Failed),
        }


GAME = Automa()


def _level(pack: Definition, wanted: str | None) -> str:
    levels = levels_of(pack)
    level = level_called(pack, None if not levels and wanted == NO_LEVELS else wanted)
    if level is None and levels:
        raise Refusal(f"{pack.name} has no level {quoted(wanted)}. It has: {', '.join(levels)}.")
    if level is None:
        raise Refusal(f"{pack.name} has no levels, so leave the level out.")
    return level


def _dealt(program: Program, seed: int) -> Deck:
    """Each card in the pile that it starts in. Rows keep their order, and the rest are shuffled."""
    piles: dict[str, tuple[int, ...]] = {}
    for index, card in enumerate(program.cards):
        pile = key_of(card.own("pile")) or DECK
        piles[pile] = (*piles.get(pile, ()), index)
    deck = Deck(piles)
    for pile in piles:
        if pile not in program.rows:
            deck = deck.shuffle(seed, f"deal {pile}", into=pile)
    return deck


def _answer(table: AutomaTable, value: int) -> None:
    question = table.state.question
    if question is None:
        raise IllegalMove("There is no question to answer.")
    require(value in question.answers or not question.choices, "That isn't one of the choices.")
    require_range("The answer", value, question.answers[0], question.answers[-1])
    table.emit(ev.Answered(question.text, question.shown(value), bool(question.fact)))
    if question.fact:
        table.set(known=table.state.known | {question.fact: question.shown(value)})
    else:
        table.reply = value


def _play(table: AutomaTable, move: TakeTurn | Press | EndRound) -> None:
    state = table.state
    match move:
        case TakeTurn():
            require(not state.passed, "The automa has no more turns this round. End the round.")
            table.set(turn=state.turn + 1, turn_in_round=state.turn_in_round + 1, showing=())
            table.emit(ev.TurnBegan(state.turn + 1, state.round))
            table.set(agenda=(Run("turn"), *triggers(table), Phase("turn over")))
        case Press(place):
            if (label := offered_buttons(table).get(place)) is None:
                raise IllegalMove("That can't be done now.")
            table.emit(ev.Pressed(label))
            table.set(agenda=(Run(f"button {place}"), Phase("tidy")))
        case EndRound():
            require(state.round, "This game has no rounds.")
            require(can_end_round(state), "The automa still has a turn to take in this round.")
            table.set(agenda=(Phase("end round"),), showing=())


def _offers(view: AutomaView) -> Iterator[Offer | Phrase]:
    if question := view.question:
        for value in question.answers[:25]:
            yield Offer(question.shown(value)[:80], Answer(value))
        if not question.choices:
            yield Phrase("#", Answer)
    elif view.stage == "scoring":
        yield Phrase("[score] #", lambda yours: Finish(None, yours))
        yield Phrase("[score] # #", lambda yours, theirs: Finish(None, yours, theirs))
        for word, won in (("won", 1), ("lost", 0)) if view.scoring == "your score" else ():
            yield Offer(word, Finish(won))
            yield Phrase(f"{word} #", lambda yours, won=won: Finish(won, yours))
    else:
        if not view.passed:
            yield Offer("turn", TakeTurn(), "the automa takes its turn", ("next", "done", "draw"))
        if view.can_end_round:
            yield Offer("end round", EndRound())
        yield from (Offer(label, Press(place)) for place, label in view.buttons)
    if view.stage != "scoring":
        yield Offer("end game", EndGame())
