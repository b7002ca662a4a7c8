"""`/stats`: a person's own results, for their eyes only."""

import asyncio

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue, stats
from bot.client import Interaction
from bot.store import preferences
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.suggestions import suggest
from rendering.core.screen import Block, Button, Call, File, Row, Screen
from rendering.core.words import counted, small
from rendering.stats import chart, words
from rendering.stats.words import LoggedPlay


async def _games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggest(((game.title, game.id) for game in catalogue.games().values()), typed)


async def _plays(interaction: Interaction) -> tuple[list[LoggedPlay], int]:
    db, user_id = interaction.client.db, interaction.user.id
    zone = await db.read(preferences.zone_for, user_id, interaction.guild_id)
    return await db.read(stats.logged_plays, user_id, zone)


def _screen(plays: list[LoggedPlay], damaged: int, name: str | None) -> Screen:
    """Every game's record, with the chart of the latest; or one game's, with its chart."""
    only = catalogue.game(name) if name else None
    latest_first = dict.fromkeys(each.game for each in reversed(plays))
    games = {game: [each for each in plays if each.game == game] for game in latest_first}
    shown = [some for game, some in games.items() if only is None or only.id == game]
    if not shown:
        what = f"a game of {only.title}" if only else "a game"
        return Screen([f"You haven't finished {what} yet. /game list shows those under way."])
    blocks: list[Block] = [words.record(some) for some in shown]
    if picture := chart.scores_over_time(shown[0]):
        blocks.insert(1, picture)
    if damaged:
        blocks.append(small(f"Left out: {counted(damaged, 'game')} that couldn't be read."))
    others = (some[0] for some in games.values() if some is not shown[0])
    buttons = [Button(other.title, Call("stats", other.game)) for other in others]
    return Screen([*blocks, Row([*buttons, Button("Download CSV", Call("plays"))])])


class Stats(Cog):
    @app_commands.command(description="Your results, streaks and bests, with a chart and a CSV")
    @app_commands.describe(game="Default: all of them")
    @app_commands.autocomplete(game=_games)
    async def stats(self, interaction: Interaction, game: Range[str, 1, 100] | None = None) -> None:
        screen = await asyncio.to_thread(_screen, *await _plays(interaction), game)
        await reply_to(interaction).send_private(screen)

    @route("stats")
    async def one_game(self, interaction: Interaction, game: str) -> None:
        screen = await asyncio.to_thread(_screen, *await _plays(interaction), game)
        await reply_to(interaction).edit(screen)

    @route("plays")
    async def download(self, interaction: Interaction, payload: str) -> None:
        plays, _ = await _plays(interaction)
        file = File("plays.csv", await asyncio.to_thread(stats.csv_of, plays))
        text = f"Your {counted(len(plays), 'play')}."
        await reply_to(interaction).send_private(Screen([text, file]))
