"""Reading what a host writes: what ranks, conditions and goals.

The bot checks a line only if it understands every word. Any other line is the player's to tick.
"""

import re
from collections.abc import Collection, Mapping

from games.core.design import MARGIN, MEDALS, SCORE, WON, Bound, Condition, Measure, Medal
from games.core.errors import require
from games.core.typed import words_of

MOST_CONDITIONS, LONGEST_CONDITION = 8, 80

_SCORE_WORDS = [
    f"{kind} {word}".strip()
    for kind in ("", "own", "final", "total")
    for word in ("score", "vp", "point", "victory point", "prestige")
]
_LOWEST = {"lowest", "fewest", "least", "low", "fewer", "smallest"}
_HIGHEST = {"highest", "most", "high", "more", "widest", "largest", "biggest"}
_VERB = r"(?:(?P<verb>reach|score|complete|place|have|get|use|play|be|end with|finish with) )?"
_BEFORE = {"at least": (0, None), "more than": (1, None), "over": (1, None), "exactly": (0, 0)} | {
    "at most": (None, 0),
    "no more than": (None, 0),
    "fewer than": (None, -1),
    "less than": (None, -1),
    "under": (None, -1),
}
_AFTER = {"or more": (0, None), "or fewer": (None, 0), "or less": (None, 0)}
_AMOUNT = re.compile(
    rf"{_VERB}(?:(?P<before>{'|'.join(_BEFORE)}) )?(?P<number>-?\d{{1,6}})"
    rf"(?: (?P<between>{'|'.join(_AFTER)}))?(?: (?P<noun>.+?))??(?: (?P<after>{'|'.join(_AFTER)}))?"
)
_FACT = re.compile(rf"{_VERB}(?P<negated>(?:no|without|not) )?(?P<name>.+)")
_BULLET = re.compile(r"^(?:[-*• ]+|[0-9][.)] )")
_GOAL = re.compile(
    rf"(?i)(?P<sign>[🥉🥈🥇])? ?(?:(?P<word>{'|'.join(MEDALS)})\b(?P<kind> goal\b| medal\b)?\**)?"
    r"(?P<mark> ?[:=]\**| [-–—] )? ?(?P<rest>.*)"
)


def _plain(text: str) -> str:
    return " ".join(word for word in words_of(text) if word not in ("a", "an", "the", "your", "my"))


def _named(text: str, names: Collection[str]) -> str | None:
    known = {_plain(name).removesuffix("s"): name for name in names}
    if SCORE in names:
        known = dict.fromkeys(_SCORE_WORDS, SCORE) | known
    return known.get(text.removesuffix("s"))


def read_measure(text: str, seen: Collection[str]) -> Measure:
    """Such as "score" or "fewest turns". `seen` are the numbers that the bot can see."""
    words = _plain(text).split()
    name = " ".join(word for word in words if word not in {*_LOWEST, *_HIGHEST, "wins"})
    require(name, f"“{text}” names no number. Try “margin”, “score” or “fewest turns”.")
    name = _named(name, {*seen, SCORE, MARGIN}) or name
    require(name != WON, "A win isn't a number. Make “win” a condition instead.")
    return Measure(name, lowest=not _LOWEST.isdisjoint(words), typed=name not in seen)


def _amount(text: str, numbers: Collection[str]) -> Bound | None:
    if not (found := _AMOUNT.fullmatch(text)):
        return None
    name, number = _named(found["noun"] or SCORE, numbers), int(found["number"])
    after = found["between"] or found["after"]
    if name is None or (after and found["before"]):
        return None
    if found["verb"] == "use" and not (after or found["before"]):
        return None  # "use 2 undos" may be a most or a least
    usual = (0, None) if number else (0, 0)
    low, high = _BEFORE.get(found["before"]) or _AFTER.get(after) or usual
    return Bound(name, *(None if step is None else number + step for step in (low, high)))


