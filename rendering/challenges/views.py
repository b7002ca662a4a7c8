"""What is shown of a challenge and of a season, as plain values."""

from games.core.design import Design
from games.core.game import Value
from rendering.challenges.names import PlayerName
from rendering.core.words import clipped, escape


class Change(Value, frozen=True):
    """An amendment to one of a result's numbers."""

    what: str
    old: int
    new: int
    reason: str


class Placing(Value, frozen=True, kw_only=True):
    """One entrant's row of a leaderboard."""

    user_id: int
    name: PlayerName
    place: int | None
    shared: bool = False
    exclusion: str | None = None  # one word for why it has no place
    # Until the close, others may see only the one that ranks: the score and the margin together
    # would give away the opponent's score.
    values: dict[str, int]
    corrections: int = 0
    struck: str | None = None  # the reason
    changes: tuple[Change, ...] = ()
    has_proof: bool = False


class Leaderboard(Value, frozen=True):
    """A challenge's results, with the best first and those without a place last."""

    placings: tuple[Placing, ...]
    playing: int = 0
    abandoned: int = 0

    @property
    def ranked(self) -> tuple[Placing, ...]:
        """The rows that have a place."""
        return tuple(each for each in self.placings if each.place is not None)

    def of(self, user_id: int) -> Placing | None:
        """One person's row."""
        return next((each for each in self.placings if each.user_id == user_id), None)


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


class DealView(Value, frozen=True, kw_only=True):
    """What is public about the game that the bot runs for every entrant."""

    opponent: str
    has_margin: bool
    difficulty: str
    standard: bool  # that is the game's usual difficulty
    fixed: dict[str, str]
    pack: str
    house: bool  # the pack is ours, and not the publisher's
    shared: str
    verified: bool
    forecast: bool | None  # None if the game has none
    undo: str
    new_rules: bool  # since the one before it in its series
    new_pack: bool
    seed_hash: str
    salted_seed: str | None  # "seed:salt", once it has closed


class ChallengeView(Value, frozen=True, kw_only=True):
    """All that is public about a challenge."""

    id: int  # 0 for a draft
    game: str  # its name, which may be a person's text
    design: Design
    picture: bytes | None
    deal: DealView | None  # None if the bot doesn't run the game
    repeat: str | None
    closes_at: float
    closed: bool

    @property
    def title(self) -> str:
        """Its number, and its title or else its game, as Markdown."""
        name = escape(self.design.title or clipped(self.game, 80))
        return f"Challenge {self.id} · {name}" if self.id else f"Challenge · {name}"
