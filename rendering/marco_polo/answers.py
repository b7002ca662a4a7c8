"""What the spaces cost the player now, for `/rules`."""

from collections.abc import Iterator, Sequence

from games.marco_polo.board import spoken
from games.marco_polo.characters import BERKE
from games.marco_polo.dice import DICE_NEEDED
from games.marco_polo.state import KHAN_SPACES, Space
from games.marco_polo.view import View
from rendering.core.facts import Fact
from rendering.core.words import counted
from rendering.marco_polo import terms


def _cost(view: View, space: Space) -> str:
    if space == "khan":
        if len(view.khan) >= KHAN_SPACES:
            return "The Khan is full for this round."
        last = view.khan[-1] or "as much as the last one there,"
        return f"The Khan costs no coins, and your die must show {last} or more."
    dice = counted(DICE_NEEDED[space], "die", "dice")
    takes = f"The {terms.action_name(space)} space takes {dice}."
    if space == "travel":
        takes += " Its steps and links are paid for on top."
    if view.options.character == BERKE:
        return f"{takes} As Berke Khan, you pay nothing to place there."
    if space in view.visited + view.black_visits:
        return f"{takes} The automa is there, so placing costs your lowest die in coins."
    # The game doesn't record where the player's dice went.
    return f"{takes} The automa isn't there, so placing is free unless your own dice are."


def facts(view: View, names: Sequence[str]) -> Iterator[Fact]:
    """The price of each space, and where the automa stands."""
    for space in DICE_NEEDED:
        yield Fact(
            f"{space} space: cost me, I pay, free, occupied, blocked, die I need",
            _cost(view, space),
        )
    place = spoken(view.route.path[view.position])
    yield Fact("where the automa is, its figure", f"The automa's figure is at {place}.")
