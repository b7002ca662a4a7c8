"""`caravan` as a real process, against the stand-in for Discord."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

from discord import Permissions

from bot.stand_in import payloads
from bot.stand_in.payloads import TOKEN
from tests.real_clock import shown

ANN = payloads.user(77, "Ann")
LAUNCH = """
import contextlib, sys
from bot.stand_in.server import redirected
{1}
from bot.cli import main
# The preview has a simulator of its own.
with contextlib.nullcontext() if sys.argv[1] == "preview" else redirected("{0}"):
    main()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def environment(folder, **settings):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CARAVAN_", "DISCORD_"))}
    ours = {"PYTHONPATH": str(Path(__file__).parents[2]), "CARAVAN_DATA": str(folder)}
    return kept | ours | {"DISCORD_TOKEN": TOKEN} | settings


class Running:
    def __init__(self, process):
        self.process, self.log = process, ""

    async def says(self, words):
        async with asyncio.timeout(60):
            while words not in self.log:
                line = await self.process.stdout.readline()
                assert line, self.log
                self.log += line.decode()

    async def ended(self):
        """The pipe closes only when the workers, which share it, have gone too."""
        async with asyncio.timeout(60):
            self.log += (await self.process.stdout.read()).decode()
            return await self.process.wait()


class Host:
    """Starts processes, and uses the one that is connected as Ann, in her DM."""

    def __init__(self, discord, folder):
        self.discord, self.folder, self.started = discord, folder, []
        self._channel, self._read = discord.dm(77), []

    async def stop(self):
        for running in self.started:
            with suppress(ProcessLookupError):
                os.killpg(running.process.pid, signal.SIGKILL)
            await running.ended()

    async def caravan(self, *arguments, before="", **settings):
        process = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-c",
                LAUNCH.format(self.discord.address, before),
                *map(str, arguments),
            ),
            cwd=self.folder,
            env=environment(self.folder, **settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self.started.append(Running(process))
        return self.started[-1]

    async def connected(self, **options):
        running = await self.caravan("run", **options)
        await running.says("has connected to Gateway")
        return running

    async def _interact(self, kind, data, message=None):
        payload = payloads.interaction(kind, data, ANN, self._channel, Permissions.all(), message)
        await self.discord.dispatch("INTERACTION_CREATE", payload)

    async def slash(self, name, **options):
        await self._interact(2, payloads.command(name, **options))

    async def press(self, message, label):
        button = next(part for part in message.parts if part.get("label") == label)
        data = {"custom_id": button["custom_id"], "component_type": 2}
        await self._interact(3, data, message.raw.payload)

    async def message(self, words=""):
        """Wait for a message, new or edited, that has components and these words."""
        async with asyncio.timeout(60):
            while True:
                for payload in self.discord.seen_by(77, self._channel.id):
                    if (
                        payload["components"]
                        and payload not in self._read
                        and words in shown(payload)
                    ):
                        self._read.append(payload)
                        return shown(payload)
                await asyncio.sleep(0.01)
