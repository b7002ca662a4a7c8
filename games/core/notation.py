"""Moves as short text for buttons, and as JSON for the log."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, get_args

import msgspec

from games.core.errors import IllegalMove
from games.core.game import AnyGame, Tagged
from games.core.timeline import LogEntry, Played


def tag_of(kind: type[Tagged]) -> str:
    return str(kind.__struct_config__.tag)


@cache
def _kinds(game: AnyGame) -> dict[str, type[Tagged]]:
    return {tag_of(kind): kind for kind in get_args(game.move_type) or (game.move_type,)}


def token(move: Tagged) -> str:
    """The move's tag, then its fields in order: `khan[3]`."""
    return opening(type(move), msgspec.structs.astuple(move))


def opening(kind: type[Tagged], fields: Sequence[Any]) -> str:
    """A token with only the first fields, which a form completes."""
    return tag_of(kind) + (msgspec.json.encode(fields).decode() if fields else "")


def move_of(
    game: AnyGame, tag: str, given: Sequence[Any], typed: Mapping[str, str] | None = None
) -> Any:
    """Numbers may come as text, as they do from a form or a list."""
    if tag not in _kinds(game):
        raise IllegalMove(f"{game.title} has no such move.")
    kind = _kinds(game)[tag]
    fields = {**(typed or {}), **dict(zip(kind.__struct_fields__, given, strict=False))}
    for field in msgspec.structs.fields(kind) if typed else ():
        if field.type in (int, int | None) and isinstance(text := fields.get(field.name), str):
            fields[field.name] = text.removeprefix("+").replace("−", "-")
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        name = str(error).rpartition("`$.")[2].rstrip("`")
        if name in fields and "`int" in str(error):
            what = name.replace("_", " ")
            raise IllegalMove(f"Give a whole number for {what}, not “{fields[name]}”.") from error
        raise IllegalMove(f"That isn't a complete move: {error}.") from error


def parse(game: AnyGame, text: str, typed: Mapping[str, str] | None = None) -> Any:
    tag, bracket, rest = text.partition("[")
    try:
        return move_of(game, tag, msgspec.json.decode(bracket + rest) if bracket else (), typed)
    except msgspec.DecodeError as error:
        raise IllegalMove(f"{game.title} has no such move.") from error


def typed_entry(game: AnyGame, entry: LogEntry) -> LogEntry:
    """A log entry is read before its game is known, so its move starts as plain data."""
    if isinstance(entry, Played):
        return Played(entry.seat, msgspec.convert(entry.move, game.move_type))
    return entry
