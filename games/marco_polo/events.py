"""What happened, and why. Every event is public."""

from typing import Literal

from games.core.game import Tagged, Value
from games.core.table import Table
from games.core.tracked import Corrected
from games.marco_polo.contracts import Contract
from games.marco_polo.moves import Move
from games.marco_polo.pack import Action, Card
from games.marco_polo.questions import OutpostTile
from games.marco_polo.state import Public, Side, Space, State

Obstacle = Literal["too-few-dice", "second-visit", "khan-full", "offer-empty", "route-ended"]
Source = Literal["card", "outpost", "contract"]


class Holdings(Value, frozen=True):
    """What the automa has."""

    dice: int
    black: int
    pile: tuple[Contract | None, ...]  # top first; None where the bot hasn't needed to ask
    completed: int
    posts: int
    vp: int


def holdings(state: Public) -> Holdings:
    return Holdings(
        state.dice, state.black, state.pile, len(state.completed), len(state.posts), state.vp
    )


class Skip(Value, frozen=True):
    action: Action
    obstacle: Obstacle
    needs: int
    has: int  # usable dice: on a second visit, black ones only


class TableSet(Tagged, frozen=True):
    """The game's first event, which comes again if the player has the table dealt."""

    route: str


class Reported(Tagged, frozen=True):
    move: Move


class RoundBegan(Tagged, frozen=True):
    round: int
    starter: Side


class OfferDealt(Tagged, frozen=True):
    round: int
    contracts: tuple[Contract, ...]


class ContractDrawn(Tagged, frozen=True):
    """By the player, from the special pile."""

    contract: Contract | None  # None unless the bot deals
    by_matteo: bool = False


class Reshuffled(Tagged, frozen=True):
    cause: Literal["round-5", "deck-empty"]


class CardDrawn(Tagged, frozen=True):
    """Opens a turn. A question can put the rest of the turn in a later move's events."""

    round: int
    turn: int
    number: int  # the card's place in the pack, from 1
    card: Card
    skipped: tuple[Skip, ...]
    taken: Action | None  # None: compensation


class DicePlaced(Tagged, frozen=True):
    space: Space
    own: int
    black: int
    shows: int | None = None  # at the Khan, if the bot knows the die before it
    fills_khan: bool = False
    player_passed: bool = False  # so the block costs them nothing


class Compensated(Tagged, frozen=True):
    roll: int | None  # None with less luck
    black: bool  # which kind of die was spent
    vp: int


class ContractsTaken(Tagged, frozen=True):
    contracts: tuple[Contract | None, ...]  # better first
    slots: tuple[int, ...]  # empty if the bot doesn't know the offer


class Stepped(Tagged, frozen=True):
    to: str


class PostPlaced(Tagged, frozen=True):
    place: str
    number: int


class OutpostTaken(Tagged, frozen=True):
    city: str
    tile: OutpostTile


class Scored(Tagged, frozen=True):
    source: Literal["post", "beijing", "town", "income"]
    vp: int
    place: str


class BlackDieGained(Tagged, frozen=True):
    source: Source
    gained: bool  # False: the supply was empty


class ContractWon(Tagged, frozen=True):
    source: Source
    gained: bool  # False: the special pile was empty
    contract: Contract | None = None


class ContractCompleted(Tagged, frozen=True):
    contract: Contract | None  # None: its pile was empty


class TurnEnded(Tagged, frozen=True):
    holdings: Holdings


class AutomaPassed(Tagged, frozen=True):
    pass


class ScoringBegan(Tagged, frozen=True):
    pass


class GameScored(Tagged, frozen=True):
    """The view has the score sheet."""

    player: int
    automa: int


Event = (
    TableSet
    | Reported
    | Corrected
    | RoundBegan
    | OfferDealt
    | ContractDrawn
    | Reshuffled
    | CardDrawn
    | DicePlaced
    | Compensated
    | ContractsTaken
    | Stepped
    | PostPlaced
    | OutpostTaken
    | Scored
    | BlackDieGained
    | ContractWon
    | ContractCompleted
    | TurnEnded
    | AutomaPassed
    | ScoringBegan
    | GameScored
)
MarcoPoloTable = Table[State, Event]
