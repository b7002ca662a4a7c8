"""A game for two with the two-player bot, in chat."""

from collections.abc import Iterable

from games.core.game import Tagged
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.tianxia.duo import state as ev
from games.tianxia.duo.state import PEOPLE, DuoView, Swap, Totals, Winner
from games.tianxia.turns import EndTurn, Pass
from rendering.core.corrections import CORRECT
from rendering.core.names import who_is_who
from rendering.core.presenter import Sight
from rendering.core.screen import Block, Button, Form, Open, Row, Screen
from rendering.core.words import escape, small
from rendering.tianxia import forms
from rendering.tianxia.base import TianxiaPresenter
from rendering.tianxia.duo import narration
from rendering.tianxia.duo.picture import RowScene
from rendering.tianxia.narration import Narration

DuoSight = Sight[DuoView, Tagged]


class DuoPresenter(TianxiaPresenter[DuoView]):
    setup_event = ev.SetUp
    news_events = (ev.BotTurn, ev.RowDealt)

    def names(self, sight: DuoSight) -> tuple[str, ...]:
        alike = len(set(sight.names)) < len(PEOPLE)
        return (*(("Player A", "Player B") if alike else sight.names), "Two-player bot")

    def narrate(self, sight: DuoSight) -> list[Narration]:
        return narration.narrate(sight.news, [escape(name) for name in self.names(sight)])

    def position(self, sight: DuoSight) -> list[Block]:
        view, names = sight.view, self.names(sight)
        if view.battle:
            return forms.pending_battle(view.battle, names, view)
        if view.phase in ("scoring", "over"):
            return [] if view.ending else _scoring(view, names)
        controls = forms.attack_controls(view) if view.phase == "attack" else _turn(view, names)
        return _picture(sight, names) + controls

    def summary(self, sight: DuoSight) -> str:
        return "finished" if sight.view.ending else f"round {sight.view.round} of 4"

    def score_sheet(self, sight: DuoSight) -> ScoreSheet:
        view, sides = sight.view, []
        for seat, points in enumerate(view.battle_points):
            rest = view.totals[seat] - points if view.totals else None
            lines = ScoreLine("Battles", points), ScoreLine("Everything else", rest)
            sides.append(SideScore(self.names(sight)[seat], lines, view.ending == ev.Ended(seat)))
        return ScoreSheet("The score", tuple(sides), ("The two-player bot keeps no score.",))

    def faces(self, sight: DuoSight) -> Iterable[str]:
        return {card.picture for card in sight.view.row if card and card.picture}

    def panel(self, name: str, sight: DuoSight) -> Screen | Form:
        names = self.names(sight)
        if name == "more":
            buttons = [Button("Score", Open("score", True)), CORRECT]
            key = small(f"Player A is {escape(names[0])}, and player B is {escape(names[1])}.")
            return Screen([key, Row(buttons), *forms.battle_menus()])
        if name == "totals":
            fields = [forms.number("first", names[0]), forms.number("second", names[1])]
            return Form("Final Prestige", Totals, fields)
        return super().panel(name, sight)


PRESENTER = DuoPresenter()


def _picture(sight: DuoSight, names: tuple[str, ...]) -> list[Block]:
    fresh: tuple[int, ...] = ()
    shown = sight.recap
    for event in sight.news:
        if isinstance(event, ev.BotTurn | ev.RowDealt):
            shown = True
            fresh = (*fresh, event.number - 1) if isinstance(event, ev.BotTurn) else ()
    return (
        [RowScene(sight.view, names, fresh, dict(sight.faces)), who_is_who(names)] if shown else []
    )


def _turn(view: DuoView, names: tuple[str, ...]) -> list[Block]:
    standing = f"Round {view.round} · The two-player bot has played {view.played} of 3 cards."
    if view.passed:
        standing += f"\n{escape(names[view.passed[0]])} has passed, and goes first next round."
    buttons = [Button("End turn", EndTurn(), "primary"), Button("Pass", Pass())]
    if view.phase == "preparation":
        buttons.append(Button("Change places", Swap()))
    return [f"{small(standing)}\n**{escape(names[view.turn])} to play.**", Row(buttons)]


def _scoring(view: DuoView, names: tuple[str, ...]) -> list[Block]:
    winners = [Button(f"{names[seat]} won", Winner(seat)) for seat in PEOPLE]
    ask = "Do your final scoring, and give the totals or just the winner."
    if view.totals:
        ask = "You are level. Break the tie by your rulebook."
    return [
        f"## Final scoring\n{ask}",
        Row([Button("Type our totals", Open("totals"), "primary")]),
        Row([*winners, Button("Shared win", Winner(None))]),
    ]
