"""What the bot asks when only the table shows a fact that it needs."""

from typing import Literal

from games.core.game import Tagged
from games.marco_polo.contracts import Contract

OutpostTile = Literal["black-die", "contract", "step", "other"]


class AskOutpost(Tagged, frozen=True):
    city: str
    tiles: tuple[OutpostTile, ...]


class AskTown(Tagged, frozen=True):
    towns: tuple[str, ...]  # the one that it has just reached, first
    tile: Literal["3 VP", "copy"]


class AskContract(Tagged, frozen=True):
    starting: bool
    contracts: tuple[Contract, ...]


class AskScore(Tagged, frozen=True):
    part: Literal["objectives", "count", "camels"]
    tied_at: int = 0


Question = AskOutpost | AskTown | AskContract | AskScore
