"""The real bot against a simulated Discord, served as a chat page on this machine."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord

from bot.client import create_bot
from bot.preview.clock import Clock
from bot.preview.server import Server

PEOPLE = ("Player 1", "Player 2", "Player 3")


@asynccontextmanager
async def previewing(database: Path, port: int | None = None) -> AsyncIterator[simcord.Preview]:
    """Serve the page for as long as the block runs."""
    bot = create_bot(database)
    env = simcord.Env(bot, check_errors=False, settle_timeout=60)
    # Made before the bot starts, so that their ids are the same in every run and games are found.
    guild = env.create_guild("Caravanserai")
    # The page shows one channel and can't open a thread, so games have to stay out of them.
    no_threads = discord.PermissionOverwrite(
        create_public_threads=False, create_private_threads=False
    )
    channel = guild.create_text_channel(
        "table", topic="Type / for the commands", overwrites={guild.default_role: no_threads}
    )
    powers = discord.Permissions(manage_channels=True, manage_guild=True)
    hosts = guild.create_role("Host", permissions=powers)
    people = [
        guild.add_member(env.create_user(name), roles=[hosts] if name == PEOPLE[0] else [])
        for name in PEOPLE
    ]
    env.backend.bot_user.name = "Caravanserai"
    clock = Clock(env, database.with_name(f"{database.name}.skipped"))
    env.backend.advance_clock(clock.behind)
    await env.start()
    try:
        await people[0].slash(channel, "help")
        if await bot.matches.of_person(people[0].id, 1):
            await people[0].slash(channel, "game status")
        page = env.preview(channel, viewers=people, layout="channel", port=port)
        page._server = Server(page, port or 0, clock)
        async with page:
            ticking = asyncio.create_task(clock.run(page))
            try:
                yield page
            finally:
                ticking.cancel()
                await asyncio.wait([ticking])
    finally:
        await env.shutdown()
        bot.release()
