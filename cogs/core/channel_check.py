"""Sends each kind of message that the bot uses to a host's test channel, for `caravan doctor`."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial

import discord

from bot import catalogue
from bot.hosting.doctor import Finding
from cogs.core import layout
from cogs.core.components import without_controls
from cogs.core.ids import Address
from games.core.errors import Refusal
from games.core.playout import play_out
from games.core.timeline import seen_by
from rendering.core.presenter import Sight
from rendering.core.screen import Block, Button, Call, File, Pick, Row, Screen

_NO_GAME = Address(0, 0)  # so that the samples' controls do nothing
_NOTE = "This is a check by `caravan doctor`. The controls below do nothing."


def _kind(block: Block) -> str:
    optional = isinstance(block, Pick) and not block.fewest
    return type(block).__name__ + " that may be left empty" * optional


def _samples(game_id: str) -> Iterator[Screen]:
    """The screens of a scripted game that each hold a kind of block that none before it did."""
    game, presenter = catalogue.game(game_id), catalogue.presenter(game_id)
    timeline = play_out(game, game.options_type(), catalogue.sample_pack(game_id), 1)
    names = [f"Player {seat + 1}" for seat in range(game.seats(timeline.options))]
    met: set[str] = set()
    for step in timeline.steps:
        sight = Sight(game.view(step.state, None), seen_by(game, step.events, None), names)
        screen = presenter.screen(sight)
        if kinds := set(map(_kind, screen.blocks)) - met:
            met |= kinds
            yield screen


class _Checks:
    def __init__(self, channel: discord.TextChannel, host: discord.abc.Snowflake) -> None:
        self._channel, self._host = channel, host

    async def _send(self, screen: Screen) -> discord.Message:
        for page in await layout.pages(screen, _NO_GAME):
            sent = await self._channel.send(**page.as_new())
        return sent

    async def notice(self) -> None:
        """As a turn notice is sent, so that the host can see it on a locked phone."""
        button = Button("Show the game", Call("status", str(_NO_GAME.match_id)))
        text = f"<@{self._host.id}> {_NOTE}"
        await self._send(Screen([text, Row([button])], mention=self._host.id))

    async def game(self, game_id: str) -> None:
        for screen in _samples(game_id):
            await self._send(screen)

    async def download(self) -> None:
        await self._send(Screen(["A download.", File("check.json", b"{}")]))

    async def edit(self) -> None:
        message = await self._send(Screen(["A message to edit."]))
        page, *_ = await layout.pages(next(_samples(next(iter(catalogue.games())))), _NO_GAME)
        message = await message.edit(**page.as_edit())
        await message.edit()  # as a list is cleared
        await message.edit(**without_controls(message))
        await message.delete()

    async def history(self) -> None:
        if not [each async for each in self._channel.history(limit=1)]:
            raise Refusal("Discord showed no messages. It needs Read Message History.")

    async def thread(self, kind: discord.ChannelType) -> None:
        thread = await self._channel.create_thread(name="A check by caravan doctor", type=kind)
        await thread.add_user(self._host)
        await thread.send(_NOTE)
        await thread.edit(archived=True)


async def check_channel(client: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    """One finding for each kind of message. The client needs to be logged in, and no more."""
    try:
        channel = await client.fetch_channel(channel_id)
    except (discord.Forbidden, discord.NotFound) as error:
        raise Refusal(
            f"The bot can't see channel {channel_id}. Invite it, and check the id."
        ) from error
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(f"{channel_id} isn't a server's text channel.")
    assert client.application is not None
    team = client.application.team
    checks = _Checks(channel, (team and team.owner) or client.application.owner)
    tries: dict[str, Callable[[], Awaitable[None]]] = {
        "A notice with a mention": checks.notice,
        **{game.title: partial(checks.game, game.id) for game in catalogue.games().values()},
        "A download": checks.download,
        "Edits of a live message, and a deletion": checks.edit,
        "Reading history": checks.history,
        "A public thread": partial(checks.thread, discord.ChannelType.public_thread),
        "A private thread": partial(checks.thread, discord.ChannelType.private_thread),
    }
    for name, attempt in tries.items():
        try:
            await attempt()
        except (discord.HTTPException, Refusal) as error:
            yield Finding("channel", "problem", f"{name}: {error}")
        else:
            yield Finding("channel", "ok", f"{name}.")
