"""Moves as short text for buttons, and moves from the fields of a form."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, get_args

import msgspec

from games.core import tracked
from games.core.errors import IllegalMove
from games.core.game import AnyGame, Tagged
from games.core.typed import whole_number


def tag_of(kind: type[Tagged]) -> str:
    """The name under which a kind of move is stored."""
    return str(kind.__struct_config__.tag)


@cache
def _kinds(game: AnyGame) -> dict[str, type[Tagged]]:
    return {tag_of(kind): kind for kind in get_args(game.move_type) or (game.move_type,)}


def token(move: Tagged) -> str:
    """The move's tag, then its fields in order: `khan[3]`."""
    return opening(type(move), msgspec.structs.astuple(move))


def opening(kind: type[Tagged], fields: Sequence[object]) -> str:
    """A token with only the first fields, which a form or a list completes."""
    return tag_of(kind) + (msgspec.json.encode(fields).decode() if fields else "")


def _split_token(game: AnyGame, text: str) -> tuple[type[Tagged], list[object]]:
    tag, bracket, rest = text.partition("[")
    try:
        return _kinds(game)[tag], msgspec.json.decode(bracket + rest) if bracket else []
    except (KeyError, msgspec.DecodeError) as error:
        raise IllegalMove(f"{game.title} has no such move.") from error


def _move(kind: type[Tagged], given: Sequence[object], named: Mapping[str, object]) -> Tagged:
    fields = {**named, **dict(zip(kind.__struct_fields__, given, strict=False))}
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise IllegalMove(f"That isn't a complete move: {error}.") from error


def parse(game: AnyGame, text: str, *more: object) -> Tagged:
    """The move that a token stands for, with any further fields, such as a list's values."""
    kind, given = _split_token(game, text)
    return _move(kind, [*given, *more], {})


def read_form(game: AnyGame, state: Any, seat: int, text: str, typed: Mapping[str, str]) -> Tagged:
    """The move that a token opens, completed by what was typed for its other fields."""
    kind, given = _split_token(game, text)
    if kind is tracked.Fix:
        return tracked.find(game.tracked(state), str(given[0])).read(typed.get("value", ""))
    view, values = game.view(state, seat), dict[str, object]()
    for field in msgspec.structs.fields(kind):
        if field.name in typed:
            value = game.read_field(view, kind, field.name, typed[field.name])
            if isinstance(value, str) and field.type in (int, int | None):
                value = whole_number(field.name.replace("_", " ").capitalize(), value)
            values[field.name] = value
    return _move(kind, given, values)
