"""What the host of a challenge against Li Mu can check, and how its games are compared."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from games.core.goals import Goals, Series, at_each_end
from games.core.timeline import Step
from games.tianxia.li_mu.events import CardTurn
from games.tianxia.li_mu.pack import LiMuPack
from games.tianxia.li_mu.prestige import RAID_LOSS, tally
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuState

_FULL = "in Full"


class LiMuGoals(Goals[LiMuPack, LiMuState]):
    box_title = "Tianxia"
    example = "no raids"
    # In Light, battles and raids needn't be reported.
    seen_only = MappingProxyType(
        dict.fromkeys(("battle Prestige", "raided governors", "raid"), _FULL)
    )

    def opponent_is_typed(self, state: LiMuState) -> bool:
        return state.light

    def numbers(self, state: LiMuState) -> Mapping[str, int]:
        if state.light:
            return {}
        return {
            "battle Prestige": state.points[YOU].get("battles", 0),
            "raided governors": -state.points[YOU].get("raids", 0) // RAID_LOSS,
        }

    def facts(self, state: LiMuState) -> Mapping[str, bool]:
        raided = bool(state.points[YOU].get("raids"))
        return {"in Light": state.light, _FULL: not state.light, "raid": raided}

    def series(self, steps: Sequence[Step]) -> Series:
        ends = {step.state.round: step.state for step in steps}
        play = tuple(_play(steps, end) for end in ends.values())
        if steps[-1].state.light:
            cards = tuple(end.played for end in ends.values())
            return Series("Cards that Li Mu played", "round", cards, play, partial=True)
        gained = at_each_end(steps, lambda at: at.round, lambda at: tally(at, LI_MU).gained)
        return Series("Prestige that Li Mu had gained", "round", gained, play)


def _play(steps: Sequence[Step], end: LiMuState) -> dict[str, object]:
    """His side of a round goes by its `end`, since the order of reports is the player's own."""
    cards = [
        (event.die, event.taken, event.card and (event.card.name, event.card.picture))
        for step in steps
        for event in step.events
        if step.state.round == end.round and isinstance(event, CardTurn)
    ]
    battles = {f"battle {section}": points[LI_MU] for section, points in end.fought.items()}
    kept = {} if end.light else {"palace": end.tracks, "jade": end.figurines}
    return {"cards": cards, **battles, **kept}


GOALS = LiMuGoals()
