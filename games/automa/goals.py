"""What a definition gives to challenges and to the play log."""

from collections.abc import Sequence
from functools import partial

from games.automa import events as ev
from games.automa.definition import Definition
from games.automa.program import program_of
from games.automa.state import AutomaState
from games.automa.values import number
from games.core.goals import Goals, Series, at_each_end, events_of, play_by_round
from games.core.timeline import Step


class AutomaGoals(Goals[Definition, AutomaState]):
    def box(self, pack: Definition) -> tuple[str, int | None]:
        return pack.name, pack.bgg

    def has_margin(self, pack: Definition) -> bool:
        return program_of(pack).scoring != "your score"

    def opponent_is_typed(self, state: AutomaState) -> bool:
        return program_of(state.pack).scoring == "both scores"

    def wins_ties(self, state: AutomaState) -> bool:
        return state.pack.ties == "you"

    def series(self, steps: Sequence[Step]) -> Series:
        """By its score, or else its first counter of numbers, or else its turns."""
        last = steps[-1].state
        program, unit = program_of(last.pack), "round" if last.round else "turn"
        played = [step for step in steps if step.state.round or step.state.turn]
        opens = ev.RoundBegan if last.round else ev.TurnBegan
        play = play_by_round(events_of(steps), opens, _played)
        if "score" in program.verbs:
            by_turn = at_each_end(played, _period, lambda at: at.points)
            scores = _by_round(steps) if last.round else by_turn
            return Series("The automa's score", unit, scores, play)
        for key, counter in program.counters.items():
            if type(counter.first) is int:
                values = at_each_end(played, _period, partial(_counter, key))
                return Series(program.counter_label(key), unit, values, play)
        turns = at_each_end(played, _period, lambda at: at.turn)
        return Series("Turns that the automa had taken", unit, turns, play)


def _played(event: ev.Event) -> object:
    """What the automa did. An answer counts, since it may be all that says which action it took."""
    match event:
        case ev.Shown(face):
            return face.name, face.role, face.picture
        case ev.Said():
            return event.text, event.choices
        case ev.Changed():
            return event.label, event.after
        case ev.Answered():
            return None if event.remembered else event
        case ev.TurnBegan() | ev.Rolled() | ev.Scored() | ev.Moved() | ev.Passed():
            return event
    return None


def _period(state: AutomaState) -> int:
    return state.round or state.turn


def _counter(key: str, state: AutomaState) -> int:
    return number(state.values[key])


def _by_round(steps: Sequence[Step]) -> tuple[int, ...]:
    """By events, since the move that scores a round's end also begins the next round."""
    ends, score = dict[int, int](), 0
    for step in steps:
        for event in step.events:
            if isinstance(event, ev.Scored):
                score += event.points
            elif isinstance(event, ev.RoundBegan) and event.round > 1:
                ends[event.round - 1] = score
        score = step.state.points  # a correction isn't among those events
    last = steps[-1].state.round
    return (*(ends[each] for each in sorted(ends) if each < last), score)


GOALS = AutomaGoals()
