"""Component ids, as `route:payload`. Posted buttons outlive releases, so these forms are fixed."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.core.game import Tagged
from games.core.notation import opening, token
from rendering.core.screen import Action, Call, Open, Row, Screen, Topic


@dataclass(frozen=True)
class Address:
    """The match and position that a message's controls act on."""

    match_id: int
    position: int
    first: int = 0  # the log entries that it tells of, for "Why?"
    last: int = 0


def _about(route: str, address: Address | None, rest: str = "") -> str:
    assert address is not None, "a game's controls need the address of its match"
    return f"{route}:{address.match_id}:{address.position}:{rest}"


def move_id(
    route: str, move: type[Tagged], address: Address | None, given: Sequence[int | str] = ()
) -> str:
    """The id of a list or a form that completes a move."""
    return _about(route, address, opening(move, given))


def custom_id(action: Action, address: Address | None) -> str:
    """The id of a control that does an action."""
    match action:
        case Tagged():
            return _about("move", address, token(action))
        case Call(route, payload, addressed):
            return _about(route, address, payload) if addressed else f"{route}:{payload}"
        case Topic(topic):
            return f"topic:{topic}"
        case Open(panel, lasting):
            return _about("look" if lasting else "panel", address, panel)
        case "why" if address:
            return _about("why", address, f"{address.first}-{address.last}")
    return _about("undo", address)


def padded(text: str, repeats: int) -> str:
    """Discord refuses a message that has one id twice, so each repeat is made longer."""
    return text + "~" * repeats


def unpadded(text: str) -> str:
    """The id as it was before `padded`."""
    return text.rstrip("~")


def marks(screen: Screen, address: Address) -> list[str]:
    """The ids of the screen's buttons that no other position of a match has."""
    buttons = (each for row in screen.blocks if isinstance(row, Row) for each in row.buttons)
    found = (custom_id(button.action, address) for button in buttons)
    return [text for text in found if _about("", address) in text]


def parts(payload: str) -> tuple[int, int, str]:
    """The match, the position and the rest, from the payload of a control about a match."""
    match_id, position, rest = payload.split(":", 2)
    return int(match_id), int(position), rest
