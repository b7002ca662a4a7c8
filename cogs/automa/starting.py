"""Starting a game, from the command or from a pack's button."""

from bot.client import Interaction
from cogs.core import announcing, flow
from cogs.pack import choosing
from games.automa.game import GAME
from games.automa.state import AutomaOptions


async def begin(interaction: Interaction, name: str, level: str | None, seed: int | None) -> None:
    """Start the caller's game against an automa, by its name."""
    pack = await choosing.chosen_pack(interaction, GAME.id, name)
    place, seats = announcing.place_of(interaction), [flow.seat_for(interaction.user)]
    matches, options = interaction.client.matches, AutomaOptions(level)
    match = await matches.start(GAME.id, options, place, seats, pack=pack, seed=seed)
    await flow.begin(interaction, match)
