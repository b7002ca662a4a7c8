"""`/tianxia`: Li Mu, and the bot that joins two people."""

from bot.client import Caravanserai
from cogs.tianxia.commands import Tianxia


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(Tianxia(bot))
