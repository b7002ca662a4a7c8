"""What is shown of a challenge and of a season, as plain values."""

from games.core.game import Value
from rendering.challenges.names import Name

PAGE = 10


class Placing(Value, frozen=True, kw_only=True):
    user_id: int
    name: Name
    place: int | None  # None if it was struck
    shared: bool = False
    margin: int | None  # None for a game lost before it could be scored
    score: int | None  # None until the close, since with the margin it gives the opponent's
    undos: int = 0
    corrections: int = 0
    struck: str | None = None


class Board(Value, frozen=True, kw_only=True):
    placings: tuple[Placing, ...]  # the best first, and the struck last
    unfinished: int = 0

    @property
    def ranked(self) -> tuple[Placing, ...]:
        return tuple(each for each in self.placings if each.place is not None)


class Standing(Value, frozen=True, kw_only=True):
    user_id: int
    name: Name
    place: int
    shared: bool = False
    points: int
    played: int
    firsts: int


class Season(Value, frozen=True):
    key: str  # "2026-Q4"
    challenges: int
    standings: tuple[Standing, ...]


class Bill(Value, frozen=True, kw_only=True):
    """All that is public about a challenge."""

    id: int
    game: str  # its title
    opponent: str
    difficulty: str
    standard: bool  # that is the game's usual difficulty
    pack: str
    house: bool  # the pack is ours, and not the publisher's
    shared: str
    verified: bool
    forecast: bool | None  # None if the game has none
    undo: str
    repeat: str | None
    closes_at: float
    commitment: str
    opening: str | None = None  # "seed:salt", once it has closed

    @property
    def closed(self) -> bool:
        return self.opening is not None


def page_count(rows: int) -> int:
    return max(1, -(-rows // PAGE))
