"""Running against the real Discord."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

import aiohttp
import discord

from bot.client import Caravanserai
from bot.hosting import invite
from bot.hosting.backup import keep_backing_up
from bot.hosting.logs import described
from bot.hosting.monitor import monitored
from bot.hosting.stopping import Stop
from bot.matches.computers import rehearse
from bot.settings import TOKEN_STEPS, Backups
from bot.workers import in_background
from games.core.errors import Refusal

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to sign in or connect into a refusal that names its cause and its cure."""
    rejected = f"Discord rejected DISCORD_TOKEN. {TOKEN_STEPS}"
    try:
        yield
    except discord.LoginFailure as error:
        raise Refusal(rejected) from error
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise Refusal(rejected if error.code == AUTHENTICATION_FAILED else closed) from error
    except discord.app_commands.CommandSyncFailure as error:
        raise Refusal(f"Discord refused the commands. {error}") from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise Refusal(
            "This Python couldn't verify Discord's certificate. With python.org's build for macOS, "
            "run “Install Certificates.command” in Python's folder under Applications. Elsewhere, "
            "install the system's ca-certificates and check the clock. Behind a proxy that "
            "inspects traffic, set SSL_CERT_FILE to its certificate."
        ) from error
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        raise Refusal(
            f"Couldn't reach Discord ({described(error)}). Check this machine's network."
        ) from error


async def _connect(bot: Caravanserai, token: str) -> None:
    with explained():
        await bot.login(token)
        assert bot.application_id is not None
        log.info("Signed in as %s. Invite: %s", bot.user, invite.server_link(bot.application_id))
        # So that no player waits while the hard trader is compiled.
        with in_background(rehearse):
            await bot.connect()


async def serve(
    bot: Caravanserai, token: str, backups: Backups, monitor: tuple[str, int] | None
) -> None:
    """Run until a signal, or until Discord closes the connection for good."""
    stop = Stop()
    async with bot, AsyncExitStack() as running:
        bot.open()  # a database that is taken or damaged is refused before Discord is troubled
        log.info("Games are kept in %s", bot.db.path)
        if monitor:
            await running.enter_async_context(monitored(bot, *monitor, backups.folder))
        running.callback(asyncio.create_task(keep_backing_up(bot.db.path, backups)).cancel)
        connection = asyncio.create_task(_connect(bot, token))
        running.callback(connection.cancel)
        await stop.or_end_of(connection)
        await stop.drain(bot)
    log.info("Stopped")
