"""Running against the real Discord."""

import aiohttp
import discord

from bot.client import Caravanserai
from bot.settings import TOKEN_STEPS
from games.core.errors import Refusal


async def serve(bot: Caravanserai, token: str) -> None:
    try:
        async with bot:
            await bot.start(token)
    except discord.LoginFailure as error:
        raise Refusal(f"Discord rejected DISCORD_TOKEN. {TOKEN_STEPS}") from error
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise Refusal(f"Couldn't reach Discord: {error}. Check this machine's network.") from error
