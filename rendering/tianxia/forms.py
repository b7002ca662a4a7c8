"""The controls for battles, which both games share."""

from collections.abc import Sequence

from games.tianxia import battle
from games.tianxia.notation import MAX_TYPED, letters
from games.tianxia.position import ROUNDS, Position
from games.tianxia.turns import EndRound
from rendering.core.fields import number_field
from rendering.core.screen import Block, Button, Field, Form, Menu, Open, Option, Row, Screen
from rendering.core.words import clipped, escape, small
from rendering.tianxia.battle_picture import BattleScene, short_names
from rendering.tianxia.narration import working_lines

_PROVENANCE = "Battle rules are reported. What towers and walls remove is our ruling."


def section_buttons(view: Position) -> list[Block]:
    """Each opens the section's battle."""
    sections = [
        Button(f"Section {n}", Open(f"section.{n}"), emoji="✅" if n in view.fought else "⚔️")
        for n in range(1, battle.SECTIONS + 1)
    ]
    return [Row(sections[:2]), Row(sections[2:])]


def end_round_button(view: Position) -> Button:
    """Leaves the battles for the next round, or for final scoring."""
    end = f"End round {view.round}" if view.round < ROUNDS else "Final scoring"
    return Button(end, EndRound(), "primary")


def attack_controls(view: Position, *reports: Block) -> list[Block]:
    """The Nomad Attack, with any reports that it can call for."""
    words = "### Nomad Attack\nTap each section that is attacked, to work out its battle."
    return [words, *section_buttons(view), *reports, Row([end_round_button(view)])]


def strength_panel(section: int) -> Screen:
    """The first step of a battle, with the two ways round tapping its pieces in."""
    buttons = [Button(str(n), battle.Strength(section, n)) for n in range(1, 16)]
    more = [Option(str(n), battle.Strength(section, n)) for n in range(16, 41)]
    typed = [
        Button("Type the battle…", Open(f"battle.{section}")),
        Button("Enter its result…", Open(f"result.{section}")),
    ]
    words = f"### Section {section}\nWhat is the nomads' strength?"
    return Screen([words, Row(buttons), Menu("More than 15…", more), Row(typed)])


def pending_battle(working: battle.Working, names: Sequence[str], view: Position) -> list[Block]:
    """A battle as it is built, before it scores."""
    report, section = working.battle, working.battle.section
    lines = working_lines(working, [*map(escape, names)])
    changes = [
        *(
            Option(f"Take off the last {kind[:-1]}", battle.RemovePiece(kind))
            for kind in battle.PIECES
            if getattr(report, kind)
        ),
        Option("Change the strength…", Open(f"section.{section}")),
        Option("Type the battle…", Open(f"battle.{section}")),
        Option("Enter its result…", Open(f"result.{section}")),
    ]
    ahead = [Button(f"{names[s]} is ahead", battle.SettleTie(s), "primary") for s in working.tied]
    confirm = ahead or [Button("Confirm", battle.ConfirmBattle(), "success")]
    # The working changes length with each tap, so it goes below the buttons, which then stay put.
    return [
        f"### Battle at section {section}\nTap each piece in, from the left.",
        BattleScene(working, tuple(names)),
        *(_piece_buttons(report, kind, names) for kind in battle.PIECES),
        "**This section has already scored.** This replaces that." * (section in view.fought),
        Row([*confirm, Button("Cancel", battle.CancelBattle())]),
        Menu("Change something…", changes),
        small("\n".join([*lines, _PROVENANCE])),
    ]


def _piece_buttons(report: battle.ReportBattle, kind: battle.Piece, names: Sequence[str]) -> Row:
    owners = short_names(names)[: -1 if kind == "towers" else None]  # the opponent has no towers
    return Row(
        [
            Button(f"{kind[:-1].title()}: {clipped(name, 12)}", battle.AddPiece(kind, side))
            for side, name in enumerate(owners)
            if len(getattr(report, kind)) < battle.MAX_PIECES
        ]
    )


def result_form(section: int, view: Position, names: Sequence[str]) -> Form:
    """For a battle that was worked out at the table. It opens with any points already scored."""
    sides = zip(("first", "second"), names, view.fought.get(section, (0, 0)), strict=False)
    fields = [number_field(key, f"Points: {who}", points) for key, who, points in sides]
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
        number_field("strength", "The nomads' strength", before.strength if before else ""),
        pieces("towers", "Towers", marks[0]),
        pieces("walls", "Walls, from the left", mixed),
        pieces("soldiers", "Soldiers, from the left", mixed),
        pieces("governors", "Governors on its lane", f"{marks[0]} {marks[-1]}"),
    ]
    return Form(f"Battle at section {section}", battle.ReportBattle, fields, given=(section,))
