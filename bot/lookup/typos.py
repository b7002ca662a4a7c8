"""Tells a typing error from a different word that is spelt nearly the same."""

import re
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (x + y / 2, y) for y, row in enumerate(_ROWS) for x, key in enumerate(row)}
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "gj", "fv")
COMMON = 6  # uses that make a word likely enough to be half of two words run together


def corrected(word: str, uses: Counter[str]) -> list[str]:
    """The known word or two that were probably meant, if any. `uses` counts the known words."""
    if len(word) < 3:
        return []
    near = process.extract(
        word, list(uses), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7), limit=None
    )
    ranked = sorted(
        (edits, -uses[other], other) for other, edits, _ in near if is_typo(word, other)
    )
    if not ranked or ranked[0][0] > 1:
        for cut in range(3, len(word) - 2):
            halves = [word[:cut], word[cut:]]
            if all(uses[half] >= COMMON for half in halves):
                return halves
    return [other for _, _, other in ranked[:1]]


def is_typo(typed: str, meant: str) -> bool:
    """For words an edit or two apart: "theif" is a typo for "thief", but not "chief"."""
    if len(typed) == 3 and (typed[0] != meant[0]):
        return False
    if sorted(typed) == sorted(meant) or _undoubled(typed) == _undoubled(meant):
        return True
    # Nearly any other change to a short word makes a real one.
    if max(len(typed), len(meant)) < 5:
        return len(typed) == len(meant) == 4 and typed[0] == meant[0] and _near_keys(typed, meant)
    if typed[0] != meant[0] and len(typed) < 6:
        return False
    return _near_keys(typed, meant)


def _near_keys(typed: str, meant: str) -> bool:
    """Any letter may be dropped or added, but a wrong one is a near miss by finger or by ear."""
    return all(
        _alike(typed[edit.src_pos], meant[edit.dest_pos])
        for edit in Levenshtein.editops(typed, meant)
        if edit.tag == "replace"
    )


def _alike(one: str, other: str) -> bool:
    if any(one in group and other in group for group in _SOUND_ALIKE):
        return True
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
