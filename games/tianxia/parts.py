"""The part that the packs of both Tianxia opponents have: their cards.

Steps are put into the rules' few forms as they enter a pack or a new game. The rules' own reader
stays strict, so that a stored game replays as it was played.
"""

import re
from contextlib import suppress

from games.core.errors import BadPack
from games.core.parts import COPIES, NAME, PICTURE, Column, Item, Part
from games.tianxia.cards import MAX_STEP_TEXT, MAX_STEPS, Instruction, read_step

_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT = rf"(?P<count>[1-9]|1[0-9]|20|{'|'.join(_NUMBERS)})"
_OPENING = re.compile(
    r"(?:[0-9][.)] |[-*•] )?(?:then )?(?:he |it |li mu )?"
    r"(?:(?:gain|take|score|get|advance|move)s? (?:(?:its|his) marker )?)?\+?",
    re.I,
)
_FORMS = {
    rf"{_COUNT} ?[x×]? ?prestige(?: points?)?": "prestige {count}",
    rf"prestige(?: points?)?:? \+?{_COUNT}(?: points?)?": "prestige {count}",
    rf"{_COUNT} ?[x×]? ?palace(?: steps?)?(?: on (?:the )?(?P<tracks>[\w /,]+?)(?: track)?)?": (
        "palace {tracks} {count}"
    ),
    rf"{_COUNT} steps? (?:on|in|up) the palace(?: track)?": "palace {count}",
    rf"palace steps?:? \+?{_COUNT}": "palace {count}",
    r"(?:a |one |1 )?jade(?: figurine)?": "jade",
    r"pass(?:es)?(?: early)?": "pass",
}


def _is_effect(step: str) -> bool:
    with suppress(BadPack):
        return not isinstance(read_step(step), Instruction)
    return False


def _in_form(step: str) -> str:
    """An effect as the rules read it, such as "prestige 3" for "3 Prestige". Other text stays."""
    opening = _OPENING.match(step)
    rest = step[opening.end() if opening else 0 :].rstrip(".!")
    for pattern, form in _FORMS.items():
        if found := re.fullmatch(pattern, rest, re.I):
            values = found.groupdict("")
            count = values.pop("count", "").lower()
            return " ".join(form.format(count=_NUMBERS.get(count, count), **values).split())
    return rest if _is_effect(rest) and not _is_effect(step) else step


def _separated(step: str) -> list[str]:
    """A step as the effects that it joins. A comma may follow a condition, so it parts less."""
    if len(step) > MAX_STEP_TEXT or step.lower().startswith("do:"):
        return [step]
    pieces = [piece.strip() for piece in re.split("[;|]", step) if piece.strip()]
    if len(pieces) > 1:
        steps = [each for piece in pieces for each in _separated(piece)]
        return steps if any(map(_is_effect, steps)) else [step]
    clauses = re.split(r"(?i)(?:,? (?:and then|and|then|\+|&)|[,.]) ", step.strip(";| ") or step)
    steps = [*map(_in_form, clauses)]
    return steps if all(map(_is_effect, steps)) else [_in_form(step)]


def _normalised(cards: list[Item]) -> list[Item]:
    def steps(written: list[str]) -> list[str]:
        separated = [each for step in written for each in _separated(step)]
        return separated if len(separated) <= MAX_STEPS else [*map(_in_form, written)]

    return [card | {"steps": steps(card["steps"])} if "steps" in card else card for card in cards]


def _shown(step: str) -> str:
    return step if _is_effect(step) or step.lower().startswith("do:") else f"Do: {step}"


_STEPS = Column(
    "steps",
    str,
    "One a line: 2 Palace steps, 3 Prestige, Take Jade, Pass, or any words to be read out",
    also=("step", "effect", "action", "text"),
    split=lambda text: re.split(r"\n" if "\n" in text.strip() else r"[;|]", text),
    prose=True,
    shown=_shown,
    most=1200,
)


def cards(most: int, *more: Column) -> Part:
    """The cards, with any columns that only one opponent has."""
    return Part(
        "cards",
        "card",
        "Cards",
        (NAME, *more, _STEPS, PICTURE, COPIES),
        told_by=("steps", "picture", "level", "name"),
        most=most,
        normalise=_normalised,
        recognised="each",
        note="A step marked “Do:” is only read out. The bot doesn't count it.",
    )
