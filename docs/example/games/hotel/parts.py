"""What an owner's pack holds."""

from games.core.parts import NAME, Column, PackFormat, Part

_STEPS = Column("steps", str, "One a line", required=True, split=str.splitlines, prose=True)
FORMAT = PackFormat(Part("cards", "card", "Cards", (NAME, _STEPS)))
