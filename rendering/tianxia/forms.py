"""The controls for battles, which both games share."""

from collections.abc import Sequence

from games.tianxia import battle
from games.tianxia.notation import MAX_TYPED, letters
from games.tianxia.position import ROUNDS, Position
from games.tianxia.turns import EndRound
from rendering.core.screen import Block, Button, Field, Form, Menu, Open, Option, Row
from rendering.core.words import escape, small
from rendering.tianxia.battle_picture import BattleScene
from rendering.tianxia.narration import working_lines

_SECTIONS = range(1, battle.SECTIONS + 1)


def number(name: str, label: str, default: object = "", hint: str = "") -> Field:
    """A field for a whole number."""
    return Field(name, label, str(default), hint, most=8)


def attack_controls(view: Position, *reports: Block) -> list[Block]:
    sections = [
        Button(f"Section {n}", Open(f"battle.{n}"), emoji="✅" if n in view.fought else "⚔️")
        for n in _SECTIONS
    ]
    end = f"End round {view.round}" if view.round < ROUNDS else "Final scoring"
    return [
        "### Nomad Attack\nTap each section that is attacked, to work out its battle.",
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


def pending_battle(working: battle.Working, names: Sequence[str], view: Position) -> list[Block]:
    """A battle's working, before it scores."""
    lines = "\n".join(f"- {line}" for line in working_lines(working, [*map(escape, names)]))
    buttons = [
        Button(f"{names[side]} is ahead", battle.SettleTie(side), "primary")
        for side in working.tied
    ]
    section = working.battle.section
    return [
        f"## Battle at section {section}\n{lines}",
        *([] if working.tied else [BattleScene(working, tuple(names))]),
        small(
            "Battle rules are reported, not from the rulebook. What towers and walls remove is "
            "our ruling. Nothing scores until you confirm."
        ),
        "**This section has already scored.** This replaces that." * (section in view.fought),
        Row(buttons or [Button("Confirm", battle.ConfirmBattle(), "success")]),
        Row(
            [
                Button("Change", Open(f"battle.{section}")),
                Button("Enter result", Open(f"result.{section}")),
                Button("Cancel", battle.CancelBattle()),
            ]
        ),
    ]


def result_form(section: int, view: Position, names: Sequence[str]) -> Form:
    """For a battle that was worked out at the table. It opens with any points already scored."""
    sides = zip(("first", "second"), names, view.fought.get(section, (0, 0)), strict=False)
    fields = [number(key, f"Points: {who}", points) for key, who, points in sides]
    return Form(f"Result at section {section}", battle.BattleResult, fields, given=(section,))


def battle_form(section: int, view: Position, names: Sequence[str]) -> Form:
    """What stands at a section. It opens with the waiting battle, if that is the same one."""
    marks = letters(len(names))
    key = ", ".join(f"{mark} = {name[:18]}" for mark, name in zip(marks, names, strict=True))
    before = view.battle.battle if view.battle and view.battle.battle.section == section else None

    def pieces(kind: str, label: str, example: str) -> Field:
        typed = " ".join(marks[side] for side in getattr(before, kind, ()))
        return Field(
            kind, label, typed, f"{key}. Such as: {example}", required=False, most=MAX_TYPED
        )

    mixed = f"{marks[0]} {marks[-1]} {marks[-1]}"
    fields = [
        number("strength", "The nomads' strength", before.strength if before else ""),
        pieces("towers", "Towers", marks[0]),
        pieces("walls", "Walls, from the left", mixed),
        pieces("soldiers", "Soldiers, from the left", mixed),
        pieces("governors", "Governors on its lane", f"{marks[0]} {marks[-1]}"),
    ]
    return Form(f"Battle at section {section}", battle.ReportBattle, fields, given=(section,))
