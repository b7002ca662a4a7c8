"""`/game`: what works for any game."""

from bot.client import Caravanserai
from cogs.game.abandon import Abandon
from cogs.game.commands import GameCommands
from cogs.game.history import History
from cogs.game.listing import Listing
from cogs.game.undo import Undo


async def setup(bot: Caravanserai) -> None:
    for cog in (GameCommands, Undo, History, Listing, Abandon):
        await bot.add_cog(cog(bot))
