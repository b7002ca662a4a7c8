"""The Discord client, which holds the services and loads the cogs."""

import asyncio
import pkgutil
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from types import ModuleType

import discord
from discord import app_commands
from discord.ext import commands

from bot.hosting.lock import claim
from bot.hosting.requests import Requests
from bot.hosting.sync import sync_commands
from bot.lobby import Lobbies
from bot.matches.service import Matches
from bot.sent import RecentMessages
from bot.settings import Limits
from bot.store.database import Database


def cog_modules() -> list[ModuleType]:
    """Every module under `cogs`. `cogs.games` is last, since it fills in for games without one."""
    found = pkgutil.walk_packages([str(Path(__file__).parents[1] / "cogs")], "cogs.")
    return [
        import_module(each.name) for each in sorted(found, key=lambda m: m.name == "cogs.games")
    ]


class Caravanserai(commands.AutoShardedBot):
    def __init__(self, database: Path, shard_count: int | None, limits: Limits) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            shard_count=shard_count,
        )
        self.db = Database(database)
        self.limits, self.requests = limits, Requests(limits, self.now)
        self.matches = Matches(self.db, self.now, limits.open_games)
        self.recent = RecentMessages(self.now)
        self.lobbies = Lobbies(self.db)
        # By server. Every answer asks, so it is kept in memory.
        self.play_channels: dict[int, frozenset[int]] = {}
        self._claim = ExitStack()
        self._life: asyncio.Task[object] | None = None

    def now(self) -> float:
        """The one clock, in Unix seconds. The simulator moves discord.py's, so read that."""
        return discord.utils.utcnow().timestamp()

    def open(self) -> None:
        self._claim.enter_context(claim(self.db.path))
        self.db.open()

    async def setup_hook(self) -> None:
        self.open()
        # A simulator ends a bot by cancelling its tasks, and never closes it.
        self._life = asyncio.create_task(self.wait_for("never"))
        self._life.add_done_callback(lambda _: self._claim.close())
        for module in cog_modules():
            for member in vars(module).values():
                if isinstance(member, app_commands.Group):
                    self.tree.add_command(member)
                elif isinstance(member, commands.CogMeta) and member.__module__ == module.__name__:
                    await self.add_cog(member(self))
        await sync_commands(self)

    async def close(self) -> None:
        await super().close()
        if self._life:
            self._life.cancel()
        self.release()

    def release(self) -> None:
        """Stop the workers and close the database, for another process to have."""
        self.matches.computers.close()
        self.db.close()
        self._claim.close()


Interaction = discord.Interaction[Caravanserai]


def create_bot(
    database: Path, *, shard_count: int | None = 1, limits: Limits | None = None
) -> Caravanserai:
    """The configured, unstarted bot. With no shard count, Discord chooses one."""
    return Caravanserai(Path(database), shard_count, limits or Limits())
