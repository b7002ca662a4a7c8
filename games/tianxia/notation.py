"""How players type the pieces at a section: "Y L L", "yll", "2 Li Mu, me", "Y2 L" or "2xA B"."""

import re

from games.core.errors import require, require_range
from games.tianxia.battle import MAX_PIECES

MAX_TYPED = 200
_WORDS = {
    2: {"y": "you|yours|me|mine", "l": "li[ -]?mu|him|his", "×": "x"},
    3: {"a": "player a", "b": "player b", "x": "(?:the )?(?:two-player )?bot"},
}
# With two players, X is a side as well as a times sign. Only "2xA" and "Ax2" are surely times.
_TIMES = re.compile(r"(?<=\d)x(?=[ABX]|[Bb]ot)|(?<=[ABX])x(?=\d)")
_MAYBE_TIMES = re.compile(r"\dx [AB]|(?i:\d x ?[abx]|\dx[abx]|[ab] ?x ?\d+\b)")


def letters(sides: int) -> str:
    """Each side's letter, in a report and on its pieces in the picture."""
    return "YL" if sides == 2 else "ABX"


def read_pieces(typed: str, kind: str, sides: int) -> tuple[int, ...]:
    """The owner of each piece, from the left. Text with two meanings is refused."""
    require(len(typed) <= MAX_TYPED, f"The list of {kind} is over {MAX_TYPED} characters.")
    text, marks = _TIMES.sub("×", " ".join(typed.split())), letters(sides).lower()
    require(
        sides == 2 or not _MAYBE_TIMES.search(text),
        f"In the {kind}, does x mean times, or the two-player bot? Write “2A B” or “X X A”.",
    )
    text = text.lower()
    if text in ("", "0", "-", "–", "none", "no"):
        return ()
    require(not re.search(r"(?<![^\W\d_])[-−–] ?\d", text), f"There can't be negative {kind}.")
    if kind == "towers" and sides == 2 and text.isdecimal():  # only the player has towers
        text += marks[0]
    for mark, words in _WORDS[sides].items():
        text = re.sub(words if mark == "×" else rf"(?<![a-wyz])(?:{words})(?![a-wyz])", mark, text)
    runs = [run for group in re.split("[,;/+]", text) for run in _runs(group, kind, marks)]
    require_range(f"The number of {kind}", sum(count for count, _ in runs), 0, MAX_PIECES)
    return tuple(side for count, side in runs for _ in range(count))


def _runs(group: str, kind: str, marks: str) -> list[tuple[int, int]]:
    """A number counts the letter that it touches, or else the next, unless a number comes last."""
    group = re.sub(" ?[×*] ?", "", group).strip()
    gap = r" (?=\d)" if re.search(r" \d+$", group) else r"(?<![a-z\d])\d+ "
    group = re.sub(gap, lambda found: found[0].strip(), group)
    key = "Y for yours, L for Li Mu's" if len(marks) == 2 else "A, B, or X for the two-player bot"
    one, other, runs = marks[0].upper(), marks[-1].upper(), []
    for word in group.split():
        before = re.fullmatch(rf"[{marks}]+|\d{{1,4}}[{marks}](\d{{0,4}}[{marks}])*", word)
        require(
            before or re.fullmatch(rf"([{marks}]+\d{{1,4}})+", word),
            f"Whose {kind} are “{word}”? Give each one's owner, from the left: {key}. "
            f"For example “{one} {other} {other}”, or “{one} 2{other}”.",
        )
        for run in re.findall(r"\d*\D" if before else r"\D\d*", word):
            runs.append((int(run.strip(marks) or 1), marks.index(re.sub(r"\d", "", run))))
    return runs
