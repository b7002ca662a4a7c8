"""What is shown of a challenge and of a season, as plain values."""

from games.core.game import Value
from rendering.challenges.names import PlayerName


def signed(margin: int | None) -> str:
    """A margin with its sign, or "out" for a game lost before it could be scored."""
    if margin is None:
        return "out"
    return f"{margin:+}".replace("-", "−") if margin else "0"


class Placing(Value, frozen=True, kw_only=True):
    """One entrant's row of a leaderboard."""

    user_id: int
    name: PlayerName
    place: int | None  # None if it is struck or unranked
    shared: bool = False
    margin: int | None  # None for a game lost before it could be scored
    score: int | None  # None until the close, since with the margin it gives the opponent's
    undos: int = 0
    corrections: int = 0
    struck: str | None = None

    @property
    def result(self) -> str:
        """The margin, or why there is no place."""
        return signed(self.margin) if self.place else "struck" if self.struck else "unranked"


class Leaderboard(Value, frozen=True, kw_only=True):
    """A challenge's results, with the best first and those without a place last."""

    placings: tuple[Placing, ...]
    unfinished: int = 0

    @property
    def ranked(self) -> tuple[Placing, ...]:
        """The rows that have a place."""
        return tuple(each for each in self.placings if each.place is not None)


class Standing(Value, frozen=True, kw_only=True):
    """One person's row of a season."""

    user_id: int
    name: PlayerName
    place: int
    shared: bool = False
    points: int
    played: int
    firsts: int


class Season(Value, frozen=True):
    """A channel's standings over a quarter of the year."""

    key: str  # "2026-Q4"
    challenges: int
    standings: tuple[Standing, ...]


class ChallengeView(Value, frozen=True, kw_only=True):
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
    new_rules: bool  # since the one before it in its series
    new_pack: bool
    closes_at: float
    seed_hash: str
    salted_seed: str | None = None  # "seed:salt", once it has closed

    @property
    def closed(self) -> bool:
        """Whether its results are frozen."""
        return self.salted_seed is not None

    @property
    def title(self) -> str:
        """Its number and its game."""
        return f"Challenge {self.id} · {self.game}"
