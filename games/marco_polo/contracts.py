"""The base game's contracts, and the order in which the automa takes them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from games.core.errors import IllegalMove, require
from games.core.game import Value

Reward = Literal["", "contract", "black-die"]

GOODS = ("pepper", "silk", "gold")
OFFER_SIZE = 6
SPECIAL_PILE = 8


class Contract(Value, frozen=True):
    """All of a contract that matters to the automa."""

    vp: int
    reward: Reward = ""
    tile: int | None = None  # its place in TILES, if the bot dealt it

    @property
    def code(self) -> str:
        """As a player types it: 7, 7c with a new contract, 5d with a black die."""
        return f"{self.vp}{_SUFFIXES[self.reward]}"

    @property
    def label(self) -> str:
        return f"{self.vp} VP{_REWARDS[self.reward]}"

    @property
    def short(self) -> str:
        """For a narrow button."""
        return f"{self.vp} {SIGNS[self.reward]}"


class Tile(Value, frozen=True):
    """A real contract tile."""

    vp: int
    reward: Reward
    cost: tuple[int, int, int, int]  # camels, pepper, silk, gold
    other_reward: str = ""

    @property
    def contract(self) -> Contract:
        return Contract(self.vp, self.reward)


_SUFFIXES: dict[Reward, str] = {"contract": "c", "black-die": "d", "": ""}  # the preferred first
SIGNS = {"": "VP", "contract": "📜", "black-die": "🎲"}
_REWARDS = {"": "", "contract": " + new contract", "black-die": " + black die"}


STARTING = (
    Tile(1, "", (1, 3, 0, 0), "1 step"),
    Tile(2, "", (1, 0, 0, 1), "3 camels"),
    Tile(3, "", (1, 0, 2, 0), "5 coins"),
    Tile(4, "", (2, 0, 1, 1), "1 pair of different goods"),
    Tile(4, "black-die", (2, 1, 0, 1)),
    Tile(5, "contract", (2, 1, 1, 0)),
)
REGULAR = (
    Tile(2, "black-die", (1, 3, 0, 0)),
    Tile(3, "", (1, 0, 3, 0), "1 good of choice"),
    Tile(3, "contract", (1, 4, 0, 0)),
    Tile(3, "", (2, 2, 1, 0), "4 coins"),
    Tile(3, "", (2, 2, 1, 0), "1 pair of different goods"),
    Tile(4, "", (2, 0, 2, 1), "4 camels"),
    Tile(4, "", (2, 1, 2, 0), "3 coins"),
    Tile(4, "", (2, 2, 0, 1), "1 step"),
    Tile(4, "contract", (2, 2, 0, 1)),
    Tile(5, "black-die", (2, 1, 0, 2)),
    Tile(5, "black-die", (2, 2, 2, 0)),
    Tile(5, "black-die", (2, 2, 3, 0), "1 good of choice"),
    Tile(5, "", (2, 2, 3, 0), "6 coins"),
    Tile(5, "", (2, 3, 2, 0), "1 step"),
    Tile(5, "", (3, 1, 1, 1), "1 step"),
    Tile(5, "", (3, 1, 1, 1), "1 pair of different goods"),
    Tile(5, "black-die", (3, 1, 1, 1)),
    Tile(5, "contract", (3, 1, 2, 1), "3 camels"),
    Tile(5, "", (3, 1, 2, 1), "3 camels + 4 coins"),
    Tile(6, "", (1, 0, 0, 3), "1 good of choice"),
    Tile(6, "", (2, 0, 1, 2), "4 camels"),
    Tile(6, "black-die", (2, 0, 1, 2)),
    Tile(6, "", (2, 0, 1, 2), "4 coins"),
    Tile(6, "", (2, 3, 0, 2), "7 coins"),
    Tile(6, "contract", (3, 1, 1, 1)),
    Tile(6, "", (3, 1, 1, 1), "1 good of choice"),
    Tile(7, "", (1, 0, 0, 4), "3 camels"),
    Tile(7, "", (1, 0, 0, 4), "1 step"),
    Tile(7, "", (2, 0, 2, 2), "1 step"),
    Tile(7, "contract", (2, 0, 2, 2)),
    Tile(7, "", (2, 3, 0, 2), "5 camels"),
    Tile(7, "", (3, 1, 1, 2), "5 coins"),
    Tile(8, "", (2, 0, 3, 2), "4 camels"),
    Tile(8, "contract", (2, 0, 3, 2)),
    Tile(8, "", (2, 2, 0, 3), "7 coins"),
    Tile(9, "", (2, 0, 2, 3), "7 coins"),
    Tile(9, "", (2, 0, 2, 3), "1 step"),
    Tile(9, "", (2, 2, 0, 3), "1 pair of different goods"),
)
TILES = STARTING + REGULAR


def preference(contract: Contract, worst: bool = False) -> tuple[int, int]:
    """Sorts the contract that the automa wants most to the front. Some levels want the `worst`."""
    return contract.vp if worst else -contract.vp, list(_SUFFIXES).index(contract.reward)


def best_slots(offer: Sequence[Contract], count: int = 2, worst: bool = False) -> tuple[int, ...]:
    """The slots that it takes, from 1, in that order. The sort is stable, so ties go left."""
    slots = range(1, len(offer) + 1)
    return tuple(sorted(slots, key=lambda slot: preference(offer[slot - 1], worst))[:count])


@cache
def stock(tiles: tuple[Tile, ...]) -> Counter[Contract]:
    """How many the box has of each contract, the automa's favourite first. Don't change it."""
    return Counter(sorted((tile.contract for tile in tiles), key=preference))


def contract_coded(code: str, tiles: tuple[Tile, ...]) -> Contract:
    real = {contract.code: contract for contract in stock(tiles)}
    if code not in real:
        raise IllegalMove(
            f"No such contract is “{code}”. Give its VP, then c if it rewards a new contract or d "
            f"for a black die. The real ones are {', '.join(real)}."
        )
    return real[code]


def codes_in(text: str) -> tuple[str, ...]:
    """Split "9, 7 c, 5VP+d" into 9, 7c and 5d."""
    # With runs of spaces left in, the optional spaces below would take cubic time.
    spaced = " ".join(text.lower().split()).replace("new contract", "c").replace("black die", "d")
    joined = re.sub(r"(?<=\d) ?(?:vp)? ?\+? ?([cd])\b", r"\1", spaced)
    return tuple(re.findall(r"[^ ,;/]+", re.sub(r"(?<=\d) ?vp\b", "", joined)))


def offer_coded(codes: Sequence[str]) -> tuple[Contract, ...]:
    require(len(codes) <= OFFER_SIZE, f"The offer holds {OFFER_SIZE} contracts, not {len(codes)}.")
    offer = tuple(contract_coded(code, REGULAR) for code in codes)
    for contract, count in Counter(offer).items():
        real = stock(REGULAR)[contract]
        require(count <= real, f"The game has only {real} of “{contract.label}”, not {count}.")
    return offer
