"""`caravan run` and `caravan preview`."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot import settings
from games.core.errors import Refusal


def run() -> None:
    """Connect to Discord, with the token in DISCORD_TOKEN."""
    token = settings.token()

    import discord

    from bot.client import create_bot
    from bot.serve import serve

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging()
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(create_bot(settings.database(), shard_count=None), token))


def preview(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: a free one.")] = None,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the browser.")] = True,
) -> None:
    """Play with the real bot in a local chat page, with no token. Games are kept."""
    if find_spec("simcord") is None:
        raise Refusal("The preview needs its extra. In the checkout: pip install '.[preview]'")

    import discord
    from simcord import SetupError

    from bot.preview import previewing

    async def show() -> None:
        database = settings.data_folder() / "preview.db"
        async with previewing(database, port or None) as page:
            print(f"The preview is at {page.url}", flush=True)
            print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(show())
    except SetupError as error:
        raise Refusal(f"The preview couldn't start: {error}") from error
