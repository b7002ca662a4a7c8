"""The five levels. Level 4 is the variant as printed, and the others are ours."""

from collections.abc import Sequence
from typing import Literal

from games.core.game import Value
from games.core.plays import Play
from games.marco_polo.pack import Action, amount

LevelNumber = Literal[1, 2, 3, 4, 5]
PRINTED: LevelNumber = 4
WINS_TO_RISE, LOSSES_TO_DROP = 1, 2


class Level(Value, frozen=True):
    """How the automa plays."""

    rule: str
    median: int  # VP with the variant's cards; docs/marco-polo.md has the method
    dice: int = 5
    extra_steps: int = 0  # on each Travel action
    takes_worst: bool = False  # the contracts with the fewest VP

    def steps(self, action: Action) -> int:
        """How far a Travel action takes it."""
        return max(1, amount(action) + self.extra_steps)


LEVELS: dict[LevelNumber, Level] = {
    1: Level("It has 3 dice instead of 5.", 57, dice=3),
    2: Level(
        "It takes the contracts with the fewest VP, and travels one step less (but at least one).",
        71,
        extra_steps=-1,
        takes_worst=True,
    ),
    3: Level("It takes the contracts with the fewest VP.", 85, takes_worst=True),
    4: Level("It plays the variant as printed.", 100),
    5: Level("It travels one step further than its card says.", 114, extra_steps=1),
}


def label(level: int, house_deck: bool) -> str:
    """The name under which `/stats` groups a game. The house deck is an easier opponent."""
    return f"level {level}, house deck" if house_deck else f"level {level}"


def suggested(level: int, plays: Sequence[Play]) -> int:
    """The level to play next, from a player's results at this one, oldest first."""
    verdicts = [play.verdict for play in plays]
    if verdicts[-WINS_TO_RISE:] == ["won"] * WINS_TO_RISE:
        return min(level + 1, max(LEVELS))
    if verdicts[-LOSSES_TO_DROP:] == ["lost"] * LOSSES_TO_DROP:
        return max(level - 1, min(LEVELS))
    return level
