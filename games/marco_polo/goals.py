"""What the host of a Marco Polo challenge can fix, rank and check."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import get_args

from games.core.goals import Goals, Series
from games.core.timeline import Step
from games.marco_polo.board import PLACES
from games.marco_polo.characters import Character
from games.marco_polo.events import RoundBegan, TurnEnded
from games.marco_polo.pack import Pack
from games.marco_polo.state import State

_CHARACTERS: tuple[str, ...] = get_args(Character)


class MarcoPoloGoals(Goals[Pack, State]):
    bgg = 171623
    usual_scores = range(15, 171)
    needs = MappingProxyType({f"as {name}": ("character", name) for name in _CHARACTERS})

    def box(self, pack: Pack) -> tuple[str, int | None]:
        return "The Voyages of Marco Polo", self.bgg

    def fixed(self, pack: Pack) -> Mapping[str, Sequence[str]]:
        return {"character": _CHARACTERS, "route": [route.name for route in pack.routes]}

    def numbers(self, state: State) -> Mapping[str, int]:
        return {
            "posts": len(state.player_posts),
            "contracts": state.player_completed,
            "coins": state.count.coins if state.count else 0,
        }

    def facts(self, state: State) -> Mapping[str, bool]:
        return {
            "first in Beijing": state.first_in_beijing == "player",
            **{f"post in {place}": place in state.player_posts for place in PLACES},
            **{f"as {name}": name == state.options.character for name in _CHARACTERS},
        }

    def series(self, steps: Sequence[Step]) -> Series:
        # By events, since the move that ends a round also holds the next round's first turn.
        ends = list[int]()
        for event in (event for step in steps for event in step.events):
            if isinstance(event, RoundBegan):
                ends.append(ends[-1] if ends else 0)
            elif isinstance(event, TurnEnded):
                ends[-1] = event.holdings.vp
        return Series("The automa's VP", "round", tuple(ends))


GOALS = MarcoPoloGoals()
