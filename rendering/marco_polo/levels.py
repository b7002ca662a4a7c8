"""The levels in words: the choice on the setup message, and the suggestion after a game."""

from collections.abc import Iterator, Sequence

from games.core.plays import Play
from games.marco_polo import levels, moves
from games.marco_polo.levels import LEVELS, PRINTED, LevelNumber
from games.marco_polo.view import View
from rendering.core.screen import Block, Button, Row
from rendering.core.words import counted, small


def name(number: int) -> str:
    """A level, marked if it is ours."""
    return f"Level {number}" if number == PRINTED else f"Level {number} (house)"


def rule(view: View) -> str:
    """The game's level, and how the automa plays at it."""
    return f"{name(view.options.level)}: {view.level.rule}"


def _line(number: LevelNumber, chosen: bool) -> str:
    level = LEVELS[number]
    line = f"{name(number)}, about {level.median} VP: {level.rule}"
    return f"**{line}**" if chosen else small(line)


def choice(view: View) -> Iterator[Block]:
    """What to expect of each level, with a button for each other one."""
    now = view.options.level
    if not view.rules.has_levels:
        return
    if view.options.in_challenge:
        yield _line(now, True)
        return
    lines = [_line(number, number == now) for number in LEVELS]
    note = "New to the game? Try level 1 or 2. The VP are its median with the variant's cards."
    yield "\n".join(["### How strong an automa?", *lines, small(note)])
    yield Row([Button(f"Level {n}", moves.SetLevel(n)) for n in LEVELS if n != now])


def suggestion(view: View, results: Sequence[tuple[str, Play]]) -> str:
    """Which level to play next."""
    now = view.options.level
    plays = [play for label, play in results if label == levels.label(now, view.house_cards)]
    if not plays:
        return ""
    won, following = sum(play.verdict == "won" for play in plays), levels.suggested(now, plays)
    advice = f"Stay at **level {now}**" if following == now else f"Try **level {following}**"
    pack = " pack:house" if view.house_cards else ""
    return (
        f"You have won {won} of {counted(len(plays), 'game')} at level {now}. "
        f"{advice} next: `/marcopolo start level:{following}{pack}`."
    )
