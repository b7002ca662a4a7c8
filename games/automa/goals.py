"""What a definition gives to challenges and to the play log."""

from collections.abc import Sequence
from functools import partial

from games.automa.definition import Definition
from games.automa.events import RoundBegan, Scored
from games.automa.program import program_of
from games.automa.state import AutomaState
from games.automa.values import number
from games.core.goals import Goals, Series, at_each_end
from games.core.timeline import Step


class AutomaGoals(Goals[Definition, AutomaState]):
    def box(self, pack: Definition) -> tuple[str, int | None]:
        return pack.name, pack.bgg

    def has_margin(self, pack: Definition) -> bool:
        return program_of(pack).scoring != "your score"

    def series(self, steps: Sequence[Step]) -> Series:
        """By its score, or else its first counter of numbers, or else its turns."""
        last = steps[-1].state
        program, unit = program_of(last.pack), "round" if last.round else "turn"
        played = [step for step in steps if step.state.round or step.state.turn]
        if any(step.verb == "score" for _, step in program.steps):
            scores = _by_round(steps) if last.round else at_each_end(played, _period, _score)
            return Series("The automa's score", unit, scores)
        for key, counter in program.counters.items():
            if type(counter.first) is int:
                values = at_each_end(played, _period, partial(_counter, key))
                return Series(program.counter_label(key), unit, values)
        turns = at_each_end(played, _period, lambda at: at.turn)
        return Series("Turns that the automa had taken", unit, turns)


def _period(state: AutomaState) -> int:
    return state.round or state.turn


def _score(state: AutomaState) -> int:
    return sum(state.score.values())


def _counter(key: str, state: AutomaState) -> int:
    return number(state.values[key])


def _by_round(steps: Sequence[Step]) -> tuple[int, ...]:
    """By events, since the move that scores a round's end also begins the next round."""
    ends, score = dict[int, int](), 0
    for step in steps:
        for event in step.events:
            if isinstance(event, Scored):
                score += event.points
            elif isinstance(event, RoundBegan) and event.round > 1:
                ends[event.round - 1] = score
        score = _score(step.state)  # a correction isn't among those events
    last = steps[-1].state.round
    return (*(ends[each] for each in sorted(ends) if each < last), score)


GOALS = AutomaGoals()
