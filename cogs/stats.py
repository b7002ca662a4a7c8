"""`/stats`: a person's own results, for their eyes only."""

from discord import app_commands
from discord.app_commands import Choice

from bot import catalogue, stats
from bot.client import Caravanserai, Interaction
from bot.store import plays, preferences
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.suggestions import suggest
from rendering.core.screen import Block, Button, Call, File, Row, Screen
from rendering.core.words import counted, small
from rendering.stats import chart, words
from rendering.stats.words import Entry

NONE_YET = "You haven't finished a game{of} yet. /game list shows those under way."


async def _games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggest(((catalogue.game(each).title, each) for each in catalogue.games()), typed)


async def _book(interaction: Interaction) -> tuple[list[Entry], int]:
    """The caller's plays, and how many more couldn't be read."""
    db, user_id = interaction.client.db, interaction.user.id
    finished = await db.read(plays.of_person, user_id)
    zone = await db.read(preferences.zone_for, user_id, interaction.guild_id)
    entries = list(stats.entries_of(finished, zone))
    return entries, len(finished) - len(entries)


async def _screen(interaction: Interaction, only: str | None) -> Screen:
    """Every game's record, with the chart of the latest; or one game's, with its chart."""
    of = f" of {catalogue.game(only).title}" if only else ""
    entries, damaged = await _book(interaction)
    latest_first = dict.fromkeys(entry.game for entry in reversed(entries))
    games = {game: [each for each in entries if each.game == game] for game in latest_first}
    shown = [book for game, book in games.items() if only in (None, game)]
    if not shown:
        return Screen([NONE_YET.format(of=of)])
    blocks: list[Block] = [words.record(book) for book in shown]
    if picture := chart.progress(shown[0]):
        blocks.insert(1, picture)
    if damaged:
        blocks.append(small(f"Left out: {counted(damaged, 'game')} that couldn't be read."))
    buttons = [
        Button(book[0].title, Call("stats", game))
        for game, book in games.items()
        if book is not shown[0]
    ]
    return Screen([*blocks, Row([*buttons, Button("Download CSV", Call("plays"))])])


class Stats(Cog):
    @app_commands.command(description="Your results, streaks and bests, with a chart and a CSV")
    @app_commands.describe(game="Default: all of them")
    @app_commands.autocomplete(game=_games)
    async def stats(self, interaction: Interaction, game: str | None = None) -> None:
        await reply_to(interaction).send_private(await _screen(interaction, game))

    @route("stats")
    async def one_game(self, interaction: Interaction, game: str) -> None:
        await reply_to(interaction).edit(await _screen(interaction, game))

    @route("plays")
    async def download(self, interaction: Interaction, payload: str) -> None:
        entries, _ = await _book(interaction)
        file = File("plays.csv", stats.csv_of(entries))
        await reply_to(interaction).send_private(
            Screen([f"Your {counted(len(entries), 'play')}.", file])
        )


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(Stats(bot))
