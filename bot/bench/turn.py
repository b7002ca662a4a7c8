"""A whole automa turn, against the least that any bot with durable state and a picture must do."""

from io import BytesIO
from pathlib import Path
from statistics import median

import discord
from PIL.Image import Image, new

from bot import catalogue
from bot.bench.players import Player, logged_in
from bot.bench.scripts import GAME, played, require_announced, scripted
from bot.client import Caravanserai, Interaction
from bot.sent import Sent
from bot.store import floor
from games.core.errors import Refusal
from games.core.game import Value
from games.core.timeline import Step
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
    return catalogue.presenter(GAME).is_news(_sight(step))


def _pictures(step: Step) -> list[Scene]:
    blocks = catalogue.presenter(GAME).screen(_sight(step)).blocks
    return [each for each in blocks if isinstance(each, Scene)]


async def _add_floor(bot: Caravanserai, ready: list[Image]) -> None:
    await bot.db.write(floor.create)

    earlier: list[Sent] = []

    @bot.tree.command(name="floor")
    async def least(interaction: Interaction) -> None:
        await bot.db.write(floor.insert)
        files = [discord.File(BytesIO(encode(each)), f"{n}.png") for n, each in enumerate(ready)]
        sent = await interaction.response.send_message(files=files)
        if earlier:  # a turn also takes the controls from the message before it
            await earlier.pop().edit(content="Done.")
        earlier.append(Sent(interaction.followup, sent.message_id or 0))


def _compare(pairs: list[tuple[float, float]]) -> Comparison:
    turn, least = (median(side) for side in zip(*pairs, strict=True))
    return Comparison(
        round(turn / least, 2), round(turn * 1000, 2), round(least * 1000, 2), len(pairs)
    )


async def bench_turn(folder: Path, address: str, games: int) -> TurnReport:
    ready = [new("P", (1, 1))]
    single: list[tuple[float, float]] = []
    several: list[tuple[float, float]] = []
    async with logged_in(folder / "turn.db", address) as bot:
        await _add_floor(bot, ready)
        player, other = Player(bot), Player(bot)
        await other.command("floor")
        for seed in range(2 * games):  # the first half warms the caches
            async for step, turn in played(player, scripted(seed)):
                if seed < games or not is_automa_turn(step):
                    continue
                # Only now, so that drawing for the floor can't warm a cache for the turn.
                ready[:] = map(compose, _pictures(step))
                if not ready:
                    continue
                least = await other.command("floor")
                require_announced(least)
                if len(least.responses) > len(turn.responses):
                    raise Refusal("The floor made more requests than the turn, so it is no floor.")
                (single if len(ready) == 1 else several).append((turn.done, least.done))
    one = _compare(single)
    return TurnReport(one.ratio, one.turn_ms, one.floor_ms, one.turns, _compare(several))
