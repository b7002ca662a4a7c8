"""What the two Tianxia games show in the same way."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from games.core.game import Tagged
from games.tianxia.battle import BattleWorked
from games.tianxia.position import Position
from rendering.core.corrections import CORRECT
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.screen import UNDO, WHY, Block, Button, Form, Open, Row, Screen
from rendering.core.words import escape, small
from rendering.tianxia import forms
from rendering.tianxia.narration import Narration, news

ViewT = TypeVar("ViewT", bound=Position)
_ACCENT = 0xA42828


class TianxiaPresenter(Presenter[ViewT, Tagged]):
    """The news, a waiting battle and the footer. Each game fills in the rest."""

    @abstractmethod
    def names(self, sight: Sight[ViewT, Tagged]) -> Sequence[str]:
        """By side, not yet escaped."""

    @abstractmethod
    def narrate(self, sight: Sight[ViewT, Tagged]) -> list[Narration]:
        """The news in words."""

    @abstractmethod
    def position(self, sight: Sight[ViewT, Tagged]) -> list[Block]:
        """The picture and the controls."""

    def closes(self, view: ViewT, event: Tagged) -> bool:
        """Whether it shows that the players have done all that the live message said before."""
        return isinstance(event, BattleWorked)

    def screen(self, sight: Sight[ViewT, Tagged]) -> Screen:
        view, setup = sight.view, sight.is_setup
        remembered = _remembered(sight) if setup else ""
        footer = [WHY] * any(each.why for each in self.narrate(sight)) + [UNDO] * (not setup)
        footer += [CORRECT] * bool(remembered)
        footer += [Button("More…", Open("more"))] * (view.phase != "over" and not view.battle)
        since = max((n for n, e in enumerate(sight.news) if self.closes(view, e)), default=0)
        sight = replace(sight, news=sight.news[since:])
        told = news(self.narrate(sight), sight.recap)
        blocks = [told, remembered, *self.position(sight), Row(footer), _pack_note(view)]
        return Screen(blocks, _ACCENT)

    def history(self, sight: Sight[ViewT, Tagged]) -> list[str]:
        return [each.past for each in self.narrate(sight) if each.past]

    def why(self, sight: Sight[ViewT, Tagged]) -> Why:
        explained = [each for each in self.narrate(sight) if each.why]
        lines = [f"{each.past}\n{small(each.why)}" for each in explained]
        return Why(lines, [f"tianxia/{each.topic}" for each in explained])

    def panel(self, name: str, sight: Sight[ViewT, Tagged]) -> Screen | Form:
        match name.split("."):
            case ["section", section]:
                return forms.strength_panel(int(section))
            case ["battle", section]:
                return forms.battle_form(int(section), sight.view, self.names(sight))
            case ["result", section]:
                return forms.result_form(int(section), sight.view, self.names(sight))
        return super().panel(name, sight)


def _remembered(sight: Sight[ViewT, Tagged]) -> str:
    answers = sight.view.answers.items()
    # His die is shown as one mapping, and not as six numbers.
    used = (v for v in sight.tracked if (v.key, v.value) in answers and "die." not in v.key)
    text = " · ".join(f"{escape(each.label)}: {each.shown}" for each in used)
    return text and small(f"**Remembered**, and changed under Correct…: {text}")


def _pack_note(view: Position) -> str:
    if view.house:
        return small(f"House pack, not the publisher's: {escape(view.pack_name)}")
    return "" if view.pack_name == "Table deck" else small(f"Pack: {escape(view.pack_name)}")
