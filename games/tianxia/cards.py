"""A card from the player's box, and the few effects that the rules can read on it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from games.core.errors import BadPack
from games.core.game import Problem, Tagged, Value

Level = Literal["basic", "advanced"]
LEVELS: tuple[Level, ...] = get_args(Level)

# Bounds that keep a whole turn inside one message.
MAX_NAME = 40
MAX_STEPS = 8
MAX_STEP_TEXT = 140
MAX_AMOUNT = 20


class Card(Value, frozen=True):
    name: str = ""
    level: Level = "basic"  # only Li Mu's cards have two levels
    steps: tuple[str, ...] = ()  # sections downward, each from the left
    picture: str | None = None  # the SHA-256 of an image that the store holds


class PalaceSteps(Tagged, frozen=True):
    steps: int
    tracks: tuple[str, ...] = ()  # the choice that the card gives; empty for any track


class GainPrestige(Tagged, frozen=True):
    points: int


class TakeJade(Tagged, frozen=True):
    pass


class PassEarly(Tagged, frozen=True):
    pass


class Instruction(Tagged, frozen=True):
    """A step that depends on the board, so the player resolves it."""

    text: str


Effect = PalaceSteps | GainPrestige | TakeJade | PassEarly | Instruction

_KEYWORD = re.compile(r"(palace|prestige|jade|pass)(?![^\W\d_])[\s:-]*(.*)", re.I | re.S)
_AMOUNT = re.compile(r"(.*?)[\s+×-]*([0-9]{1,4})", re.S)
_FORMS = (
    'Write "palace 2", "palace blue 1", "palace blue or A 1", "prestige 3", "jade" or "pass". '
    'Start with "do:" to have any other text read out.'
)


def read_step(text: str) -> Effect:
    """What a step says. One that opens like an effect must be one, so no typo goes unplayed."""
    text = " ".join(text.split())
    if text.lower().startswith("do:"):
        return Instruction(text[3:].strip())
    opening = _KEYWORD.fullmatch(text)
    if opening is None:
        return Instruction(text)
    keyword, rest = opening[1].lower(), opening[2].rstrip(".")
    counted = _AMOUNT.fullmatch(rest)
    words, amount = (counted[1], int(counted[2])) if counted else (rest, 1)
    if not 1 <= amount <= MAX_AMOUNT:
        raise BadPack(f'The number in "{text}" must be from 1 to {MAX_AMOUNT}.')
    if keyword == "palace":
        names = (name.strip() for name in re.split(r"[/,]|\bor\b", words, flags=re.I))
        return PalaceSteps(amount, tuple(n for n in names if n.lower() not in ("", "any")))
    # "prestige-3" is a spreadsheet's way to write a gain, but "prestige -3" means a loss.
    if keyword == "prestige" and counted and not words and " -" not in text.replace(" - ", " "):
        return GainPrestige(amount)
    if keyword in ("jade", "pass") and not words and amount == 1:
        return TakeJade() if keyword == "jade" else PassEarly()
    raise BadPack(f'"{text}" starts like an effect, but isn\'t one.')


def card_at(cards: Sequence[Card], index: int) -> Card:
    """A card, named by its place in the pack if it was only photographed."""
    card = cards[index]
    return card if card.name.strip() else replace(card, name=f"Card {index + 1}")


def effects(card: Card) -> tuple[Effect, ...]:
    return tuple(read_step(step) for step in card.steps)


def readable_steps(cards: Sequence[Card]) -> Iterator[tuple[str, Effect]]:
    """Each effect that can be read, with its place in the pack."""
    for number, card in enumerate(cards, 1):
        for place, step in enumerate(card.steps, 1):
            try:
                yield f"cards[{number}].steps[{place}]", read_step(step)
            except BadPack:
                continue


def card_problems(cards: Sequence[Card]) -> Iterator[Problem]:
    for number, card in enumerate(cards, 1):
        where = f"cards[{number}]"
        if not (card.name.strip() or card.steps or card.picture):
            yield Problem(where, "The card is empty.", "Give it a name, steps or a picture.")
        if len(card.name) > MAX_NAME:
            yield Problem(f"{where}.name", f"The name is over {MAX_NAME} characters.")
        if card.picture is not None and not re.fullmatch("[0-9a-f]{64}", card.picture):
            yield Problem(f"{where}.picture", "This isn't the SHA-256 of a stored picture.")
        if len(card.steps) > MAX_STEPS:
            yield Problem(f"{where}.steps", f"A card has at most {MAX_STEPS} steps.", "Join some.")
        for place, step in enumerate(card.steps, 1):
            yield from _step_problems(f"{where}.steps[{place}]", step)


def _step_problems(where: str, step: str) -> Iterator[Problem]:
    if len(step) > MAX_STEP_TEXT:
        yield Problem(where, f"The step is over {MAX_STEP_TEXT} characters.", "Shorten it.")
        return
    try:
        if read_step(step) == Instruction(""):
            yield Problem(where, "The step is empty.", "Remove it.")
    except BadPack as fault:
        yield Problem(where, str(fault), _FORMS)
