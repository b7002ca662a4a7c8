"""A game for two with the bot, in chat."""

from collections.abc import Iterable

from games.tianxia.duo import state as ev
from games.tianxia.duo.game import DuoView
from games.tianxia.duo.state import PEOPLE, Swap, Totals, Winner
from games.tianxia.turns import EndTurn, Pass
from rendering.core.presenter import Presenter, Sight, Why
from rendering.core.screen import UNDO, WHY, Block, Button, Field, Form, Open, Row, Screen
from rendering.core.words import escape, small
from rendering.tianxia import forms, lines
from rendering.tianxia.duo import narration
from rendering.tianxia.duo.picture import RowScene
from rendering.tianxia.lines import Line

DuoSight = Sight[DuoView, ev.Event]


class DuoPresenter(Presenter[DuoView, ev.Event]):
    def screen(self, sight: DuoSight) -> Screen:
        view, told = sight.view, _lines(sight)
        blocks: list[Block] = [lines.news(told, sight.recap)]
        footer = [WHY] if any(line.why for line in told) else []
        if not any(isinstance(event, ev.SetUp) for event in sight.news):
            footer.append(UNDO)
        if view.battle:
            blocks += forms.pending_battle(view.battle, _names(sight), view.fought)
        elif view.phase == "scoring":
            blocks += _scoring(sight)
        elif not view.ending:
            attack = view.phase == "attack"
            blocks += _picture(sight)
            blocks += forms.attack_controls(view.round, view.fought) if attack else _turn(sight)
            footer.append(forms.MORE)
        return Screen([*blocks, Row(footer), lines.house_note(view.pack, view.house)], forms.ACCENT)

    def history(self, sight: DuoSight) -> list[str]:
        return lines.history(_lines(sight))

    def summary(self, sight: DuoSight) -> str:
        return "finished" if sight.view.ending else f"round {sight.view.round} of 4"

    def why(self, sight: DuoSight) -> Why:
        return lines.reasons(_lines(sight))

    def faces(self, sight: DuoSight) -> Iterable[str]:
        return {card.picture for card in sight.view.row if card and card.picture}

    def panel(self, name: str, sight: DuoSight) -> Screen | Form:
        view, names = sight.view, _names(sight)
        if name == "more":
            buttons = [Button("Score", Open("score", True)), Button("Correct a value", Open("fix"))]
            key = small(f"Player A is {escape(names[0])}, and player B is {escape(names[1])}.")
            return Screen([key, Row(buttons), *forms.battle_menus()])
        if name == "score":
            return Screen([_score(sight)])
        if name == "totals":
            fields = [Field("first", names[0]), Field("second", names[1])]
            return Form("Final Prestige", Totals, fields)
        shared = forms.shared_panel(name, view.numbers, view.battle, names)
        return shared or super().panel(name, sight)


PRESENTER = DuoPresenter()


def _names(sight: DuoSight) -> tuple[str, ...]:
    alike = len(set(sight.names)) < len(PEOPLE)
    return (*(("Player A", "Player B") if alike else sight.names), "Bot")


def _lines(sight: DuoSight) -> list[Line]:
    return narration.lines(sight.news, [escape(name) for name in _names(sight)])


def _picture(sight: DuoSight) -> list[Block]:
    fresh: tuple[int, ...] = ()
    shown = sight.recap
    for event in sight.news:
        if isinstance(event, ev.BotTurn | ev.RowDealt):
            shown = True
            fresh = (*fresh, event.number - 1) if isinstance(event, ev.BotTurn) else ()
    return [RowScene(sight.view, _names(sight), fresh, dict(sight.faces))] if shown else []


def _turn(sight: DuoSight) -> list[Block]:
    view, names = sight.view, _names(sight)
    standing = f"Round {view.round} · bot's cards played: {view.played} of 3"
    if view.passed:
        standing += f"\n{escape(names[view.passed[0]])} has passed, and goes first next round."
    buttons = [Button("End turn", EndTurn(), "primary"), Button("Pass", Pass())]
    if view.phase == "preparation":
        buttons.append(Button("Change places", Swap()))
    return [f"{small(standing)}\n**{escape(names[view.turn])} to play.**", Row(buttons)]


def _scoring(sight: DuoSight) -> list[Block]:
    names = _names(sight)
    winners = [Button(f"{names[seat]} won", Winner(seat)) for seat in PEOPLE]
    ask = "Do your final scoring, and give the totals or just the winner. The bot scores nothing."
    if sight.view.totals:
        ask = "You are level. Break the tie by your rulebook."
    return [
        f"## Final scoring\n{ask}",
        Row([Button("Type our totals", Open("totals"), "primary")]),
        Row([*winners, Button("Shared win", Winner(None))]),
    ]


def _score(sight: DuoSight) -> str:
    view, rows = sight.view, []
    for seat in PEOPLE:
        total = f"**{view.totals[seat]}** in all, with " if view.totals else ""
        rows.append(
            f"{escape(_names(sight)[seat])}: {total}{view.battle_points[seat]} from battles"
        )
    note = "Your score markers have the rest. The bot keeps no score."
    return "\n".join([*rows, small(note)])
