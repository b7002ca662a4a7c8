"""`/pack`: the player's own cards."""

from bot.client import Caravanserai
from cogs.pack.action_cards import ActionCards
from cogs.pack.commands import PackCommands
from cogs.pack.editing import Editing
from cogs.pack.importing import Importing


async def setup(bot: Caravanserai) -> None:
    for cog in (PackCommands, Importing, Editing, ActionCards):
        await bot.add_cog(cog(bot))