def _fact(text: str, numbers: Collection[str], facts: Collection[str]) -> Bound | None:
    if not (found := _FACT.fullmatch(text)):
        return None
    if found["negated"]:
        name = _named(found["name"], [*numbers, *facts])
        return Bound(name, high=0) if name else None
    # "As Berke" is enough for "as Berke Khan", if it starts no other.
    begun = [each for each in facts if _plain(each).startswith(f"{found['name']} ")]
    is_enough = len(begun) == 1 and found["name"].startswith("as ")
    name = _named(found["name"], facts) or (begun[0] if is_enough else None)
    return Bound(name, low=1) if name else None


def _clause(text: str, numbers: Collection[str], facts: Collection[str]) -> Bound | None:
    if WON in facts and text in ("win", "win game"):
        return Bound(WON, low=1)
    if text.startswith("by ") and MARGIN in numbers and (by := _amount(text[3:], [SCORE])):
        return Bound(MARGIN, by.low, by.high)
    return _amount(text, numbers) or _fact(text, numbers, facts)


def _bounds(text: str, numbers: Collection[str], facts: Collection[str]) -> tuple[Bound, ...]:
    """Empty unless all of the text is understood. A name may itself hold an "and"."""
    if whole := _clause(text, numbers, facts):
        return (whole,)
    for joint in re.finditer(r" and with | and | with |(?<=^win) ", text):
        first = _clause(text[: joint.start()], numbers, facts)
        if first and (rest := _bounds(text[joint.end() :], numbers, facts)):
            return (first, *rest)
    return ()


def _read(wording: str, numbers: Collection[str], facts: Collection[str]) -> tuple[Bound, ...]:
    if re.search(r"[<>≤≥=%/()?]|\d[.,]\d", wording):
        return ()  # reading drops signs and brackets, which may carry the meaning
    return _bounds(_plain(wording.replace(",", " and ")).replace("and and", "and"), numbers, facts)


def _goal(line: str, numbers: Collection[str], facts: Collection[str]) -> tuple[Medal | None, str]:
    """A line's medal, and the rest. "Gold may not be spent" is a condition about gold."""
    if not (found := _GOAL.fullmatch(line)) or not (found["sign"] or found["word"]):
        return None, line
    word = (found["word"] or "").lower()
    medal = next(
        m for m, sign in zip(MEDALS, "🥉🥈🥇", strict=True) if m == word or sign in line[:1]
    )
    is_marked = found["sign"] or found["kind"] or found["mark"] or medal == "bronze"
    if is_marked or _read(found["rest"], numbers, facts):
        return medal, found["rest"]
    return None, line


def read_conditions(
    text: str, numbers: Collection[str], facts: Collection[str]
) -> tuple[Condition, ...]:
    """One to a line. A line that starts with a medal is that medal's goal."""
    lines = [_BULLET.sub("", " ".join(line.split())) for line in text.splitlines()]
    lines = list(dict.fromkeys(filter(None, lines)))
    require(len(lines) <= MOST_CONDITIONS, f"Give at most {MOST_CONDITIONS} conditions and goals.")
    conditions = list[Condition]()
    for line in lines:
        medal, wording = _goal(line, numbers, facts)
        require(wording, f"The {medal} goal is empty.")
        require(
            len(wording) <= LONGEST_CONDITION,
            f"“{wording[:30]}…” is too long. A line has at most {LONGEST_CONDITION} characters.",
        )
        require(
            not medal or all(each.medal != medal for each in conditions),
            f"There are two {medal} goals. Join them on one line with “and”.",
        )
        conditions.append(Condition(wording, medal, _read(wording, numbers, facts)))
    return tuple(conditions)


def written(conditions: Collection[Condition]) -> str:
    """As `read_conditions` takes them."""
    return "\n".join(f"{c.medal}: {c.text}" if c.medal else c.text for c in conditions)


def read_choice(option: str, text: str, offered: Mapping[str, Collection[str]]) -> str:
    """One of the values that a game offers for a fixed option, by its name or a word of it."""
    values, wanted = offered[option], _plain(text)
    exact = [value for value in values if _plain(value) == wanted]
    fitting = exact or [value for value in values if f" {wanted} " in f" {_plain(value)} "]
    require(len(fitting) == 1, f"There is no one {option} “{text}”. Choose: {', '.join(values)}.")
    return fitting[0]
