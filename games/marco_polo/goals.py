"""What the host of a Marco Polo challenge can fix, rank and check."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import get_args

from games.core.goals import Goals, Series, events_of, play_by_round
from games.core.timeline import Step
from games.marco_polo import events as ev
from games.marco_polo.board import PLACES
from games.marco_polo.characters import Character
from games.marco_polo.pack import Pack
from games.marco_polo.state import State

_CHARACTERS: tuple[str, ...] = get_args(Character)


class MarcoPoloGoals(Goals[Pack, State]):
    box_title = "The Voyages of Marco Polo"
    bgg = 171623
    example = "no post in Beijing"
    usual_scores = range(15, 171)
    needs = MappingProxyType({f"as {name}": ("character", name) for name in _CHARACTERS})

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
        ends, events = list[int](), events_of(steps)
        for event in events:
            if isinstance(event, ev.RoundBegan):
                ends.append(ends[-1] if ends else 0)
            elif isinstance(event, ev.TurnEnded):
                ends[-1] = event.holdings.vp
        play = play_by_round(events, ev.RoundBegan, _played)
        return Series("The automa's VP", "round", tuple(ends), play)


def _played(event: ev.Event) -> object:
    """What the automa did, without its reasons or what the bot happened to know."""
    match event:
        case ev.CardDrawn():
            return event.number, event.taken
        case ev.DicePlaced():
            return event.space, event.own, event.black
        case ev.Compensated() | ev.Stepped() | ev.PostPlaced() | ev.OutpostTaken() | ev.Scored():
            return event
        case ev.ContractsTaken() | ev.ContractWon() | ev.ContractCompleted() | ev.BlackDieGained():
            return event
    return None


GOALS = MarcoPoloGoals()
