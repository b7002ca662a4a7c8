"""Reports as a player types them: "khan 3", "travel Anxi", "contracts 2"."""

import re
from typing import get_args

from games.core.errors import IllegalMove, require
from games.marco_polo import moves
from games.marco_polo.board import place_named, space_named
from games.marco_polo.contracts import codes_in
from games.marco_polo.state import OutpostTile

EXAMPLES = "other, khan 3, travel Anxi, contracts 2, pass, black die, contract done, post Xian"

_PLAIN: dict[str, moves.Move] = {
    "begin": moves.Begin(),
    "deal": moves.DealTable(),
    "other": moves.Other(),
    "other action": moves.Other(),
    "pass": moves.Pass(),
    "black die": moves.GainBlackDie(),
    "contract done": moves.CompleteContract(),
    "draw contract": moves.DrawContract(),
    "top none": moves.NameContract(None),
    "tile gone": moves.NameOutpost("gone"),
    **{f"tile {t.replace('-', ' ')}": moves.NameOutpost(t) for t in get_args(OutpostTile)},
}


def _numbers(words: list[str], example: str) -> list[int]:
    valid = words and all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words)
    require(valid, f"That needs a number, as in “{example}”.")
    return [int(word) for word in words]


def _number(words: list[str], example: str) -> int:
    require(len(words) < 2, f"That takes one number, as in “{example}”.")
    return _numbers(words, example)[0]


def _places(words: list[str]) -> tuple[str, ...]:
    places = []
    while words:
        size = 2 if len(words) > 1 and space_named(words[0] + words[1]) else 1  # Lan Zhou
        places.append(place_named(" ".join(words[:size])))
        words = words[size:]
    return tuple(places)


def read_move(text: str) -> moves.Move:
    words = re.findall(r"[^\s,;:]+", re.sub(r"(?<=[a-z])[-_]", " ", text.lower()))
    if " ".join(words) in _PLAIN:
        return _PLAIN[" ".join(words)]
    match words:
        case ["khan", *rest]:
            return moves.Khan(_number(rest, "khan 3"))
        case ["travel", *rest]:
            return moves.Travel(_places([word for word in rest if word not in ("to", "and")]))
        case ["contracts" | "contract", *rest]:
            return moves.TakeContracts(_number(rest, "contracts 2"))
        case ["slots" | "slot", *rest]:
            return moves.TakeSlots(tuple(_numbers(rest, "slots 1 4")))
        case ["post", *rest] if rest:
            return moves.BonusPost(place_named(" ".join(rest)))
        case ["town", *rest] if rest:
            return moves.NameTown(place_named(" ".join(rest)))
        case ["top", *rest] if rest:
            return moves.NameContract(" ".join(codes_in(" ".join(rest))))
    raise IllegalMove(f"“{text}” isn't a move. Choose from the list, or type one like: {EXAMPLES}.")


def typed(move: moves.Move) -> str:
    """The text that `read_move` reads as this report or answer."""
    match move:
        case moves.Khan(die):
            return f"khan {die}"
        case moves.Travel(posts):
            return " ".join(("travel", *posts))
        case moves.TakeContracts(count):
            return f"contracts {count}"
        case moves.TakeSlots(slots):
            return " ".join(("slots", *map(str, slots)))
        case moves.BonusPost(place):
            return f"post {place}"
        case moves.NameTown(town):
            return f"town {town}"
        case moves.NameContract(str(code)):
            return f"top {code}"
    return next(text for text, plain in _PLAIN.items() if plain == move)
