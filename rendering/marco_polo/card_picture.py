"""One turn of the automa: the Action card that it drew, beside what it holds afterwards."""

from typing import Literal

from games.marco_polo.dice import space_of
from games.marco_polo.events import CardDrawn, Compensated, DicePlaced, Holdings, Skip
from games.marco_polo.pack import Action, Additional
from games.marco_polo.state import ROUNDS
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box, Size
from rendering.core.scene import Scene
from rendering.core.text import fit, wrap
from rendering.marco_polo import icons, mat_picture, terms

Outcome = Literal["taken", "skipped", "unused"]
Die = tuple[theme.Colour, int | None]  # and what it shows

_CARD = Box(18, 84, 456, 478)
_ROWS = (Box(36, 140, 420, 140), Box(36, 298, 420, 140))
_EXTRA = Box(36, 456, 420, 90)
_HEIGHT = 580
_COMPENSATION = Box(18, 578, 684, 116)
_PHOTO_HEIGHT = 420

_ICONS = {
    "camels": parts.camel,
    "pepper": icons.pepper,
    "silk": icons.silk,
    "gold": icons.gold,
    "khan": icons.khan,
    "contracts": icons.contract,
    "travel": icons.compass,
}
_ADDITIONAL = {"black-die": "Take a black die", "complete-contract": "Complete a contract"}


def _reason(skip: Skip) -> str:
    return terms.obstacle(skip).replace("a second visit ", "second visit:\n")


class CardScene(Scene, frozen=True, kw_only=True):
    pack_name: str
    house: bool
    colour: str
    drawn: CardDrawn
    placed: DicePlaced | None
    compensation: Compensated | None
    additional_result: str  # empty while a question holds up the turn
    holdings: Holdings
    gained: int  # VP, this turn
    photo: bytes | None = None

    @property
    def name(self) -> str:
        return f"card-{self.drawn.round}-{self.drawn.turn}"

    @property
    def size(self) -> Size:
        return theme.WIDTH, self._foot + (_PHOTO_HEIGHT if self.photo else 0)

    @property
    def is_all_patches(self) -> bool:
        return not self.photo

    @property
    def _foot(self) -> int:
        return round(_COMPENSATION.bottom) + 20 if self.compensation else _HEIGHT

    @property
    def _outcomes(self) -> tuple[Outcome, ...]:
        order: tuple[Outcome, ...] = ("skipped", "skipped", "taken", "unused")
        return order[2 - len(self.drawn.skipped) :][:2]

    def describe(self) -> str:
        drawn, card = self.drawn, self.drawn.card
        lines = [f"Round {drawn.round}, the automa's turn {drawn.turn}."]
        for row, action in enumerate((card.first, card.second)):
            outcome = self._outcomes[row]
            note = "not needed" if outcome == "unused" else f"{outcome}, {self._note(row)}"
            lines.append(f"{('First', 'Second')[row]} action {terms.printed(action)}: {note}.")
        if self.compensation:
            lines.append(
                f"Compensation: {self._roll(self.compensation)}, {self.compensation.vp} VP."
            )
        if card.additional:
            result = self.additional_result or "still to do"
            lines.append(f"Then {_ADDITIONAL[card.additional].lower()}: {result}.")
        lines.append(mat_picture.describe(self.holdings, self.colour))
        kind = "House card" if self.house else "Card"
        return " ".join((*lines, f"{kind} {drawn.number} of the pack {self.pack_name}.")).replace(
            "\n", " "
        )

    def draw(self, canvas: Canvas) -> None:
        drawn = self.drawn
        canvas.backdrop(_table, self._outcomes, self.house, bool(self.compensation))
        canvas.patch(parts.band_note, f"Round {drawn.round} of {ROUNDS} · turn {drawn.turn}")
        canvas.patch(_heading, self.pack_name, drawn.number, self.house)
        for row, (action, outcome) in enumerate(
            zip((drawn.card.first, drawn.card.second), self._outcomes, strict=True)
        ):
            placed = self.placed if outcome == "taken" else None
            note = "" if outcome == "unused" else self._note(row)
            canvas.patch(_action, row, action, outcome, note, _dice(placed, self.colour))
        canvas.patch(_additional, drawn.card.additional, self.additional_result)
        mat_picture.draw(canvas, self.holdings, self.colour, self.gained)
        if paid := self.compensation:
            colour = theme.BLACK if paid.black else theme.PIECES[self.colour]
            canvas.patch(_compensation, (colour, paid.roll), self._roll(paid), paid.vp)
        if self.photo:
            canvas.photo(Box(18, self._foot, 684, _PHOTO_HEIGHT - 18), self.photo)

    def _note(self, row: int) -> str:
        if row < len(self.drawn.skipped):
            return _reason(self.drawn.skipped[row])
        if not self.placed:
            return ""
        own, black = self.placed.own, self.placed.black
        if own and black:
            return f"{own} {self.colour} +\n{black} black"
        dice = terms.dice(own, black, self.colour)
        return f"{dice},\nshowing {self.placed.shows}" if self.placed.shows else dice

    def _roll(self, paid: Compensated) -> str:
        kind = "black" if paid.black else self.colour
        return f"rolled {paid.roll} on a {kind} die" if paid.roll else f"fixed, spends a {kind} die"


