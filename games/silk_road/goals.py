"""What the host of a Silk Road challenge can rank and check."""

from collections.abc import Mapping, Sequence

from games.core.contest import ENTRANT
from games.core.goals import Goals, Series, at_each_end, events_of, play_by_round
from games.core.timeline import Step
from games.silk_road.events import Began, Event, OrderFollowed, Travelled, seen
from games.silk_road.goods import GOODS
from games.silk_road.pack import Pack
from games.silk_road.scoring import scores
from games.silk_road.state import State


def _worth(state: State) -> int:
    return scores(state.hands)[ENTRANT].total


def _played(event: Event) -> object:
    """All that is public. A bid is the same bid, whether or not a standing order made it."""
    return None if isinstance(event, OrderFollowed) else seen(event, None)


class SilkRoadGoals(Goals[Pack, State]):
    bgg = 18296
    example = "majority in silk"

    def numbers(self, state: State) -> Mapping[str, int]:
        own = scores(state.hands)[ENTRANT]
        return {"silver": own.silver, "cubes": sum(own.cubes), "majorities": len(own.majorities)}

    def facts(self, state: State) -> Mapping[str, bool]:
        led = scores(state.hands)[ENTRANT].majorities
        return {f"majority in {good}": good in led for good in GOODS}

    def series(self, steps: Sequence[Step]) -> Series:
        worth = at_each_end(steps, lambda state: len(state.board.route), _worth)
        # The first auction is in the city where the caravan starts, which nobody travelled to.
        play = play_by_round(events_of(steps), (Began, Travelled), _played)
        return Series("The entrant's worth", "city", worth, play)


GOALS = SilkRoadGoals()
