"""A scripted solo player. Its answers are made up, so its scores say nothing of the real game."""

from collections.abc import Sequence

from games.tianxia.battle import BattleScored
from games.tianxia.li_mu.events import CardTurn, Event
from games.tianxia.li_mu.moves import (
    Answer,
    Barge,
    Finish,
    HePasses,
    HisTurn,
    Jade,
    Move,
    Palace,
    Prestige,
    Raid,
)
from games.tianxia.li_mu.state import LI_MU, YOU, Question
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.script import ScriptedPlayer
from games.tianxia.turns import EndTurn, Pass


class SoloScript(ScriptedPlayer):
    def move(self, seat: int, view: LiMuView, news: Sequence[Event]) -> Move:
        if view.question:
            return self._answer(view.question)
        for event in news:
            if report := self._report(view, event):
                return report
        if view.battle or view.phase == "attack":
            return self.defend(view.battle, view.fought)
        if view.phase == "scoring":
            return Finish() if self.between(0, 1) else Prestige(YOU, self.between(1, 20))
        if YOU in view.passed or (view.phase == "preparation" and view.starter == LI_MU):
            return HisTurn()
        moves: tuple[Move, ...] = (Barge(), Prestige(YOU, self.between(1, 6)), Pass())
        choice = self.between(0, 7)
        return moves[choice] if choice < len(moves) else EndTurn()

    def _answer(self, question: Question) -> Move:
        number = question.number
        if number.key == "jade":
            return self._jade()
        if question.likely is not None:
            return Answer(question.likely)
        return Answer(min(number.high, number.low + self.between(2, 8)))

    def _report(self, view: LiMuView, event: Event) -> Move | None:
        if isinstance(event, BattleScored) and event.working and event.working.left:
            raided = event.working.battle.governors.count(LI_MU)
            return Raid(raided) if raided else None
        if not isinstance(event, CardTurn) or (event.card and event.card.steps):
            return None
        choice = self.between(0, 9)
        if choice < 4 and any(marker.room for marker in view.tracks):
            return Palace()
        if choice == 9 and LI_MU not in view.passed:
            return HePasses()
        return self._jade() if choice < 6 else None

    def _jade(self) -> Jade:
        return Jade((self.between(1, 6), self.between(1, 6)))
