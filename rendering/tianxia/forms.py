"""The controls that both modes share: battles and corrections."""

from collections.abc import Sequence

from games.tianxia.battle import (
    SECTIONS,
    BattleResult,
    CancelBattle,
    ConfirmBattle,
    ReportBattle,
    SettleTie,
    Working,
)
from games.tianxia.box import ROUNDS, Fix, Number, find
from games.tianxia.notation import letters
from games.tianxia.turns import EndRound
from rendering.core.screen import Block, Button, Field, Form, Menu, Open, Option, Row, Screen
from rendering.core.words import escape, small
from rendering.tianxia.battle_picture import BattleScene
from rendering.tianxia.lines import working_lines

ACCENT = 0xA42828
MORE = Button("More…", Open("more"))
_SECTIONS = range(1, SECTIONS + 1)
_AGAIN = "**This section has already scored**, and this adds to that. To replace it, undo instead."


def attack_controls(round: int, fought: Sequence[int], *reports: Block) -> list[Block]:
    sections = [
        Button(f"Section {n}", Open(f"battle.{n}"), emoji="✅" if n in fought else "⚔️")
        for n in _SECTIONS
    ]
    end = f"End round {round}" if round < ROUNDS else "Final scoring"
    return [
        "### Nomad Attack\nTap each section that is attacked, and I'll work out its battle.",
        Row(sections[:2]),
        Row(sections[2:]),
        _results(),
        *reports,
        Row([Button(end, EndRound(), "primary")]),
    ]


def battle_menus() -> list[Block]:
    options = [Option(f"Section {n}", Open(f"battle.{n}")) for n in _SECTIONS]
    return [Menu("Work out a battle…", options), _results()]


def _results() -> Menu:
    options = [Option(f"Section {n}", Open(f"result.{n}")) for n in _SECTIONS]
    return Menu("Enter a battle's result…", options)


def pending_battle(working: Working, names: Sequence[str], fought: Sequence[int]) -> list[Block]:
    lines = "\n".join(f"- {line}" for line in working_lines(working, [*map(escape, names)]))
    buttons = [
        Button(f"{names[side]} is ahead", SettleTie(side), "primary") for side in working.tied
    ]
    section = working.battle.section
    return [
        f"## Battle at section {section}\n{lines}",
        *([] if working.tied else [BattleScene(working, tuple(names))]),
        small(
            "Battle rules are reported, not from the rulebook. What towers and walls remove is "
            "our ruling. Nothing scores until you confirm."
        ),
        *([_AGAIN] if section in fought else []),
        Row(buttons or [Button("Confirm", ConfirmBattle(), "success")]),
        Row(
            [
                Button("Change", Open(f"battle.{section}")),
                Button("Enter result", Open(f"result.{section}")),
                Button("Cancel", CancelBattle()),
            ]
        ),
    ]


def shared_panel(
    name: str, numbers: Sequence[Number], pending: Working | None, names: Sequence[str]
) -> Screen | Form | None:
    kind, _, which = name.partition(".")
    if kind == "battle":
        return _battle_form(int(which), pending, names)
    if kind == "result":
        fields = [
            Field(key, f"Points: {who}", "0")
            for key, who in zip(("first", "second"), names, strict=False)
        ]
        return Form(f"Result at section {which}", BattleResult, fields, given=(int(which),))
    if kind == "battles":
        return Screen(["**Which section?**", *battle_menus()])
    if kind == "fix" and which:
        return _fix_one(find(numbers, which))
    if kind == "fix":
        options = [Option(n.label, Open(f"fix.{n.key}"), f"Now: {now(n)}") for n in numbers]
        return Screen(["**The table wins.** What should change?", Menu("Correct…", options)])
    return None


def now(number: Number) -> str:
    return "not known yet" if number.value is None else number.show(number.value)


def _fix_one(number: Number) -> Screen | Form:
    if number.high - number.low < 10:
        values = range(number.low, number.high + 1)
        buttons = [Button(number.show(value), Fix(number.key, value)) for value in values]
        return Screen([f"**{escape(number.label)}**\nNow: {now(number)}", Row(buttons)])
    field = Field("value", "The right number", hint=f"{number.label}. Now: {now(number)}")
    return Form("Correct a value", Fix, [field], given=(number.key,))


def _battle_form(section: int, pending: Working | None, names: Sequence[str]) -> Form:
    marks = letters(len(names))
    key = ", ".join(f"{mark} = {name[:18]}" for mark, name in zip(marks, names, strict=True))
    before = pending.battle if pending and pending.battle.section == section else None

    def pieces(kind: str, label: str, example: str) -> Field:
        typed = " ".join(marks[side] for side in getattr(before, kind, ()))
        return Field(kind, label, typed, f"{key}. Such as: {example}", required=False)

    mixed = f"{marks[0]} {marks[-1]} {marks[-1]}"
    fields = [
        Field("strength", "The nomads' strength", str(before.strength) if before else ""),
        pieces("towers", "Towers", marks[0]),
        pieces("walls", "Walls, from the left", mixed),
        pieces("soldiers", "Soldiers, from the left", mixed),
        pieces("governors", "Governors on its lane", f"{marks[0]} {marks[-1]}"),
    ]
    return Form(f"Battle at section {section}", ReportBattle, fields, given=(section,))
