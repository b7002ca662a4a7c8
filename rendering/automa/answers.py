"""Where the game stands, for `/rules`."""

from collections.abc import Iterator, Sequence

from games.automa.view import AutomaView
from rendering.core.facts import Fact


def facts(view: AutomaView, names: Sequence[str]) -> Iterator[Fact]:
    """What isn't among the values that a player can correct."""
    if view.round and view.rounds:
        yield Fact("which round it is", f"It is round {view.round} of {view.rounds}.")
