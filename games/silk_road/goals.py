"""What the host of a Silk Road challenge can rank and check."""

from collections.abc import Mapping, Sequence

from games.core.contest import ENTRANT
from games.core.goals import Goals, Series, at_each_end
from games.core.timeline import Step
from games.silk_road.goods import GOODS
from games.silk_road.pack import Pack
from games.silk_road.scoring import scores
from games.silk_road.state import State


def _worth(state: State) -> int:
    return scores(state.hands)[ENTRANT].total


class SilkRoadGoals(Goals[Pack, State]):
    bgg = 18296

    def numbers(self, state: State) -> Mapping[str, int]:
        own = scores(state.hands)[ENTRANT]
        return {"silver": own.silver, "cubes": sum(own.cubes), "majorities": len(own.majorities)}

    def facts(self, state: State) -> Mapping[str, bool]:
        led = scores(state.hands)[ENTRANT].majorities
        return {f"majority in {good}": good in led for good in GOODS}

    def series(self, steps: Sequence[Step]) -> Series:
        worth = at_each_end(steps, lambda state: len(state.board.route), _worth)
        return Series("The entrant's worth", "city", worth)


GOALS = SilkRoadGoals()
