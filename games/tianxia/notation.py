"""How players type the pieces at a section: "Y L L", "yll", "2 Li Mu, me"."""

import re

from games.core.errors import IllegalMove, require, require_range

MAX_PIECES = 30
_LONGEST = 300

_WORDS = {
    2: {"you": 0, "me": 0, "mine": 0, "li mu": 1, "li-mu": 1, "limu": 1, "him": 1, "his": 1},
    3: {"bot": 2},
}
_NOTHING = ("", "0", "-", "–", "none", "no")
_PIECE = re.compile(r"(?:([0-9]{1,4})\s*[×*]?\s*)?([^\W\d_])")


def letters(sides: int) -> str:
    """Each side's letter, in a report and on its pieces in the picture."""
    return "YL" if sides == 2 else "ABX"


def read_pieces(typed: str, kind: str, sides: int) -> tuple[int, ...]:
    require(len(typed) <= _LONGEST, f"The list of {kind} is over {_LONGEST} characters.")
    text, marks = " ".join(typed.lower().split()), letters(sides).lower()
    if text in _NOTHING:
        return ()
    require(not re.search(r"(?<![^\W\d_])[-−–]\s*\d", text), f"There can't be negative {kind}.")
    if kind == "towers" and sides == 2 and text.isdecimal():  # only the player has towers
        text += marks[0]
    for word, side in _WORDS[sides].items():
        text = re.sub(rf"(?<![^\W\d_]){word}\b", marks[side], text)
    found = _PIECE.findall(text)
    if _PIECE.sub("", text).strip(" ,;/+") or any(mark not in marks for _, mark in found):
        key = "Y for yours, L for Li Mu's" if sides == 2 else "A and B for you two, X for the bot"
        one, other = marks[0].upper(), marks[-1].upper()
        raise IllegalMove(
            f"I can't read the {kind}. Give each one's owner, from the left: {key}. "
            f'For example "{one} {other} {other}", or "{one} 2{other}".'
        )
    runs = [(int(count or 1), marks.index(mark)) for count, mark in found]
    require_range(f"The number of {kind}", sum(count for count, _ in runs), 0, MAX_PIECES)
    return tuple(side for count, side in runs for _ in range(count))
