"""What happens in a game against Li Mu. No event holds a card that is still face down."""

from typing import Literal

from games.core.game import Tagged
from games.tianxia.cards import Card, GainPrestige, PalaceSteps, TakeJade
from games.tianxia.li_mu.pack import Difficulty, Mix, Place

Source = Literal["palace", "battles", "barges", "cards", "play", "raids", "final", "corrections"]
StepReason = Literal["named", "lowest", "blue first", "board order"]
Display = tuple[Card | None, Card | None]


class SetUp(Tagged, frozen=True):
    difficulty: Difficulty


class RoundBegan(Tagged, frozen=True):
    round: int
    difficulty: Difficulty
    mix: Mix | None
    table_deck: bool


class Dealt(Tagged, frozen=True):
    basic: int
    advanced: int
    display: Display


class CardTurn(Tagged, frozen=True):
    number: int
    die: int
    faces: tuple[Place, ...]  # what 1 to 6 pick
    house_faces: bool
    taken: Place  # differs from what the die picks if that place was empty
    slide: bool
    # The rest is None with the table deck.
    card: Card | None = None
    display: Display | None = None  # as the die found it
    deck: int | None = None


class CardNamed(Tagged, frozen=True):
    card: Card
    known: int


class ReadOut(Tagged, frozen=True):
    """In Light, an effect that the player applies by his rules."""

    effect: PalaceSteps | GainPrestige | TakeJade  # with its tracks in the order that he prefers


class TracksNamed(Tagged, frozen=True):
    names: tuple[str, ...]


class Refilled(Tagged, frozen=True):
    display: Display
    turned: bool  # a card came off the deck


class HePassed(Tagged, frozen=True):
    reason: Literal["four cards", "effect", "no cards"]


class Stepped(Tagged, frozen=True):
    track: str
    step: int
    reason: StepReason
    skipped: tuple[str, ...]  # lower or equal, but at their top


class StepLost(Tagged, frozen=True):
    tracks: tuple[str, ...]  # all at their top


class JadeTaken(Tagged, frozen=True):
    figurine: str | None  # None if there was none on offer
    lacked: bool


class Scored(Tagged, frozen=True):
    side: int
    source: Source
    points: int
    total: int | None  # None while the starting Prestige is unknown


class Learned(Tagged, frozen=True):
    label: str
    value: int


class DieMapped(Tagged, frozen=True):
    faces: tuple[Place, ...]


class Asked(Tagged, frozen=True):
    """A move got no further than a question."""

    label: str


class Ended(Tagged, frozen=True):
    won: bool
    at_zero: bool
    yours: int
    his: int | None
