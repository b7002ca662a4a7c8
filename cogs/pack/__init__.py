"""`/pack`: the player's own cards."""

from bot.client import Caravanserai
from cogs.pack.choices import Choices
from cogs.pack.commands import PackCommands
from cogs.pack.editing import Editing
from cogs.pack.importing import Importing


async def setup(bot: Caravanserai) -> None:
    """Add the cogs that make up /pack."""
    for cog in (PackCommands, Importing, Editing, Choices):
        await bot.add_cog(cog(bot))
