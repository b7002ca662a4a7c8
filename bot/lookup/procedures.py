"""The procedures of opponents that are defined in packs, so that none needs an entry written."""

from collections.abc import Callable
from functools import cache

import msgspec

from bot import catalogue
from rendering.core.facts import Procedure


def describer(game_id: str) -> Callable[[object], Procedure] | None:
    """The game's `procedure(pack)`, if it has one."""
    module = catalogue.module("rendering", game_id, "procedures")
    return module.procedure if module else None


@cache
def procedures() -> dict[str, Procedure]:
    """Of every built-in pack but the made-up examples, by topic: the game's id and the pack's."""
    return {
        f"{game_id}/{name}": describe(catalogue.builtin_pack(game_id, name))
        for game_id in catalogue.games()
        if (describe := describer(game_id))
        for name in catalogue.pack_files(game_id)
        if name != catalogue.EXAMPLE
    }


def topic_of(game_id: str, stored_pack: bytes) -> str | None:
    """The topic of the procedure that a match's pack has, if it is a built-in one's."""
    describe = describer(game_id)
    if describe is None:
        return None
    played = describe(msgspec.json.decode(stored_pack, type=catalogue.game(game_id).pack_type))
    return next((topic for topic, each in procedures().items() if each.title == played.title), None)
