"""Reads the text in release 0.1.0's logs exactly as that release did.

Stored games depend on this, so it shares no parser with today's commands and never improves.
"""

import re

from games.core.errors import require
from games.core.game import Plain
from games.core.tracked import TrackedValue
from games.marco_polo.board import space_named
from games.marco_polo.objectives import OBJECTIVES
from games.marco_polo.state import State

_OBJECTIVES = {card.name.lower(): card.name for card in OBJECTIVES}


def _place(text: str) -> str:
    return space_named(text) or text


def _codes(text: str) -> tuple[str, ...]:
    # Runs of spaces meant the same as one, and would make the pattern take cubic time.
    joined = re.sub(r"(?<=\d) ?(?:vp)? ?\+? ?([cd])\b", r"\1", " ".join(text.lower().split()))
    return tuple(re.findall(r"[^ ,;/]+", re.sub(r"(?<=\d) ?vp\b", "", joined)))


def _number(text: str) -> int:
    """A sign didn't make a change: "+20" was 20."""
    require(re.fullmatch(r"[+-]?[0-9]{1,9}", text), f"“{text[:20]}” isn't a number.")
    return int(text)


def _value(state: State, what: str, text: str) -> TrackedValue:
    items = [] if text == "none" else re.findall(r"[^ ,;]+", text)
    match what:
        case "automa-figure":
            path = state.route.path
            return path.index(_place(text)) if _place(text) in path else _number(text)
        case "automa-pile":
            return _codes(text) if items else ()
        case "automa-spaces":
            return tuple(dict.fromkeys(items))
        case "khan":
            return tuple(map(_number, items))
        case "outpost-tile":
            name, _, tile = text.rpartition(" ")
            kept = [(c, t) for c, t in state.outposts if c != _place(name)]
            others = (f"{c} {'other' if t == tile else t}" for c, t in kept)
            return (*others, f"{_place(name)} {tile}")
        case "your-posts":
            verb, _, name = text.partition(" ")
            if verb == "remove":
                return tuple(post for post in state.player_posts if post != _place(name))
            return (*state.player_posts, _place(name if verb == "add" else text))
        case "vp-town" | "first-in-beijing" | "next-starter":
            return _place(text)
    return _number(text)


def upgraded(state: State, move: Plain) -> Plain:
    """An old move as today's. One of the wrong shape is left for the decoder to refuse."""
    match move:
        case {"type": "fix", "what": str(what), "value": str(text)}:
            value = _value(state, what.lower(), " ".join(text.lower().split()))
            return move | {"what": what.lower(), "value": value}
        case {"type": "enter-offer", "contracts": str(text)}:
            return move | {"contracts": _codes(text)}
        case {"type": "name-contract", "code": str(code)}:
            return move | {"code": code.lower()}
        case {"cards": [*cards]}:
            return move | {"cards": [_OBJECTIVES.get(str(card).lower(), card) for card in cards]}
        case {"posts": [*posts]}:
            return move | {"posts": [_place(str(post)) for post in posts]}
        case {"place": str(place)}:
            return move | {"place": _place(place)}
        case {"town": str(town)}:
            return move | {"town": _place(town)}
    return move
