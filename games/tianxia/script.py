"""What the scripted players of both games share. Their reports are made up, and test the rules."""

from games.core.chance import Stream
from games.core.game import Tagged
from games.tianxia.battle import PIECES, SECTIONS, AddPiece, ConfirmBattle, SettleTie, Strength
from games.tianxia.position import Position
from games.tianxia.turns import EndRound


class ScriptedPlayer:
    def __init__(self, seed: int, sides: int) -> None:
        self.sides, self.luck = sides, Stream(seed, "script")
        self.pieces: list[AddPiece] = []  # still to tap into the battle

    def between(self, low: int, high: int) -> int:
        return low + self.luck.below(high - low + 1)

    def defend(self, view: Position) -> Tagged:
        """Fight at some of the sections, then end the round."""
        if pending := view.battle:
            if self.pieces:
                return self.pieces.pop()
            return SettleTie(pending.tied[0]) if pending.tied else ConfirmBattle()
        section = max(view.fought, default=0) + self.between(1, 3)
        if section > SECTIONS:
            return EndRound()
        self.pieces = [
            AddPiece(kind, self.between(0, self.sides - (2 if kind == "towers" else 1)))
            for kind, most in zip(PIECES, (2, 3, 4, 3), strict=True)
            for _ in range(self.between(0, most))
        ]
        return Strength(section, self.between(2, 9))
