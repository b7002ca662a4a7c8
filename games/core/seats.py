"""What a game for several players declares, in return for a lobby and the arena."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.core.chance import MAX_SEED, below
from games.core.game import AnyGame


@dataclass(frozen=True)
class Seating:
    """How many play, and how the game's computer players are presented."""

    fewest: int
    most: int
    options: Callable[[Sequence[str | None]], Any]  # from each seat's level, or None for a person
    about: str = ""  # a sentence for the lobby
    # For `caravan simulate`: the turn notices in one scripted game, from the game, pack and seed.
    waits: Callable[[AnyGame, Any, int], int] | None = None
    accent: int | None = None  # the colour of the lobby's message

    # Only for a game with `computer_levels`.
    noun: str = "player"  # as in "Add a computer player"
    names: tuple[str, ...] = ()  # for computer seats, which are otherwise numbered
    descriptions: Mapping[str, str] = field(default_factory=dict)  # by level
    filler: str | None = None  # the level that fills a lobby which is short of players
    baselines: tuple[str, ...] = ()  # more levels that `Game.think` takes, for the arena alone
    lineup: tuple[str, ...] = ()  # the arena's default players
    starter: Callable[[Any], int] = lambda state: 0  # who goes first, from the opening position

    @property
    def size(self) -> str:
        """The number of seats in words: "3 to 6"."""
        return f"{self.fewest} to {self.most}" if self.fewest < self.most else str(self.most)


def titled(name: str, level: str | None) -> str:
    """A computer player with its level, for lists of players. Sentences use the bare name."""
    return f"{name} ({level})" if level and level not in name else name


class ComputerScript:
    """A computer player in every seat, each with its own memory of the game."""

    def __init__(self, game: AnyGame, levels: Sequence[str], seed: int) -> None:
        self.game, self.levels, self.seed = game, levels, seed
        self.histories = defaultdict[int, list[Any]](list)

    def move(self, seat: int, view: Any, news: Sequence[Any]) -> Any:
        """The seat's move. Published arena results depend on the name of the stream."""
        history = self.histories[seat]
        history += news
        seed = below(MAX_SEED, self.seed, f"trader {seat}", len(history))
        return self.game.think(self.levels[seat], view, history, seed)
