"""What a host designs in a challenge: its words, what ranks, and its conditions and goals."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import field

from games.core.game import Value

# The numbers that every result has. A game's goals and a host can name others.
MARGIN, SCORE, WON, UNDOS = "margin", "score", "won", "undos"
OPPONENT = "opponent's score"  # score minus margin, so it is named only to amend it
OPPONENT_TYPED = "opponent's score was typed"  # 1 or 0, among a result's numbers
WINS_TIES = "a tie goes to the player"  # 1 or 0; read if an amendment makes a tie

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = get_args(Medal)


class Measure(Value, frozen=True):
    """A number that ranks results."""

    name: str = MARGIN
    lowest: bool = False
    typed: bool = False  # the bot can't see it, so each entrant types it


class Bound(Value, frozen=True):
    """The range that a result's number must be in. A fact is a number that is 1 or 0."""

    name: str
    low: int | None = None
    high: int | None = None

    def holds(self, numbers: Mapping[str, int]) -> bool:
        """A number that the result lacks counts as 0."""
        value = numbers.get(self.name, 0)
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)


class Condition(Value, frozen=True):
    """What a result must meet to be ranked or, if it has a medal, to earn that."""

    text: str
    medal: Medal | None = None
    bounds: tuple[Bound, ...] = ()  # none if the bot can't check it, and so the player ticks it
    only: str = ""  # the way of playing in which the bot can check it, and so it can be met

    @property
    def tick(self) -> str:
        """The name under which a result keeps the player's tick."""
        return f"✓ {self.text}"

    def is_met(self, numbers: Mapping[str, int]) -> bool:
        """By a result's numbers, or by its tick."""
        return all(bound.holds(numbers) for bound in self.bounds or (Bound(self.tick, 1),))


class Design(Value, frozen=True, omit_defaults=True):
    """All of it is optional."""

    title: str = ""
    words: str = ""
    picture: int | None = None  # its id in the store
    other_game: str = ""  # the name of a game that the bot doesn't run
    ranks: Measure = Measure()
    tie_break: Measure | None = None
    conditions: tuple[Condition, ...] = ()
    fixed: dict[str, str] = field(default_factory=dict)  # the game's options, by name
    proof: bool = False
    thread: bool = False
    warn_hours: int = 0
    notify_role: int | None = None
    winner_role: int | None = None
    plain_ties: bool = False  # as in release 0.1.0, where nothing broke a tie

    @property
    def measures(self) -> tuple[Measure, ...]:
        """What ranks, and then what breaks a tie."""
        return (self.ranks, self.tie_break) if self.tie_break else (self.ranks,)

    @property
    def typed(self) -> list[str]:
        """The names of the numbers that each entrant types."""
        return [measure.name for measure in self.measures if measure.typed]

    @property
    def ticked(self) -> list[Condition]:
        """The conditions and goals that each entrant ticks."""
        return [condition for condition in self.conditions if not condition.bounds]

    @property
    def asks_more(self) -> bool:
        """Whether a result needs more from its player than the game gives."""
        return bool(self.typed or self.ticked or self.proof)

    def missed(self, numbers: Mapping[str, int]) -> Condition | None:
        """The first condition that keeps a result from being ranked."""
        return next((c for c in self.conditions if not c.medal and not c.is_met(numbers)), None)

    def goal(self, numbers: Mapping[str, int]) -> Condition | None:
        """The highest goal that a result has met."""
        met = {each.medal: each for each in self.conditions if each.is_met(numbers)}
        return next((met[medal] for medal in reversed(MEDALS) if medal in met), None)
