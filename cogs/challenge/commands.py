"""The `/challenge` commands. With none named, they mean the channel's newest open challenge."""

from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.challenges import amending
from bot.client import Interaction
from cogs.challenge import boards, designing, finding, hosting, options, rulings
from cogs.challenge.options import Text
from cogs.core.permissions import require_host, server_group
from cogs.core.reply import reply_to
from cogs.core.suggestions import suggest, suggest_texts
from games.core.errors import Refusal
from rendering.challenges import words

Callback = TypeVar("Callback")
Number = Range[int, 1] | None
Reason = Range[str, 1, 100]

group = server_group(
    "challenge", "Everybody plays the same solo game in their own time, then compares"
)
for _name, _description, _then in (
    ("create", "Open a challenge in this channel, at once", designing.post),
    ("design", "Give a challenge a title, goals and a picture, and preview it", designing.begin),
    ("edit", "Change a challenge's words, or its terms until somebody starts", designing.begin),
):
    group.add_command(options.command(_name, _description, _then))


async def _seasons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    keys = sorted(await boards.seasons(interaction), reverse=True)
    return suggest(((words.season_name(key), key) for key in keys), typed)


async def _numbers(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        challenge = await finding.meant(interaction, interaction.namespace.challenge or None)
    except Refusal:
        return []
    return suggest_texts(amending.amendable(challenge), typed)


def _which(command: Callback) -> Callback:
    described = app_commands.describe(challenge="Its number. Default: this channel's newest")
    return app_commands.autocomplete(challenge=finding.suggestions)(described(command))


@group.command(name="list", description="List this channel's challenges, and play one")
async def list_(interaction: Interaction) -> None:
    await reply_to(interaction).send_private(await boards.listing(interaction))


@group.command(description="Show a challenge's results so far")
@_which
async def leaderboard(interaction: Interaction, challenge: Number = None) -> None:
    screen = await boards.board_page(interaction, await finding.meant(interaction, challenge))
    await reply_to(interaction).send_private(screen)


@group.command(description="Show this channel's standings over a quarter of the year")
@app_commands.describe(season="Default: the latest")
@app_commands.autocomplete(season=_seasons)
async def season(interaction: Interaction, season: Text = None) -> None:
    await reply_to(interaction).send_private(await boards.season(interaction, season))


@group.command(description="Close a challenge early, or stop it repeating")
@_which
async def close(interaction: Interaction, challenge: Number = None) -> None:
    await require_host(interaction)
    await hosting.ask_to_close(interaction, challenge)


@group.command(description="Change a number in a result. The history keeps the old one")
@app_commands.describe(
    player="Whose result",
    value="What it should be. For a tick, 1 is yes and 0 is no",
    reason="Everybody in the channel sees this",
    what="Which number. Default: the score",
)
@app_commands.autocomplete(what=_numbers)
@_which
async def amend(
    interaction: Interaction,
    player: discord.User,
    value: int,
    reason: Reason,
    what: Text = None,
    challenge: Number = None,
) -> None:
    await rulings.make(interaction, challenge, player.id, "amend", reason, what or "", value)


@group.command(description="Take a result off the leaderboard and out of the season")
@app_commands.describe(player="Whose result", reason="Everybody in the channel sees this")
@_which
async def strike(
    interaction: Interaction, player: discord.User, reason: Reason, challenge: Number = None
) -> None:
    await rulings.make(interaction, challenge, player.id, "strike", reason)


@group.command(description="Put back a result that was struck")
@app_commands.describe(player="Whose result")
@_which
async def restore(interaction: Interaction, player: discord.User, challenge: Number = None) -> None:
    await rulings.make(interaction, challenge, player.id, "restore")
