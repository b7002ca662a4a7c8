"""A game for two with the two-player bot: its pack, position, moves and events."""

from collections.abc import Iterator

from games.core.game import Problem, Tagged, Value
from games.core.table import Table
from games.core.tracked import Fix
from games.tianxia.battle import BattleMove
from games.tianxia.cards import Card, PassEarly, card_problems, readable_steps
from games.tianxia.position import CardPack, Position
from games.tianxia.turns import EndRound, EndTurn, Pass

PEOPLE = (0, 1)
BOT = 2
CARDS = 9
ROW = 3
FACE_UP = 1
MAX_REMARK = 300
MAX_PHOTOS = 100


class DuoPack(CardPack, frozen=True):
    """No cards, or all nine."""


def problems(pack: DuoPack) -> Iterator[Problem]:
    yield from card_problems(pack.cards)
    if len(pack.cards) not in (0, CARDS):
        hint = f"Give all {CARDS}, or none to use the cards on your table."
        yield Problem("cards", f"There are {len(pack.cards)} cards.", hint)
    for where, effect in readable_steps(pack.cards):
        if isinstance(effect, PassEarly):
            yield Problem(where, "The two-player bot always takes three turns.", "Remove the step.")


class DuoOptions(Value, frozen=True):
    known: dict[str, int] = {}  # noqa: RUF012 - msgspec copies it. Keys: "tower" and "wall".
    partnered: bool = False  # each seat has a person of its own
    by_number: bool = False  # they have a copy each, so the bot deals the real cards' numbers
    chosen_seed: bool = False  # whoever chose it could look ahead, so both are shown it


class Swap(Tagged, frozen=True):
    """The two people change places, before the round's first turn."""


class Totals(Tagged, frozen=True):
    first: int
    second: int


class Winner(Tagged, frozen=True):
    seat: int | None  # None for a shared win


class Verdict(Tagged, frozen=True):
    """The other person confirms a final score, or either of them drops it."""

    confirmed: bool


class NotedTurn(Tagged, frozen=True):
    """End a turn or pass, with words or a photograph for the partner."""

    passing: bool
    remark: str = ""  # the store removes it from the log when its author's data is deleted
    picture: str | None = None  # the SHA-256 of an image that the store holds


Scoring = Totals | Winner | Verdict
Move = EndTurn | Pass | NotedTurn | Swap | EndRound | Scoring | Fix | BattleMove


class SetUp(Tagged, frozen=True):
    """The game began."""


class Noted(Tagged, frozen=True):
    side: int
    remark: str
    picture: str | None


class Proposed(Tagged, frozen=True):
    """A final score that waits for the other person."""

    side: int
    score: Totals | Winner


class Judged(Tagged, frozen=True):
    side: int
    confirmed: bool


class CorrectedBy(Tagged, frozen=True):
    """Who made the correction that follows."""

    side: int


class RowDealt(Tagged, frozen=True):
    round: int
    first: int
    showing: Card | None  # None if the players shuffle


class BotTurn(Tagged, frozen=True):
    number: int
    card: Card | None


class Ended(Tagged, frozen=True):
    winner: int | None


class DuoPosition(Position, frozen=True, kw_only=True):
    """What the state and the view share."""

    partnered: bool = False
    by_number: bool = False
    shown_seed: int | None = None
    photos: tuple[tuple[int, int, str], ...] = ()  # each one's sender, round and hash
    proposed: Proposed | None = None
    first: int = 0
    turn: int = 0
    battle_points: tuple[int, ...] = (0, 0)
    totals: tuple[int, ...] = ()
    ending: Ended | None = None


class DuoState(DuoPosition, frozen=True):
    pack: DuoPack
    seed: int
    row: tuple[int, ...] = ()  # places in the pack; empty if the players shuffle
    turned: frozenset[int] = frozenset()  # places in the row. A correction turns up none.


class DuoView(DuoPosition, frozen=True):
    row: tuple[Card | None, ...]  # None while face down, and always if the players shuffle


DuoTable = Table[DuoState, Tagged]
