"""A message as plain values, with nothing of Discord in it. The cogs lay it out and send it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from games.core.errors import Refusal
from games.core.game import Tagged, Value
from rendering.core.scene import Scene

Style = Literal["primary", "secondary", "success", "danger"]


class Open(Value, frozen=True):
    """Opens one of the presenter's panels or forms, privately, for a player."""

    panel: str
    lasting: bool = False  # works from an old message too, as a map or a hand should


class Topic(Value, frozen=True):
    """Opens a rules entry."""

    topic: str


class Call(Value, frozen=True):
    """Calls the handler that a cog has for a route."""

    route: str
    payload: str = ""
    addressed: bool = False  # the payload begins with the message's match and position


# A move, or one of the above. "undo" and "why" are the engine's, about this message's game.
Action = Tagged | Open | Topic | Call | Literal["undo", "why"]


class Button(Value, frozen=True):
    """A label, and what pressing it does."""

    label: str
    action: Action
    style: Style = "secondary"
    emoji: str | None = None


ASKING = "▶️"  # begins a block of text that goes when its message loses its controls
UNDO = Button("Undo", "undo")
WHY = Button("Why?", "why")


class Row(Value, frozen=True):
    """Buttons, wrapped after every five."""

    buttons: Sequence[Button]


class RefusalWithButtons(Refusal):
    """A refusal that offers the next step."""

    def __init__(self, reason: str, *buttons: Button) -> None:
        super().__init__(reason)
        self.buttons = buttons


@dataclass(frozen=True)
class Option:
    """One line of a `Menu`."""

    label: str
    action: Action
    description: str = ""


@dataclass(frozen=True)
class Menu:
    """A list to choose one action from, split after every 25."""

    placeholder: str
    options: Sequence[Option]


@dataclass(frozen=True)
class Choice:
    """One line of a `Pick`."""

    label: str
    value: str | int
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Pick:
    """A list of up to 25 to choose several from. They become the move's first field."""

    placeholder: str
    move: type[Tagged]
    choices: Sequence[Choice]
    fewest: int
    most: int


@dataclass(frozen=True)
class File:
    """An attachment to download."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Photo(File):
    """A person's photograph, shown as it is."""

    alt: str


Block = str | Scene | Row | Menu | Pick | File  # text is Markdown, so escape what isn't ours


@dataclass(frozen=True)
class Screen:
    """Blocks from top to bottom. What doesn't fit in one message goes on in the next."""

    blocks: Sequence[Block]
    accent: int | None = None
    # Whom it notifies. Such a screen has only text and buttons.
    mention: int | tuple[int, ...] | None = None


@dataclass(frozen=True)
class Field:
    """One box of a `Form`."""

    name: str  # the move's field; one left empty takes the move's default
    label: str
    default: str = ""
    hint: str = ""
    required: bool = True
    long: bool = False
    files: int = 0  # takes up to this many uploads, instead of text
    most: int = 100  # characters; Discord allows 4,000


@dataclass(frozen=True)
class Form:
    """Up to five typed fields, which make a move or go to a route."""

    title: str
    target: type[Tagged] | Call
    fields: Sequence[Field]
    given: Sequence[int | str] = ()  # the move's first fields, where they are known already
