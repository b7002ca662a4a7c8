"""A scripted solo player. Its answers are made up, so its scores say nothing of the real game."""

from collections.abc import Sequence

from games.core.game import Tagged
from games.tianxia.battle import BattleScored
from games.tianxia.li_mu import moves
from games.tianxia.li_mu.events import CardTurn
from games.tianxia.li_mu.state import LI_MU, YOU, Question
from games.tianxia.li_mu.view import LiMuView
from games.tianxia.script import ScriptedPlayer
from games.tianxia.turns import EndRound, EndTurn, Pass

_PASSES = moves.HePasses()


class SoloScript(ScriptedPlayer):
    def move(self, seat: int, view: LiMuView, news: Sequence[Tagged]) -> Tagged:
        if view.die_unchecked:
            return moves.mapping(view.faces)
        if view.question:
            return self._answer(view, view.question)
        for event in news:
            # Light asks for no report but his early pass.
            if (report := self._report(view, event)) and (not view.light or report == _PASSES):
                return report
        if view.light and view.phase in ("attack", "scoring"):
            totals = self.between(20, 90), self.between(20, 90)
            return EndRound() if view.phase == "attack" else moves.Finish(*totals)
        if view.battle or view.phase == "attack":
            return self.defend(view)
        if view.phase == "scoring":
            return (
                moves.Finish() if self.between(0, 1) else moves.Prestige(YOU, self.between(1, 15))
            )
        if view.is_his_turn:
            return moves.HisTurn()
        turns: tuple[Tagged, ...] = (moves.Barge(), moves.Prestige(YOU, self.between(1, 6)), Pass())
        choice = self.between(2 if view.light else 0, 7)
        if choice < len(turns):
            return turns[choice]
        return Pass() if LI_MU in view.passed else EndTurn()  # he has no more turns to take

    def _answer(self, view: LiMuView, question: Question) -> Tagged:
        if question.key == "jade":
            return self._jade(view)
        if question.likely is not None:
            return moves.Answer(question.likely)
        return moves.Answer(min(question.high, question.low + self.between(2, 8)))

    def _report(self, view: LiMuView, event: Tagged) -> Tagged | None:
        if isinstance(event, BattleScored) and event.working and event.working.left:
            return moves.Raid() if LI_MU in event.working.battle.governors else None
        if not isinstance(event, CardTurn) or (event.card and event.card.steps):
            return None
        choice = self.between(0, 9)
        if choice < 4 and any(marker.room for marker in view.tracks):
            return moves.Palace()
        if choice == 9 and LI_MU not in view.passed:
            return _PASSES
        return self._jade(view) if choice < 6 else None

    def _jade(self, view: LiMuView) -> moves.Jade:
        """Two kinds are on offer, and the player taps the one that he prefers."""
        held = [count for _, count in view.figurines]
        kind = min(self.between(0, 5), self.between(0, 5), key=held.__getitem__)
        new = not held[kind] and not view.named_figurines  # such kinds are numbered as they come
        return moves.Jade(((held.index(0) if new else kind) + 1,))
