"""A scripted solo player. Its answers are made up, so its scores say nothing of the real game."""

from collections.abc import Sequence

from games.core.game import Tagged
from games.tianxia.battle import BattleScored
from games.tianxia.li_mu import moves
from games.tianxia.li_mu.events import CardTurn
from games.tianxia.li_mu.state import LI_MU, YOU, Question
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.script import ScriptedPlayer
from games.tianxia.turns import EndTurn, Pass


class SoloScript(ScriptedPlayer):
    def move(self, seat: int, view: LiMuView, news: Sequence[Tagged]) -> Tagged:
        if view.question:
            return self._answer(view.question)
        for event in news:
            if report := self._report(view, event):
                return report
        if view.battle or view.phase == "attack":
            return self.defend(view)
        if view.phase == "scoring":
            return (
                moves.Finish() if self.between(0, 1) else moves.Prestige(YOU, self.between(1, 20))
            )
        if YOU in view.passed or (view.phase == "preparation" and view.starter == LI_MU):
            return moves.HisTurn()
        turns: tuple[Tagged, ...] = (moves.Barge(), moves.Prestige(YOU, self.between(1, 6)), Pass())
        choice = self.between(0, 7)
        return turns[choice] if choice < len(turns) else EndTurn()

    def _answer(self, question: Question) -> Tagged:
        if question.key == "jade":
            return self._jade()
        if question.likely is not None:
            return moves.Answer(question.likely)
        return moves.Answer(min(question.high, question.low + self.between(2, 8)))

    def _report(self, view: LiMuView, event: Tagged) -> Tagged | None:
        if isinstance(event, BattleScored) and event.working and event.working.left:
            raided = event.working.battle.governors.count(LI_MU)
            return moves.Raid(raided) if raided else None
        if not isinstance(event, CardTurn) or (event.card and event.card.steps):
            return None
        choice = self.between(0, 9)
        if choice < 4 and any(marker.room for marker in view.tracks):
            return moves.Palace()
        if choice == 9 and LI_MU not in view.passed:
            return moves.HePasses()
        return self._jade() if choice < 6 else None

    def _jade(self) -> moves.Jade:
        return moves.Jade((self.between(1, 6), self.between(1, 6)))
