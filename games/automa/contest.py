"""Any automa as a challenge."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from games.automa import fixes
from games.automa.definition import Definition
from games.automa.moves import EndGame, Move
from games.automa.program import level_called, levels_of, program_of
from games.automa.state import AutomaOptions, AutomaState
from games.core.contest import Contest

NO_LEVELS = "standard"


class AutomaContest(Contest[AutomaOptions, Definition, AutomaState, Move]):
    """Its levels are the definition's, and everybody plays with the first of each option."""

    needs_pack = True

    def levels(self, pack: Definition) -> tuple[str, ...]:
        return levels_of(pack) or (NO_LEVELS,)

    def usual_level(self, pack: Definition) -> str:
        return level_called(pack, None) or NO_LEVELS

    def options(self, difficulty: str, *, forecast: bool) -> AutomaOptions:
        return AutomaOptions(difficulty, standard=True)

    def shared(self, options: AutomaOptions, pack: Definition) -> str:
        return "The automa's shuffles and dice. You set up the rest of the table yourself."

    def personal(
        self, options: AutomaOptions, pack: Definition, remembered: Mapping[str, Any]
    ) -> AutomaOptions:
        return replace(options, known=fixes.recalled(program_of(pack), remembered))

    def objection(self, state: AutomaState, move: Move) -> str | None:
        if isinstance(move, EndGame) and state.rounds and state.round < state.rounds:
            return f"In a challenge, everybody plays all {state.rounds} rounds."
        return None
