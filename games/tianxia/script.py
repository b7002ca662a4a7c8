"""What the scripted players of both games share. Their reports are made up, and test the rules."""

from games.core.chance import below
from games.core.game import Tagged
from games.tianxia.battle import SECTIONS, ConfirmBattle, ReportBattle, SettleTie
from games.tianxia.position import Position
from games.tianxia.turns import EndRound


class ScriptedPlayer:
    def __init__(self, seed: int, sides: int) -> None:
        self.seed, self.sides, self.draws = seed, sides, 0

    def between(self, low: int, high: int) -> int:
        self.draws += 1
        return low + below(high - low + 1, self.seed, "script", self.draws)

    def defend(self, view: Position) -> Tagged:
        """Fight at some of the sections, then end the round."""
        if pending := view.battle:
            return SettleTie(pending.tied[0]) if pending.tied else ConfirmBattle()
        section = max(view.fought, default=0) + self.between(1, 3)
        if section > SECTIONS:
            return EndRound()
        return ReportBattle(
            section,
            self.between(2, 9),
            towers=self._pieces(2, self.sides - 1),
            walls=self._pieces(3, self.sides),
            soldiers=self._pieces(4, self.sides),
            governors=self._pieces(3, self.sides),
        )

    def _pieces(self, most: int, owners: int) -> tuple[int, ...]:
        return tuple(self.between(0, owners - 1) for _ in range(self.between(0, most)))