def _compensation(canvas: Canvas, die: Die, how: str, vp: int) -> None:
    y = _COMPENSATION.centre[1]
    canvas.icon((104, y), 88, parts.die, *die)
    canvas.text((172, y + 26), how, theme.bold(27))
    canvas.text((678, y), f"+{vp} VP", theme.heavy(48), theme.INK, "right")


def _heading(canvas: Canvas, pack_name: str, number: int, house: bool) -> None:
    left = 144 if house else 40
    fit(canvas, Box(left, 94, 396 - left, 40), pack_name, theme.bold(24), theme.PAPER)
    canvas.text((452, 114), f"#{number}", theme.heavy(26), theme.GLOW, "right")


def _dice(placed: DicePlaced | None, colour: str) -> tuple[Die, ...]:
    if not placed:
        return ()
    own, black = (theme.PIECES[colour], placed.shows), (theme.BLACK, placed.shows)
    return (own,) * placed.own + (black,) * placed.black


def _action(
    canvas: Canvas, row: int, action: Action, outcome: Outcome, note: str, dice: tuple[Die, ...]
) -> None:
    box = _ROWS[row]
    x, y = box.x + 136, box.y
    canvas.icon((box.x + 68, y + 70), 112 if outcome == "taken" else 80, _ICONS[space_of(action)])
    ink = theme.INK if outcome == "taken" else theme.FADED
    canvas.text((x, y + 38), terms.printed(action), theme.serif(40), ink)
    if outcome == "skipped":
        wrap(canvas, Box(x, y + 62, 276, 64), note, theme.bold(25), theme.CRIMSON)
    elif outcome == "unused":
        canvas.text((x, y + 92), "not needed", theme.regular(26), theme.FADED)
    elif dice:
        step = 48 if len(dice) < 3 else 36
        for number, die in enumerate(dice):
            canvas.icon((x + 22 + step * number, y + 95), step, parts.die, *die)
        left = x + step * len(dice) + 10
        wrap(canvas, Box(left, y + 63, box.right - left - 10, 64), note, theme.bold(26))


def _additional(canvas: Canvas, additional: Additional | None, result: str) -> None:
    if additional is None:
        canvas.text(_EXTRA.centre, "No additional action", theme.regular(26), theme.FADED, "centre")
        return
    x, y = _EXTRA.x + 136, _EXTRA.centre[1]
    if additional == "black-die":
        canvas.icon((x - 68, y + 4), 64, parts.die, theme.BLACK, None)
    else:
        canvas.icon((x - 68, y + 4), 60, icons.contract)
    parts.badge(canvas, (_CARD.centre[0], _EXTRA.y - 9), "then", theme.NIGHT, 22)
    canvas.text((x, y - 13), _ADDITIONAL[additional], theme.serif(29))
    canvas.text((x, y + 22), result or "after your answer", theme.bold(25), theme.FADED)


def _table(canvas: Canvas, outcomes: tuple[Outcome, ...], house: bool, compensated: bool) -> None:
    parts.page(canvas, "The automa draws")
    parts.panel(canvas, _CARD, theme.CRIMSON, theme.INK, 3, 24)
    canvas.rect(_CARD.inset(8), outline=theme.GOLD, radius=17)
    if house:
        parts.badge(canvas, (38, 115), "House", theme.GOLD, 23, "left")
    canvas.rect(_EXTRA, theme.PAPER, radius=12)
    for box, outcome in zip(_ROWS, outcomes, strict=True):
        corner = box.right - 36, box.y + 36
        if outcome == "taken":
            canvas.rect(box.inset(-5), theme.GLOW, theme.INK, 5, 16)
            canvas.icon(corner, 50, parts.tick)
        else:
            canvas.rect(box, theme.PARCHMENT, radius=12)
        if outcome == "skipped":
            canvas.icon(corner, 44, parts.cross)
    parts.badge(canvas, (_CARD.centre[0], _ROWS[1].y - 9), "or else", theme.NIGHT, 22)
    mat_picture.blank(canvas)
    if compensated:
        parts.panel(canvas, _COMPENSATION, theme.GLOW, theme.INK, 5)
        canvas.text((172, _COMPENSATION.y + 38), "Compensation", theme.serif(40))
