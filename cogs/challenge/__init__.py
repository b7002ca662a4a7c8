"""`/challenge`: a channel's members each play the same solo game, and compare."""

from bot.client import Caravanserai
from cogs.challenge.boards import ChallengeBoards
from cogs.challenge.commands import ChallengeCommands
from cogs.challenge.herald import Herald
from cogs.challenge.hosting import ChallengeHosting
from cogs.challenge.playing import ChallengePlaying


async def setup(bot: Caravanserai) -> None:
    for cog in (ChallengeCommands, ChallengeBoards, ChallengeHosting, ChallengePlaying, Herald):
        await bot.add_cog(cog(bot))
