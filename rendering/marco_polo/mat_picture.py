"""The automa's VP, dice, contracts and posts, at the right of a turn's picture."""

from games.marco_polo.events import Holdings
from games.marco_polo.pack import POSTS
from games.marco_polo.state import BLACK_DICE, DICE
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.text import fit
from rendering.marco_polo import icons

_MAT = Box(488, 84, 214, 478)
_SEAL = _MAT.x + 72, 154
_OWN_Y, _BLACK_Y, _CONTRACTS_Y, _POSTS_Y = 299, 347, 432, 522


def describe(holdings: Holdings, colour: str) -> str:
    return (
        f"It now has {holdings.vp} VP. "
        f"Dice left: {holdings.dice} {colour}, {holdings.black} black. "
        f"Contracts: {len(holdings.pile)} in its pile, {holdings.completed} completed. "
        f"Posts: {holdings.posts} of {POSTS}."
    )


def _own_slot(number: int) -> tuple[float, float]:
    return _MAT.x + 29 + 39 * number, _OWN_Y


def _black_slot(number: int) -> tuple[float, float]:
    return _MAT.x + 68 + 39 * number, _BLACK_Y


def blank(canvas: Canvas) -> None:
    parts.panel(canvas, _MAT)
    canvas.icon(_SEAL, 120, parts.seal)
    for y in (226, 382, 482):
        canvas.line([(_MAT.x + 14, y), (_MAT.right - 14, y)], theme.SAND)
    for slot in (*map(_own_slot, range(DICE)), *map(_black_slot, range(BLACK_DICE))):
        canvas.disc(slot, 12, theme.PARCHMENT, theme.SAND)
    canvas.icon((_MAT.x + 42, _CONTRACTS_Y), 60, icons.contract)


def draw(canvas: Canvas, holdings: Holdings, colour: str, gained: int) -> None:
    piece, font = theme.PIECES[colour], theme.bold(26)
    fit(canvas, Box.around(_SEAL, 82), str(holdings.vp), theme.heavy(56), align="centre")
    canvas.text((_MAT.x + 170, 130 if gained else 154), "VP", theme.serif(38), align="centre")
    if gained:
        parts.badge(canvas, (_MAT.x + 170, 178), f"+{gained}", theme.TEAL)

    counts = ((holdings.dice, colour), (holdings.black, "black"))
    left = ", ".join(f"{count} {kind}" for count, kind in counts if count)
    if left and not (holdings.dice and holdings.black):
        left += " left"
    fit(canvas, Box(_MAT.x + 10, 232, 194, 40), left or "No dice left", font, align="centre")
    for number in range(holdings.dice):
        canvas.icon(_own_slot(number), 42, parts.die, piece, None)
    for number in range(holdings.black):
        canvas.icon(_black_slot(number), 42, parts.die, theme.BLACK, None)

    x = _MAT.x + 82
    canvas.text((x, _CONTRACTS_Y - 17), f"{len(holdings.pile)} in pile", font)
    canvas.text((x, _CONTRACTS_Y + 17), f"{holdings.completed} done", font)
    canvas.icon((_MAT.x + 42, _POSTS_Y), 52, icons.post, piece)
    canvas.text((x, _POSTS_Y), f"{holdings.posts}/{POSTS} posts", font)
