"""The course of a game: its setup, turns, rounds and end, with the definition's steps in them."""

from games.automa import events as ev
from games.automa import limits, verbs
from games.automa.counters import triggers
from games.automa.definition import Flaw
from games.automa.moves import Finish
from games.automa.program import DISCARDS, DRAWN
from games.automa.state import Loop, Phase, Return, Run, Task
from games.automa.table import AutomaTable, Overrun
from games.automa.values import Mistake, number
from games.core.errors import require, require_range
from games.core.game import Result
from games.core.table import Ask, run_agenda

_MOST_FAILURES = 3  # that one move tells of


def carry_on(table: AutomaTable) -> None:
    """Do the agenda, until it is empty or a question is open."""
    run_agenda(table, _perform)
    table.set(work=table.state.work + table.work)


def _perform(table: AutomaTable, task: Task) -> verbs.Tasks:
    if isinstance(task, Phase):
        return _phase(table, task)
    if isinstance(task, Return):
        if task.restores:
            table.set(values=table.state.values | {"card": task.card})
        return None
    step = table.program.step(task.script, task.place)
    if step is None or table.halted:
        return None
    following = (*task.place[:-1], task.place[-1] + 1)
    if isinstance(task, Run) and not task.again and table.program.step(task.script, following):
        table.set(agenda=(Run(task.script, following), *table.state.agenda))
    before, events = table.state, len(table.events)
    try:
        table.spend(limits.STEP + len(before.agenda) // 10)
        if isinstance(task, Loop):
            return verbs.go_round(table, step, task)
        return verbs.VERBS[step.verb](table, step, task)
    except Mistake as mistake:
        # The game goes on without the step, since a refusal would leave it stuck for good.
        table.state, table.halted = before, isinstance(mistake, Overrun)
        del table.events[events:]
        _report(table, task.script, mistake.line or step.line, mistake)
        return None


def _report(table: AutomaTable, script: str, line: int, mistake: Mistake) -> None:
    if sum(isinstance(event, ev.Failed) for event in table.events) < _MOST_FAILURES:
        where = Flaw(table.program.paths.get(script, (script,)), mistake, line).where
        table.emit(ev.Failed(script, line, where, mistake.what, mistake.cure))


def _phase(table: AutomaTable, phase: Phase) -> verbs.Tasks:
    state = table.state
    match phase.name:
        case "begin":
            table.set(stage="play", rounds=_count(table, "rounds"))
            return (Phase("next round"),)
        case "tidy" | "turn over":
            if drawn := state.deck.pile(DRAWN):
                table.set(deck=state.deck.move(drawn[::-1], DISCARDS, top=True))
            if phase.name == "turn over" and (turns := _count(table, "turns")):
                table.set(passed=state.passed or state.turn_in_round >= turns)
        case "end round":
            table.emit(ev.RoundEnded(state.round))
            return Run("round_end"), Phase("tidy"), Phase("next round")
        case "next round" if state.rounds is not None and state.round >= state.rounds:
            table.emit(ev.PlayEnded())
            return (Phase("end game"),)
        case "next round" if state.pack.rounds is not None:
            table.set(round=state.round + 1, turn_in_round=0, passed=False, chances={})
            table.emit(ev.RoundBegan(state.round + 1))
            return Run("round_start"), *triggers(table), Phase("tidy")
        case "end game":
            table.set(stage="scoring")
            return Run("end"), Phase("result")
        case "result" if state.won is not None:
            _close(table, Result((), None, (0,) if state.won else ()))
    return None


def _count(table: AutomaTable, key: str) -> int | None:
    """The number of rounds, or of turns in this one. None if the definition doesn't fix it."""
    try:
        formula = table.program.formulas.get((key,))
        return None if formula is None else max(1, number(table.value(formula)))
    except (Ask, Mistake):
        _report(table, key, 0, Mistake("This isn't a number.", "Write it like this: 6"))
        return None


def _close(table: AutomaTable, result: Result) -> None:
    table.set(result=result)
    table.emit(ev.Finished())


def finish(table: AutomaTable, move: Finish) -> None:
    """End the game with the scores that the player gives."""
    yours, theirs, scoring = move.your_score, move.automa_score, table.program.scoring
    for label, score in (("Your score", yours), ("The automa's score", theirs)):
        require_range(label, score or 0, -limits.NUMBER, limits.NUMBER)
    if scoring == "your score":
        require(move.won in (0, 1), "Say whether you won or lost.")
        _close(table, Result(() if yours is None else (yours,), None, (0,) if move.won else ()))
        return
    if scoring == "points":
        require(theirs is None, "Give only your own score. The bot has the automa's.")
        theirs = table.state.points
    require(yours is not None, "Give your score.")
    require(theirs is not None, "Give the automa's score too.")
    assert yours is not None
    assert theirs is not None
    ties = table.state.pack.ties
    won = yours > theirs or (yours == theirs and ties == "you")
    _close(table, Result((yours,), theirs, (0,) * won, draw=yours == theirs and ties == "draw"))
