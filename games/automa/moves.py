"""What the player can do."""

from games.core.game import Tagged
from games.core.tracked import Fix


class TakeTurn(Tagged, frozen=True):
    """Have the automa take its turn."""


class Answer(Tagged, frozen=True):
    """Answer the open question, with a number or with the place of a choice, from 0."""

    value: int


class Press(Tagged, frozen=True):
    """Use one of the definition's own buttons, by its place from 0."""

    button: int


class EndRound(Tagged, frozen=True):
    """Say that the round is over."""


class EndGame(Tagged, frozen=True):
    """Say that play is over, and go on to final scoring."""


class Finish(Tagged, frozen=True):
    """Give the result. The definition's kind of scoring says which fields are needed."""

    won: int | None = None  # 1 or 0
    your_score: int | None = None
    automa_score: int | None = None


Move = TakeTurn | Answer | Press | EndRound | EndGame | Finish | Fix
