"""A simulated server whose ids are the same in every process, and presses as plain data."""

from contextlib import asynccontextmanager
from itertools import chain
from typing import NamedTuple
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers

from bot.client import create_bot
from tests.chat import Chat, Person, note_rewrites
from tests.limits import walk

GUILD, ANN, BOB = 100, 201, 202
CHANNELS = range(301, 321)
CONTROL, FORM, PRIVATE, LAYOUT = 3, 5, 1 << 6, 1 << 15


class Press(NamedTuple):
    """All that is needed to use a control, even after its message is gone from the simulator."""

    user: int
    channel: int
    rows: list  # of the message that it is on
    private: bool
    data: dict

    @property
    def target(self):
        """The id that the router acts on."""
        target = self.data["custom_id"]
        return (self.data["values"][0] if target.startswith("menu:") else target).rstrip("~")


def rows_of(components):
    return [part for part in walk(components) if part["type"] == 1]


def uses(rows):
    """The data of each way to use a message's controls. A list gives as few values as it may."""
    for part in walk(rows):
        data = {"custom_id": part.get("custom_id"), "component_type": part["type"]}
        if part["type"] == 2 and data["custom_id"]:
            yield data
        values = [option["value"] for option in part.get("options", ())]
        fewest = max(1, part.get("min_values", 1))
        for first in range(len(values) - fewest + 1):
            yield data | {"values": values[first : first + fewest]}


def _put_back(backend, channel, rows, private=False):
    flags = LAYOUT | PRIVATE * private
    bot = backend.bot_user.id
    return backend.create_message(channel, bot, components=rows, flags=flags, broadcast=False)


def _holding(backend, press):
    """The message that has those controls, since the bot may edit it."""
    for message in reversed(backend.messages.get(press.channel, {}).values()):
        if message.is_ephemeral == press.private and rows_of(message.components) == press.rows:
            return message
    return None


def emit(env, guild_id, press):
    """Hand the bot an interaction without waiting for it. Returns Discord's record of that."""
    backend = env.backend
    source = _holding(backend, press) or _put_back(
        backend, press.channel, press.rows, press.private
    )
    record, payload = interactions.base_payload(
        backend,
        type=FORM if "components" in press.data else CONTROL,
        channel_id=press.channel,
        guild_id=guild_id,
        user_id=press.user,
        data=press.data,
    )
    record.source_message_id = source.id
    payload["message"] = dict(serializers.message_payload(backend, source))
    backend.emit("INTERACTION_CREATE", payload)
    return record


class FixedServer(Chat):
    def __init__(self, env, database):
        self.env, self.database = env, database
        note_rewrites(env.backend)
        self.guild = env.create_guild(id=GUILD)
        # Without threads, each game stays in a channel that has a fixed id.
        denied = discord.PermissionOverwrite(
            create_public_threads=False, create_private_threads=False
        )
        closed = {self.guild.default_role: denied}
        self.channels = {
            number: self._numbered(
                number, self.guild.create_text_channel, f"table-{number}", overwrites=closed
            )
            for number in CHANNELS
        }
        self.channel = self.channels[CHANNELS[0]]
        hosts = [self.guild.create_role("Hosts", permissions=discord.Permissions.all())]
        self._actors = {
            number: self.guild.add_member(
                self._numbered(number, env.create_user, name), roles=hosts
            )
            for number, name in ((ANN, "Ann"), (BOB, "Bob"))
        }

    def _numbered(self, number, make, *arguments, **options):
        ids = chain([number], iter(self.env.backend.snowflake, None))
        with patch.object(self.env.backend, "snowflake", lambda: next(ids)):
            return make(*arguments, **options)

    def seated(self, user, channel):
        return Person(self, self._actors[user], self.channels[channel])

    def controls(self, channel):
        """Those of the channel's last public message."""
        return rows_of(self.seated(ANN, channel).last_public.components)

    async def press(self, press):
        record = emit(self.env, GUILD, press)
        await self.env.settle()
        assert record.responded, f"{press.target} was never answered"
        return record


@asynccontextmanager
async def fixed_server(database, now=None, boards=()):
    """The bot, started on a server that is already there, with these messages in it."""
    env = simcord.Env(create_bot(database), settle_timeout=300)
    server = FixedServer(env, database)
    if now:
        env.backend.advance_clock(now - env.now().timestamp())
    for channel, rows, message_id in boards:
        server._numbered(message_id, _put_back, env.backend, channel, rows)
    await env.start()
    try:
        await env.settle()
        yield server
    finally:
        await env.shutdown()
        env.bot.release()
    env.raise_errors()
