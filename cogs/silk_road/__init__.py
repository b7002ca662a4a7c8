"""`/silkroad`: the whole game, refereed by post."""

from bot.client import Caravanserai
from cogs.silk_road.commands import SilkRoad
from cogs.silk_road.lobby import SilkRoadLobby
from cogs.silk_road.review import SilkRoadReview


async def setup(bot: Caravanserai) -> None:
    for cog in (SilkRoad, SilkRoadLobby, SilkRoadReview):
        await bot.add_cog(cog(bot))
