"""An event in words, and the wording of the events that both modes share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.tianxia.battle import (
    BattleDropped,
    BattleScored,
    BattleWorked,
    Share,
    Working,
)
from games.tianxia.box import Corrected, Learned
from games.tianxia.li_mu.pack import LiMuPack
from games.tianxia.turns import AttackBegan, Passed, RoundEnded, TurnEnded
from rendering.core.presenter import Why
from rendering.core.words import counted, escape, listed, ordinal, small

_TIE_BREAKS = {
    "soldier": "The tie goes to the leftmost soldier.",
    "wall": "The tie goes to the leftmost wall.",
    "choice": "You settled the tie.",
}


class Line(NamedTuple):
    past: str  # for the history
    now: str | None = None  # what to do at the table; None if `past` will do
    why: str = ""
    topic: str = ""


def news(lines: Iterable[Line], recap: bool) -> str:
    text = "\n".join(filter(None, (line.past if line.now is None else line.now for line in lines)))
    # Without a blank line, Markdown makes what follows a list part of its last item.
    text = re.sub(r"(?m)^((?:-|\d+\.) .*\n)(?!- |\d+\. )", r"\1\n", text)
    return f"{small('The last thing that happened:')}\n{text}" if recap and text else text


def history(lines: Iterable[Line]) -> list[str]:
    return [line.past for line in lines if line.past]


def reasons(lines: Sequence[Line]) -> Why:
    explained = [line for line in lines if line.why]
    return Why(
        ["\n".join(filter(None, (line.past, small(line.why)))) for line in explained],
        [f"tianxia/{line.topic}" for line in explained],
    )


def house_note(pack: str, house: bool) -> str:
    if house:
        return small(f"House pack, not the publisher's: {escape(pack)}")
    return "" if pack == LiMuPack().name else small(f"Pack: {escape(pack)}")


def shared_line(event: object, names: Sequence[str]) -> Line | None:
    """`names` is by side, and escaped."""
    match event:
        case TurnEnded(side):
            return Line(f"{names[side]} took a turn.", "")
        case Passed(side):
            return Line(f"{names[side]} passed.")
        case AttackBegan(round):
            return Line(f"The nomads attacked in round {round}.", "")
        case RoundEnded(round):
            return Line(f"Round {round} ended.", "")
        case Learned(number, remember):
            words = f"{escape(number.label)}: **{number.show(number.value or 0)}**."
            return Line(
                words, small(f"{words} Remembered for your next games.") if remember else None
            )
        case Corrected(number, value):
            was = "" if number.value is None else f" (it was {number.show(number.value)})"
            return Line(f"✏️ Corrected. {escape(number.label)}: **{number.show(value)}**{was}.")
        case BattleWorked(working):
            battle = working.battle
            return Line(
                f"Section {battle.section} was reported, at strength {battle.strength}.", ""
            )
        case BattleDropped():
            return Line("The battle was cancelled.")
        case BattleScored():
            return _battle_scored(event, names)
    return None


def _battle_scored(event: BattleScored, names: Sequence[str]) -> Line:
    points = listed(f"{names[side]} scored {gain}" for side, gain in enumerate(event.points))
    past = f"Section {event.section}: {points}."
    if not (working := event.working):
        return Line(past)
    steps = [f"**{past}**"]
    if working.spent:
        steps.append(f"Remove the {counted(working.spent, 'spent soldier')}, from the left.")
    if working.left:
        steps.append(
            f"**{working.left} strength raids the lane.** Send home the governors that it reaches."
            + " Report any of his, and any Prestige that you lose." * (len(names) == 2)
        )
    return Line(past, "\n".join(steps), "\n".join(working_lines(working, names)), "battle")


def working_lines(working: Working, names: Sequence[str]) -> Iterator[str]:
    battle = working.battle
    removed = (
        (working.by_towers, counted(len(battle.towers), "tower")),
        (working.by_walls, counted(len(battle.walls), "wall")),
        (working.spent, f"{counted(working.spent, 'soldier')} spent"),
    )
    sums = "".join(f" − {amount} ({what})" for amount, what in removed if amount)
    end = f"**{working.left}** to raid the lane" if working.left else "nothing: **the wall holds**"
    yield f"Strength {battle.strength}{sums} leaves {end}."
    for share in working.shares:
        yield _share(share, names[share.side], share.side in working.tied)


def _share(share: Share, name: str, tied: bool) -> str:
    if share.rank is None:
        return f"{name}: no contribution, so no rank."
    if tied:
        return f"{name}: contribution {share.contribution}, tied."
    tie = _TIE_BREAKS.get(share.tie_break, "")
    words = f"{name}: contribution {share.contribution}, {ordinal(share.rank)}. {tie}".strip()
    if share.side > 1:
        return f"{words} It scores nothing."
    gains = (
        (share.rank_points, "rank"),
        (share.spent, "soldiers"),
        (share.governor_points, "governors"),
    )
    return (
        f"{words} {' + '.join(f'{n} for {what}' for n, what in gains if n)} = **{share.points}**."
    )
