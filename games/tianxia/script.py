"""What the scripted players of both modes share. Their reports are made up, and test the rules."""

from games.core.chance import below
from games.tianxia.battle import SECTIONS, ConfirmBattle, ReportBattle, SettleTie, Working
from games.tianxia.notation import letters
from games.tianxia.turns import EndRound


class ScriptedPlayer:
    def __init__(self, seed: int, sides: int) -> None:
        self.seed, self.sides, self.draws = seed, sides, 0

    def between(self, low: int, high: int) -> int:
        self.draws += 1
        return low + below(high - low + 1, self.seed, "script", self.draws)

    def defend(
        self, pending: Working | None, fought: tuple[int, ...]
    ) -> ReportBattle | SettleTie | ConfirmBattle | EndRound:
        """Fight at some of the sections, then end the round."""
        if pending:
            return SettleTie(pending.tied[0]) if pending.tied else ConfirmBattle()
        section = max(fought, default=0) + self.between(1, 3)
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

    def _pieces(self, most: int, owners: int) -> str:
        marks = letters(self.sides)
        return "".join(marks[self.between(0, owners - 1)] for _ in range(self.between(0, most)))
