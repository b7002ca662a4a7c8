"""Finds the `goals.py` that a game keeps beside its rules."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import cast

from bot import catalogue
from bot.store.challenges import OTHER_GAME
from games.core.goals import AnyGoals, Goals


@cache
def goals_of(game_id: str) -> AnyGoals:
    """What a game declares, or the defaults."""
    if game_id == OTHER_GAME:
        return Goals()
    module = f"games.{catalogue.package(game_id)}.goals"
    return cast(AnyGoals, import_module(module).GOALS) if find_spec(module) else Goals()
