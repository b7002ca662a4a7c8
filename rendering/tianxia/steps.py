"""A card's steps in words, and the panel that shows them in order."""

from games.tianxia.cards import (
    Card,
    Effect,
    GainPrestige,
    Instruction,
    PalaceSteps,
    PassEarly,
    TakeJade,
    effects,
)
from rendering.core import parts, theme
from rendering.core.canvas import Canvas
from rendering.core.geometry import Box
from rendering.core.text import wrap
from rendering.core.words import capital, counted
from rendering.tianxia.art import Photos

_LINE = 60
_PHOTO = 480


def step_words(effect: Effect) -> str:
    match effect:
        case PalaceSteps(steps, tracks):
            where = " or ".join(map(capital, tracks))
            return counted(steps, "Palace step") + (f" on {where}" if where else "")
        case GainPrestige(points):
            return f"{points} Prestige"
        case TakeJade():
            return "Take Jade"
        case PassEarly():
            return "Pass"
        case Instruction(text):
            return text.rstrip(".")


def card_steps(card: Card) -> tuple[str, ...]:
    """A step that is only read out is marked, so that nobody takes it for one that was counted."""
    return tuple("Do: " * isinstance(e, Instruction) + step_words(e) for e in effects(card))


def card_text(card: Card) -> str:
    return " ".join(f"{step}." for step in card_steps(card))


def card_words(card: Card) -> str:
    """For alt text."""
    return f"{card.name} ({'; '.join(card_steps(card))})" if card.steps else card.name


def detail_height(card: Card | None, photos: Photos) -> int:
    if card is None:
        return 0
    photo = _PHOTO + 14 if card.picture in photos else 0
    return photo + (_LINE * len(card.steps) + 30 if card.steps else 0)


def draw_detail(canvas: Canvas, top: float, card: Card, photos: Photos) -> None:
    """The card to resolve, large enough to read on a phone."""
    if photo := photos.get(card.picture or ""):
        canvas.photo(Box(20, top, 680, _PHOTO), photo)
        top += _PHOTO + 14
    if card.steps:
        canvas.stamp(Box(20, top, 680, _LINE * len(card.steps) + 16), _steps, card_steps(card))


def _steps(canvas: Canvas, steps: tuple[str, ...]) -> None:
    parts.panel(canvas, canvas.box, theme.PAPER, theme.INK, 3)
    for number, line in enumerate(canvas.box.inset(14, 8).rows(len(steps))):
        parts.badge(canvas, (line.x + 20, line.centre[1]), str(number + 1), size=26)
        wrap(
            canvas, Box(line.x + 54, line.y, line.width - 54, _LINE), steps[number], theme.bold(28)
        )
