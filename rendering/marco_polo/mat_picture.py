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
_WORDS_X, _FONT = _MAT.x + 82, theme.bold(26)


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
    fit(canvas, Box.around(_SEAL, 82), str(holdings.vp), theme.heavy(56), align="centre")
    canvas.text((_MAT.x + 170, 130 if gained else 154), "VP", theme.serif(38), align="centre")
    if gained:
        parts.badge(canvas, (_MAT.x + 170, 178), f"+{gained}", theme.TEAL)
    canvas.patch(_dice, holdings.dice, holdings.black, colour)
    canvas.patch(_contracts, len(holdings.pile), holdings.completed)
    canvas.patch(_posts, holdings.posts, colour)


def _dice(canvas: Canvas, own: int, black: int, colour: str) -> None:
    left = ", ".join(f"{n} {kind}" for n, kind in ((own, colour), (black, "black")) if n)
    if left and not (own and black):
        left += " left"
    fit(canvas, Box(_MAT.x + 10, 232, 194, 40), left or "No dice left", _FONT, align="centre")
    for number in range(own):
        canvas.icon(_own_slot(number), 42, parts.die, theme.PIECES[colour], None)
    for number in range(black):
        canvas.icon(_black_slot(number), 42, parts.die, theme.BLACK, None)


def _contracts(canvas: Canvas, in_pile: int, completed: int) -> None:
    canvas.text((_WORDS_X, _CONTRACTS_Y - 17), f"{in_pile} in pile", _FONT)
    canvas.text((_WORDS_X, _CONTRACTS_Y + 17), f"{completed} done", _FONT)


def _posts(canvas: Canvas, posts: int, colour: str) -> None:
    canvas.icon((_MAT.x + 42, _POSTS_Y), 52, icons.post, theme.PIECES[colour])
    canvas.text((_WORDS_X, _POSTS_Y), f"{posts}/{POSTS} posts", _FONT)
