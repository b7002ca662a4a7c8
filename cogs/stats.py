"""`/stats` and Log the play: a person's own results, for their eyes only."""

import asyncio

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue, play_log, stats
from bot.client import Interaction
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.suggestions import suggest
from cogs.core.times import zone_of
from games.core.errors import Refusal
from rendering.core.screen import Block, Button, Call, File, Row, Screen
from rendering.core.words import counted, small, unlinked
from rendering.stats import chart, words
from rendering.stats.words import LoggedPlay

LONGEST_LINK = 1800  # one text component holds 2,000 characters


async def _games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggest(((game.title, game.id) for game in catalogue.games().values()), typed)


async def _plays(interaction: Interaction) -> tuple[list[LoggedPlay], int]:
    zone = await zone_of(interaction)
    return await interaction.client.db.read(stats.logged_plays, interaction.user.id, zone)


def _left_out(plays: list[LoggedPlay], damaged: int) -> str:
    copies = sum(each.is_copy for each in plays)
    reasons = {
        "imported, and finished elsewhere or counted already": copies,
        "that couldn't be read": damaged,
    }
    return small(
        "\n".join(f"Left out: {counted(n, 'game')} {why}." for why, n in reasons.items() if n)
    )


def _screen(plays: list[LoggedPlay], damaged: int, name: str | None, challenges: str) -> Screen:
    """Every game's record, with the chart of the latest; or one game's, with its chart."""
    only, own = catalogue.game(name) if name else None, [p for p in plays if not p.is_copy]
    latest_first = dict.fromkeys(each.game for each in reversed(own) if each.number)
    games = {game: [each for each in own if each.game == game] for game in latest_first}
    shown = [some for game, some in games.items() if only is None or only.id == game]
    outside = "" if only else words.other_games([each for each in own if not each.number])
    notes = [outside, "" if only else challenges, _left_out(plays, damaged)]
    if not shown and not outside:
        what = f"a game of {only.title}" if only else "a game"
        return Screen(
            [f"You haven't finished {what} yet. /game list shows those under way.", *notes]
        )
    blocks: list[Block] = [words.record(some) for some in shown]
    if shown and (picture := chart.scores_over_time(shown[0])):
        blocks.insert(1, picture)
    others = (some[0] for some in games.values() if some is not shown[0])
    buttons = [Button(other.title, Call("stats", other.game)) for other in others]
    buttons += [
        Button("Download CSV", Call("plays")),
        Button("Export for BG Stats", Call("plays", "log")),
    ]
    return Screen([*blocks, *notes, Row(buttons)])


async def _record(interaction: Interaction, game: str | None) -> Screen:
    record = await interaction.client.db.read(stats.challenge_record, interaction.user.id)
    return await asyncio.to_thread(
        _screen, *await _plays(interaction), game, words.in_challenges(record)
    )


def _download(plays: list[LoggedPlay], as_log: bool) -> Screen:
    own = [each for each in plays if not each.is_copy]
    text = f"Your {counted(len(own), 'play')}."
    if not as_log:
        return Screen([text, File("plays.csv", stats.csv_of(own))])
    lines = "".join(f"{play_log.forum_line(each)}\n" for each in own).encode()
    text += " Open the first file with BG Stats. The second has a line for each, for a forum."
    return Screen([text, File("plays.bgsplay", play_log.play_file(own)), File("plays.txt", lines)])


class Stats(Cog):
    @app_commands.command(description="Your results, streaks, bests and medals, and their exports")
    @app_commands.describe(game="Default: all of them")
    @app_commands.autocomplete(game=_games)
    async def stats(self, interaction: Interaction, game: Range[str, 1, 100] | None = None) -> None:
        await reply_to(interaction).send_private(await _record(interaction, game))

    @route("stats")
    async def one_game(self, interaction: Interaction, game: str) -> None:
        await reply_to(interaction).edit(await _record(interaction, game))

    @route("plays")
    async def download(self, interaction: Interaction, payload: str) -> None:
        plays, _ = await _plays(interaction)
        screen = await asyncio.to_thread(_download, plays, payload == "log")
        await reply_to(interaction).send_private(screen)

    @route("log-play")
    async def log_play(self, interaction: Interaction, payload: str) -> None:
        plays, _ = await _plays(interaction)
        logged = next((each for each in plays if each.number == int(payload)), None)
        if logged is None:
            raise Refusal("Only a game that you have played to its end can be logged.")
        link, line = play_log.link(logged), play_log.forum_line(logged)
        way = f"[Open this play in BG Stats](<{link}>), or open the file with that app."
        blocks: list[Block] = [
            way if len(link) <= LONGEST_LINK else "Open this file with BG Stats.",
            File(f"play-{logged.number}.bgsplay", play_log.play_file([logged])),
            # A backtick in a name would end the block, and let the rest format or link.
            "For a forum:\n```\n{}\n```".format(unlinked(line).replace("`", "'")),
        ]
        await reply_to(interaction).send_private(Screen(blocks))
