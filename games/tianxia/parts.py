"""The part that the packs of both Tianxia opponents have: their cards."""

import re

from games.core.parts import COPIES, NAME, PICTURE, Column, Part

_STEPS = Column(
    "steps",
    str,
    "One a line: palace 2, prestige 3, jade, pass, or any words to be read out",
    also=("step", "effect", "action", "text"),
    split=lambda text: re.split(r"\n" if "\n" in text.strip() else r"[;|]", text),
    prose=True,
    most=1200,
)


def cards(*more: Column) -> Part:
    """The cards, with any columns that only one opponent has."""
    columns = (NAME, *more, _STEPS, PICTURE, COPIES)
    told_by = ("steps", "picture", "level", "name")
    return Part("cards", "card", "Cards", columns, told_by=told_by, recognised="each")
