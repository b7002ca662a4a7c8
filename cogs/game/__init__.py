"""`/game`: what works for any game."""

from bot.client import Caravanserai
from cogs.game.abandon import Abandon
from cogs.game.commands import GameCommands
from cogs.game.consent import Consent
from cogs.game.history import History
from cogs.game.listing import Listing
from cogs.game.pause import Pause
from cogs.game.relocate import Relocate
from cogs.game.replace import Replace
from cogs.game.undo import Undo


async def setup(bot: Caravanserai) -> None:
    for cog in (GameCommands, Undo, History, Listing, Abandon, Consent, Pause, Relocate, Replace):
        await bot.add_cog(cog(bot))
