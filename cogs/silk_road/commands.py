"""The `/silkroad` commands."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.store.matches import Match
from cogs.core import flow
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest
from cogs.pack import choosing
from cogs.silk_road import lobby
from games.core.errors import Refusal
from games.silk_road.game import GAME
from rendering.silk_road.typed import read_move, suggestions

GAMES = (GAME.id,)


async def _mine(interaction: Interaction) -> Match:
    """The caller's game here, or else their only one in a thread of this channel."""
    matches, user_id, here = interaction.client.matches, interaction.user.id, interaction.channel_id
    threads = {thread.id for thread in getattr(interaction.channel, "threads", ())}
    running = [
        match
        for match in await matches.of_person(user_id, 100)
        if match.game == GAME.id and match.status == "open"
    ]
    below = [match for match in running if match.place.channel_id in threads]
    if len(below) == 1 and all(match.place.channel_id != here for match in running):
        return below[0]
    return await matches.current(user_id, [here or 0], GAMES)


async def _moves(interaction: Interaction, text: str) -> list[Choice[str]]:
    with suppress(Refusal):
        referee = interaction.client.matches.read_only(await _mine(interaction))
        view = await referee.view(referee.seat_of(interaction.user.id))
        labels = suggestions(view, [seat.name for seat in referee.match.seats])
        return suggest(((label, label) for label in labels), text)
    return []


class SilkRoad(Cog):
    group = app_commands.Group(name="silkroad", description="Silk Road, for 3 to 6, with no box")

    @group.command(description="Open a lobby for Silk Road. Computer traders fill empty seats")
    @app_commands.describe(pack="Your own map and tiles, or a shared pack. Default: the house pack")
    @app_commands.autocomplete(pack=choosing.packs_for(GAME.id))
    async def start(self, interaction: Interaction, pack: choosing.PackName | None = None) -> None:
        chosen = await choosing.chosen_pack(interaction, GAME.id, pack)
        host = flow.seat_for(interaction.user)
        await self.bot.matches.require_room(host)
        opened = await self.bot.lobbies.create(host, chosen, self.bot.now())
        await reply_to(interaction).send_public(lobby.screen(opened))

    @group.command(description="Make your move, or leave a standing order for the auction")
    @app_commands.describe(move="Such as: bid 3, pass, take silk, buy 2, bid up to 4, sell at 2")
    @app_commands.autocomplete(move=_moves)
    async def move(self, interaction: Interaction, move: Range[str, 1, 200]) -> None:
        async with flow.current(interaction, match_id=(await _mine(interaction)).id) as referee:
            view = await referee.view(referee.seat_of(interaction.user.id))
            names = [seat.name for seat in referee.match.seats]
            await flow.play(interaction, referee, [read_move(move, view, names)])

    @group.command(description="See your silver, cubes and kept tiles, privately")
    async def hand(self, interaction: Interaction) -> None:
        async with flow.current(interaction, match_id=(await _mine(interaction)).id) as referee:
            await flow.open_panel(interaction, referee, "hand")
