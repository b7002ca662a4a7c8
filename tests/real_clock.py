"""The real bot and people at the stand-in for Discord, for what a virtual clock can't show.

Import the `live` fixture. A test that expects Discord to refuse something calls `live.codes()`.
"""

import asyncio
import json
import logging
import sqlite3
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from bot.bench.players import Player, logged_in
from bot.stand_in.payloads import Channel, walk
from bot.stand_in.server import StandIn
from tests.chat import Message, value_of
from tests.limits import Request, check_limits, check_request


@asynccontextmanager
async def checked_stand_in():
    requests = []
    async with StandIn().serving() as discord:
        discord.on_request = lambda method, path, body, files: requests.append(
            Request(method, path, json.dumps(body), files)
        )
        discord.requests = requests
        yield discord
    for number, request in enumerate(requests):
        # The schema is slow to check, and other tests check whole games against it.
        (check_request if number < 30 else check_limits)(request)


def shown(payload):
    """As `tests.chat` shows a message. `raw.payload` is Discord's JSON."""
    raw = SimpleNamespace(
        payload=payload,
        id=int(payload["id"]),
        content=payload["content"],
        flags=SimpleNamespace(ephemeral=bool(payload["viewer"])),
        attachments=[SimpleNamespace(**each) for each in payload["attachments"]],
    )
    return Message(raw, payload["components"])


class Person(Player):
    """Each action returns the newest message that the person can then see."""

    def __init__(self, live, name, channel):
        super().__init__(live.bot, name, channel)
        self.discord, self.timed, self._source = live.discord, None, None

    @property
    def messages(self):
        return list(map(shown, self.discord.seen_by(self.id, self.channel.id)))

    @property
    def last(self):
        return next(reversed(self.messages), None)

    async def slash(self, name, /, **options):
        self.timed, self._source = await self.command(name, **options), None
        return self.last

    async def _use(self, message, kind, data):
        self._source = message
        self.timed = await self.interact(kind, data, message and message.raw.payload)
        return self.last

    async def press(self, label, on=None):
        on = on or self.last
        buttons = [part for part in on.parts if part["type"] == 2 and part["label"] == label]
        assert buttons, f"no button {label}: {on}"
        return await self._use(on, 3, {"component_type": 2, "custom_id": buttons[0]["custom_id"]})

    async def choose(self, *labels, on=None):
        """Pick options by the start of their labels, from the first list that has them all."""
        on = on or self.last
        picks = ((menu, [value_of(menu, label) for label in labels]) for menu in on.menus)
        menu, values = next(each for each in picks if all(each[1]))
        before = self.discord.messages[on.id]
        data = {"component_type": 3, "custom_id": menu["custom_id"], "values": values}
        await self._use(on, 3, data)
        # Until its message is edited, a client wouldn't send the same option again.
        assert self.discord.messages.get(on.id) is not before, f"{labels} stays selected"
        return self.last

    @property
    def _form(self):
        theirs = (each for each in self.discord.answers.values() if each.token.user_id == self.id)
        return max((each for each in theirs if each.form), key=lambda each: each.token).form

    @property
    def form(self):
        """The fields of the form that the bot last opened for this person, by name."""
        return {box["custom_id"]: box for box in walk(self._form["components"]) if box["type"] == 4}

    async def fill(self, **values):
        """Send that form."""
        typed = {name: box.get("value") or "" for name, box in self.form.items()} | values
        rows = [
            {"type": 1, "components": [{"type": 4, "custom_id": name, "value": str(value)}]}
            for name, value in typed.items()
        ]
        return await self._use(
            self._source, 5, {"custom_id": self._form["custom_id"], "components": rows}
        )


class Live:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.channel = discord.add(Channel())

    def person(self, name, **channel):
        """In the shared channel, or in a new one with these fields of `Channel`."""
        return Person(self, name, self.discord.add(Channel(**channel)) if channel else self.channel)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.bot.db.path)) as db, db:
            return db.execute(query, values).fetchall()

    def expire_tokens(self):
        """As after 15 minutes, for Discord and for the bot."""
        self.discord.answers.clear()
        for kept in vars(self.bot.recent).values():
            kept.expire(self.bot.now() + self.discord.token_life)

    def codes(self):
        """Discord's codes for what it has refused so far, which are then forgotten."""
        codes = [code for _, _, code in self.discord.refusals]
        self.discord.refusals.clear()
        return codes


@pytest.fixture
async def live(tmp_path, caplog):
    async with (
        checked_stand_in() as discord,
        logged_in(tmp_path / "caravanserai.db", discord.address) as bot,
    ):
        bot._connection.guild_ready_timeout = 0.01
        connection = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 30)
        yield Live(discord, bot)
        connection.cancel()
    assert not discord.refusals, discord.refusals
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, [logging.Formatter().format(record) for record in errors]
