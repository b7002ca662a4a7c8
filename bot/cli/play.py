"""`caravan run` and `caravan preview`."""

import asyncio
import os
import sys
import webbrowser
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from typing import Annotated

import typer

from bot import settings
from games.core.errors import Refusal


def run() -> None:
    """Connect to Discord, with the token in DISCORD_TOKEN."""
    token, level, limits = settings.token(), settings.log_level(), settings.limits()
    backups, monitor = settings.backups(), settings.monitor()

    from bot.client import create_bot
    from bot.hosting.event_loop import run_bot
    from bot.hosting.logs import start_logging
    from bot.serve import serve

    start_logging(level, token)
    os.umask(0o077)  # the database holds every hand and seed
    bot = create_bot(settings.database(), shard_count=None, limits=limits)
    with suppress(KeyboardInterrupt):
        run_bot(serve(bot, token, backups, monitor))


def preview(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: a free one.")] = None,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the browser.")] = True,
) -> None:
    """Play with the real bot in a local chat page, with no token. Games are kept."""
    if find_spec("simcord") is None:
        needs = metadata.requires("caravanserai") or ()
        pinned = next(each for each in needs if each.startswith("simcord")).partition(";")[0]
        raise Refusal(
            f'The preview needs its extra. Run: {sys.executable} -m pip install "{pinned}"'
        )

    from simcord import SetupError

    from bot.hosting.logs import start_logging
    from bot.hosting.stopping import Stop
    from bot.preview import previewing

    async def show() -> None:
        stop, database = Stop(), settings.data_folder() / "preview.db"
        async with previewing(database, port or None) as page:
            print(f"The preview is at {page.url}", flush=True)
            print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await stop.or_end_of(page.wait_closed())

    start_logging("WARNING")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(show())
    except SetupError as error:
        raise Refusal(f"The preview couldn't start: {error}") from error
