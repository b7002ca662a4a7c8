"""Reads the text in moves that 0.1.0 logged. Stored games depend on it, so it never changes."""

import re

from games.core.errors import require
from games.core.game import Plain

_WORDS = {
    2: {"you": 0, "me": 0, "mine": 0, "li mu": 1, "li-mu": 1, "limu": 1, "him": 1, "his": 1},
    3: {"bot": 2},
}


def upgraded(move: Plain, sides: int) -> Plain:
    """The move, with its battle's pieces or its die's faces as numbers."""
    texts = {name: text for name, text in move.items() if name != "type" and isinstance(text, str)}
    if move.get("type") == "report-battle":
        return move | {kind: _pieces(text, kind, sides) for kind, text in texts.items()}
    if move.get("type") == "map-die":
        return move | {place: _faces(text) for place, text in texts.items()}
    return move


def _pieces(typed: str, kind: str, sides: int) -> list[int]:
    text, marks = " ".join(typed.lower().split()), "yl" if sides == 2 else "abx"
    if text in ("", "0", "-", "–", "none", "no"):
        return []
    if kind == "towers" and sides == 2 and text.isdecimal():
        text += marks[0]
    for word, side in _WORDS[sides].items():
        text = re.sub(rf"(?<![^\W\d_]){word}\b", marks[side], text)
    runs = re.findall(r"(?:([0-9]{1,4})\s*[×*]?\s*)?([^\W\d_])", text)
    require(len(text) <= 300 and all(m in marks for _, m in runs), f"The {kind} can't be read.")
    return [marks.index(mark) for count, mark in runs for _ in range(int(count or 1))]


def _faces(typed: str) -> list[int]:
    spans = re.findall(r"([0-9])(?:\s*(?:-|–|to)\s*([0-9]))?", typed)
    return [face for low, high in spans for face in range(int(low), int(high or low) + 1)]
