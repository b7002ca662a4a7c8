"""An event in words, and the wording of the events that both games share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.core.tracked import Corrected
from games.tianxia import battle, turns
from games.tianxia.position import Position
from rendering.core.corrections import corrected
from rendering.core.words import counted, listed, ordinal, small

_TIE_BREAKS = {
    "soldier": "The tie goes to the leftmost soldier.",
    "wall": "The tie goes to the leftmost wall.",
    "choice": "You settled the tie.",
}


class Narration(NamedTuple):
    """One event in words."""

    past: str  # for the history
    now: str | None = None  # what to do at the table; None if `past` will do
    why: str = ""
    topic: str = ""


def news(lines: Iterable[Narration], recap: bool) -> str:
    text = "\n".join(filter(None, (line.past if line.now is None else line.now for line in lines)))
    # Without a blank line, Markdown makes what follows a list part of its last item.
    text = re.sub(r"(?m)^((?:-|\d+\.) .*\n)(?!- |\d+\. )", r"\1\n", text)
    return f"{small('The last thing that happened:')}\n{text}" if recap and text else text


def battles_scored(view: Position) -> str:
    """A step for laying the table out again. Empty if no section has scored this round."""
    sections = listed(map(str, sorted(view.fought)))
    return sections and f"Sections that have fought this round: **{sections}**."


def shared_line(event: object, names: Sequence[str]) -> Narration | None:
    """`names` is by side, and escaped."""
    match event:
        case turns.TurnEnded(side):
            return Narration(f"{names[side]} took a turn.", "")
        case turns.Passed(side):
            return Narration(f"{names[side]} passed.")
        case turns.Starts(side):
            return Narration(f"{names[side]} took the round's first turn.", "")
        case turns.AttackBegan(round):
            return Narration(f"The nomads attacked in round {round}.", "")
        case turns.RoundEnded(round):
            return Narration(f"Round {round} ended.", "")
        case turns.ScoringBegan():
            return Narration("Final scoring began.", "")
        case Corrected():
            return Narration("✏️ " * (not event.effect) + corrected(event))
        case battle.BattleWorked(change=battle.AddPiece(kind, side)):
            return Narration(f"A {kind[:-1]} joined the battle ({names[side]}).", "")
        case battle.BattleWorked(change=battle.RemovePiece(kind)):
            return Narration(f"The last {kind[:-1]} was taken out of the battle.", "")
        case battle.BattleWorked(battle.Working(report)):
            return Narration(
                f"Section {report.section} was reported, at strength {report.strength}.", ""
            )
        case battle.BattleReplaced(section, (first, second)):
            return Narration(
                f"That replaces section {section}'s earlier {first} and {second} points."
            )
        case battle.CancelBattle():
            return Narration("The battle was cancelled.")
        case battle.BattleScored():
            return _battle_scored(event, names)
    return None


def _battle_scored(event: battle.BattleScored, names: Sequence[str]) -> Narration:
    points = listed(f"{names[side]} scored {gain}" for side, gain in enumerate(event.points))
    past = f"Section {event.section}: {points}."
    if not (working := event.working):
        return Narration(past)
    steps = [f"**{past}**"]
    if working.spent:
        steps.append(f"Remove {counted(working.spent, 'spent soldier')}, from the left.")
    if working.left:
        steps.append(
            f"**{working.left} strength raids the lane.** Send home the governors that it reaches."
            + " Report any of his, and any Prestige that you lose." * (len(names) == 2)
        )
    return Narration(past, "\n".join(steps), "\n".join(working_lines(working, names)), "battle")


def working_lines(working: battle.Working, names: Sequence[str]) -> Iterator[str]:
    report = working.battle
    removed = (
        (working.by_towers, counted(len(report.towers), "tower")),
        (working.by_walls, counted(len(report.walls), "wall")),
        (working.spent, f"{counted(working.spent, 'soldier')} spent"),
    )
    sums = "".join(f" − {amount} ({what})" for amount, what in removed if amount)
    end = f"**{working.left}** to raid the lane" if working.left else "nothing: **the wall holds**"
    yield f"Strength {report.strength}{sums} leaves {end}."
    for share in working.shares:
        yield _share(share, names[share.side], share.side in working.tied)


def _share(share: battle.Share, name: str, tied: bool) -> str:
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
