"""`/challenge`: a channel's members each play the same solo game, and compare."""

from bot.client import Caravanserai
from cogs.challenge.boards import ChallengeBoards
from cogs.challenge.commands import ChallengeCommands
from cogs.challenge.hosting import ChallengeHosting
from cogs.challenge.playing import ChallengePlaying
from cogs.challenge.posts import ChallengePosts


async def setup(bot: Caravanserai) -> None:
    cogs = (ChallengeCommands, ChallengeBoards, ChallengeHosting, ChallengePlaying, ChallengePosts)
    for cog in cogs:
        await bot.add_cog(cog(bot))
