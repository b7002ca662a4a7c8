"""What a definition gives to challenges and to the play log."""

from collections.abc import Sequence

from games.automa.definition import Definition
from games.automa.program import program_of
from games.automa.state import AutomaState
from games.core.goals import Goals, Series, at_each_end
from games.core.timeline import Step


class AutomaGoals(Goals[Definition, AutomaState]):
    def box(self, pack: Definition) -> tuple[str, int | None]:
        return pack.name, pack.bgg

    def has_margin(self, pack: Definition) -> bool:
        return program_of(pack).scoring != "your score"

    def series(self, steps: Sequence[Step]) -> Series | None:
        last = steps[-1].state
        unit = "round" if last.round else "turn"
        played = [step for step in steps if step.state.round or step.state.turn]
        if last.score:
            score = at_each_end(played, lambda at: at.round or at.turn, _score)
            return Series("The automa's score", unit, score)
        turns = at_each_end(played, lambda at: at.round, lambda at: at.turn)
        return Series("Turns that the automa had taken", unit, turns) if last.round else None


def _score(state: AutomaState) -> int:
    return sum(state.score.values())


GOALS = AutomaGoals()
