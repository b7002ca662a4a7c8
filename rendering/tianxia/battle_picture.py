"""A section as it was reported, with what the battle gives each side."""

from collections.abc import Sequence

from games.tianxia.battle import PIECES, Share, Working
from games.tianxia.notation import letters
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.names import or_seat
from rendering.core.scene import Scene
from rendering.core.table import TableRow, table, table_height
from rendering.core.text import fit
from rendering.tianxia import art

_LINE = 68
_TABLE = parts.BAND + 5 * _LINE + 44
_PEOPLE, _OPPONENT = (theme.TEAL, theme.YELLOW), theme.CRIMSON


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """For a button or a column, which is too narrow for the two-player bot's whole name."""
    return (*names[:2], "Bot")[: len(names)]


def outcome(working: Working) -> str:
    return f"{working.left} strength raids the lane" if working.left else "The wall holds"


class BattleScene(Scene, frozen=True):
    working: Working
    names: tuple[str, ...]  # by side

    name = "battle"

    @property
    def size(self) -> Size:
        return theme.WIDTH, _TABLE + table_height(self._rows()) + 24

    def _points(self, share: Share) -> str:
        """The third side is the two-player bot, which keeps no score."""
        if share.side > 1:
            return "–"
        return "?" if share.side in self.working.tied else str(share.points)

    def _rows(self) -> list[TableRow]:
        shares, marks = self.working.shares, letters(len(self.names))
        names = short_names([or_seat(name, side) for side, name in enumerate(self.names)])
        return [
            TableRow("", tuple(f"{marks[s.side]}: {names[s.side]}" for s in shares), "head"),
            TableRow("Contribution", tuple(str(share.contribution) for share in shares)),
            TableRow("Prestige", tuple(map(self._points, shares)), "total"),
        ]

    def describe(self) -> str:
        battle = self.working.battle
        sides = " ".join(
            f"{self.names[share.side]}: contribution {share.contribution}"
            + (f", {share.points} Prestige." if self._points(share).isdigit() else ".")
            for share in self.working.shares
        )
        where = f"Section {battle.section}, strength {battle.strength}"
        rows = []
        for kind in PIECES:
            owners = ", ".join(self.names[side] for side in getattr(battle, kind))
            rows.append(f"{kind.title()}, from the left: {owners}." if owners else f"No {kind}.")
        return " ".join([f"{where}. {outcome(self.working)}. {sides}", *rows])

    def draw(self, canvas: Canvas) -> None:
        working, battle, sides = self.working, self.working.battle, len(self.names)
        canvas.backdrop(parts.page, "Battle")
        parts.band_note(canvas, f"Section {battle.section} · strength {battle.strength}", 420)
        panel = Box(20, parts.BAND + 14, 680, 4 * _LINE + 12)
        canvas.stamp(panel, _lines)
        colours = (*_PEOPLE[: sides - 1], _OPPONENT)
        pieces = [getattr(battle, kind) for kind in PIECES]
        removed = (working.by_towers, working.by_walls, working.spent, 0)
        icons = (art.tower, art.wall, art.soldier, art.governor)
        for row, line in enumerate(panel.inset(6).rows(4)):
            y, gap = line.centre[1], min(60, 420 / max(1, len(pieces[row])))
            for place, side in enumerate(pieces[row]):
                x = 204 + gap * place
                canvas.icon((x, y), 54, icons[row], colours[side], letters(sides)[side])
                if icons[row] is art.soldier and place < working.spent:
                    canvas.icon((x + 18, y + 18), 24, parts.cross, theme.INK)
            if not pieces[row]:
                canvas.text((180, y), "none", theme.regular(26), theme.FADED)
            if removed[row]:
                canvas.text((684, y), f"−{removed[row]}", theme.heavy(32), align="right")
        verdict = Box(84, panel.bottom + 12, 600, 56)
        canvas.icon((50, verdict.centre[1]), 48, parts.cross if working.left else parts.tick)
        fit(canvas, verdict, outcome(working), theme.serif(36))
        rows = self._rows()
        table(canvas, Box(20, _TABLE, 680, table_height(rows)), rows, 450 / sides)


def _lines(canvas: Canvas) -> None:
    parts.panel(canvas, canvas.box)
    labels = ("Towers", "Walls", "Soldiers", "Governors")
    for label, line in zip(labels, canvas.box.inset(6).rows(4), strict=True):
        canvas.text((18, line.centre[1]), label, theme.bold(26))
