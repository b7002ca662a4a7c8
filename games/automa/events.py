"""What happens in a game. Nothing here names a card that the definition hasn't shown."""

from games.core.game import Tagged, Value
from games.core.tracked import Corrected


class Face(Value, frozen=True):
    """One side of a card, as the player sees it."""

    name: str  # empty for a back that doesn't tell which card it is
    role: str = ""  # "Support", for `draw as support`
    fields: tuple[tuple[str, str], ...] = ()
    picture: str = ""
    back: bool = False


class SetUp(Tagged, frozen=True):
    """The game began."""


class TurnBegan(Tagged, frozen=True):
    """The automa took a turn."""

    turn: int
    round: int


class Pressed(Tagged, frozen=True):
    """The player used one of the definition's own buttons."""

    label: str


class Shown(Tagged, frozen=True):
    """A card was turned up."""

    face: Face


class Said(Tagged, frozen=True):
    """An instruction for the player to carry out."""

    text: str
    reason: str = ""
    choices: tuple[str, ...] = ()  # of which the automa does the first that it can


class Rolled(Tagged, frozen=True):
    """The bot rolled, or picked at random."""

    label: str
    faces: tuple[str, ...]


class Changed(Tagged, frozen=True):
    """A counter changed."""

    label: str
    before: str
    after: str
    reason: str = ""


class Scored(Tagged, frozen=True):
    """The automa gained or lost points."""

    points: int
    label: str


class Shuffled(Tagged, frozen=True):
    """A pile was shuffled."""

    pile: str
    cards: int


class Moved(Tagged, frozen=True):
    """Cards went to another pile."""

    pile: str
    cards: int


class Decided(Tagged, frozen=True):
    """A condition was tested."""

    condition: str
    held: bool
    facts: tuple[tuple[str, str], ...]  # the values that it read
    reason: str = ""


class Answered(Tagged, frozen=True):
    """The player answered a question."""

    question: str
    answer: str
    remembered: bool = False  # it was about a card, and won't be asked again


class Passed(Tagged, frozen=True):
    """The automa passed for the rest of the round."""

    reason: str = ""


class RoundBegan(Tagged, frozen=True):
    """A round began."""

    round: int


class RoundEnded(Tagged, frozen=True):
    """A round ended."""

    round: int


class PlayEnded(Tagged, frozen=True):
    """There are no more turns, and final scoring follows."""

    reason: str = ""


class Finished(Tagged, frozen=True):
    """The game has its result."""


class Failed(Tagged, frozen=True):
    """A step couldn't be done, and was skipped."""

    script: str
    line: int
    where: str
    what: str
    cure: str


Event = (
    SetUp
    | TurnBegan
    | Pressed
    | Shown
    | Said
    | Rolled
    | Changed
    | Scored
    | Shuffled
    | Moved
    | Decided
    | Answered
    | Passed
    | RoundBegan
    | RoundEnded
    | PlayEnded
    | Finished
    | Failed
    | Corrected
)
