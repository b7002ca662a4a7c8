"""A whole automa turn, against the least that any bot with durable state and a picture must do."""

import re
from collections.abc import Callable, Coroutine
from io import BytesIO
from pathlib import Path
from statistics import median

import discord
from msgspec import json
from PIL.Image import Image

from bot import catalogue
from bot.bench.players import Player, Timed, logged_in
from bot.bench.scripts import GAME, played, require_announced, scripted
from bot.client import Caravanserai, Interaction
from bot.sent import Sent
from bot.store import floor as floor_table
from bot.view import Component, View
from games.core.errors import Refusal
from games.core.game import Value
from games.core.timeline import Step, seen_by
from rendering.core.presenter import Sight
from rendering.core.scene import Scene, compose, encode


class Comparison(Value, frozen=True):
    ratio: float
    turn_ms: float
    floor_ms: float
    turns: int


class TurnReport(Comparison, frozen=True):
    """Messages with one picture, as the floor has. More pictures bring the ratio nearer to 1."""

    with_more_pictures: Comparison


def _sight(step: Step) -> Sight[object, object]:
    return Sight.of(catalogue.game(GAME), step.state, step.events, ["Player"], [None], None)


def is_automa_turn(step: Step) -> bool:
    """Whether the step gets a new message."""
    return catalogue.presenter(GAME).is_news(seen_by(catalogue.game(GAME), step.events, None))


def _pictures(step: Step) -> list[Scene]:
    blocks = catalogue.presenter(GAME).screen(_sight(step)).blocks
    return [each for each in blocks if isinstance(each, Scene)]


class _Floor:
    """A command that repeats a turn's requests, with everything ready but the PNG encoding."""

    def __init__(self, bot: Caravanserai) -> None:
        self._player, self._earlier = Player(bot), list[Sent]()
        self._pictures: dict[str, Image] = {}
        self._new = self._retired = list[Component]()
        bot.tree.command(name="floor")(self._command())

    def _command(self) -> Callable[[Interaction], Coroutine[None, None, None]]:
        async def floor(interaction: Interaction) -> None:
            await interaction.client.db.write(floor_table.insert)
            files = [discord.File(BytesIO(encode(p)), name) for name, p in self._pictures.items()]
            sent = await interaction.response.send_message(view=View(self._new), files=files)
            if self._earlier:
                await self._earlier.pop().edit(view=View(self._retired))
            self._earlier.append(Sent(interaction.followup, sent.message_id or 0))

        return floor

    async def beside(self, turn: Timed, scenes: list[Scene]) -> Timed:
        """Call it after the turn, so that drawing for the floor can't warm a cache for it."""
        new, retired = turn.public_messages()
        names = [each["filename"] for each in new["attachments"]]
        self._pictures = dict(zip(names, map(compose, scenes), strict=True))
        uploads = re.sub(rb'https://cdn[^"]*/', b"attachment://", json.encode(new["components"]))
        self._new, self._retired = json.decode(uploads), retired["components"]
        least = await self._player.command("floor")
        require_announced(least)
        return least


def _compare(pairs: list[tuple[float, float]]) -> Comparison:
    turn, least = (median(side) for side in zip(*pairs, strict=True))
    return Comparison(
        round(turn / least, 2), round(turn * 1000, 2), round(least * 1000, 2), len(pairs)
    )


async def bench_turn(folder: Path, address: str, games: int) -> TurnReport:
    single: list[tuple[float, float]] = []
    several: list[tuple[float, float]] = []
    async with logged_in(folder / "turn.db", address) as bot:
        await bot.db.write(floor_table.create)
        player, floor = Player(bot), _Floor(bot)
        for seed in range(2 * games):  # the first half warms the caches
            async for step, turn in played(player, scripted(seed)):
                if not is_automa_turn(step) or not (scenes := _pictures(step)):
                    continue
                least = await floor.beside(turn, scenes)
                if seed < games:
                    continue
                if len(least.responses) != len(turn.responses):
                    raise Refusal("The floor and the turn made different requests.")
                (single if len(scenes) == 1 else several).append((turn.done, least.done))
    one = _compare(single)
    return TurnReport(one.ratio, one.turn_ms, one.floor_ms, one.turns, _compare(several))
