"""`/moderate`, for members with Manage Server."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.store import lobbies, matches, moderation
from bot.store.matches import Match
from cogs.core.game_commands import GameNumber
from cogs.core.permissions import is_moderator, require_moderator, server_group
from cogs.core.reply import reply_to
from cogs.core.suggestions import Autocomplete, suggest, suggest_texts
from cogs.moderate import channels, closing, content, lists, reseating
from cogs.moderate.reasons import read_reason
from games.core.errors import Refusal, require

Reason = Range[str, 1, 200]
Name = Range[str, 1, 200]
REASON = "Everybody will see it, with your name"
GAME = "Its number, or type a player's name. Default: this channel's only game"

group = server_group(
    "moderate",
    "Look after this server's games, lobbies and shared content",
    needs=discord.Permissions(manage_guild=True),
)


def _server(interaction: Interaction) -> int:
    """For suggestions, which can't refuse. Anybody but a moderator gets 0, which has nothing."""
    return (interaction.guild_id or 0) if is_moderator(interaction) else 0


def _games(*, closed: bool) -> Autocomplete:
    async def suggestions(interaction: Interaction, typed: str) -> list[Choice[int]]:
        db = interaction.client.db
        found = await db.read(moderation.labels, _server(interaction), closed=closed)
        found.sort(key=lambda each: each[2] != interaction.channel_id)
        labelled = (
            (f"{catalogue.game(game).title} · game {number} · {names.replace(',', ', ')}", number)
            for number, game, _, names in found
        )
        return suggest(labelled, str(typed))

    return suggestions


async def _lobbies(interaction: Interaction, typed: str) -> list[Choice[int]]:
    found = await interaction.client.db.read(lobbies.in_server, _server(interaction))
    labelled = (
        (f"Lobby {each.id} · {', '.join(seat.name for seat in each.seats)}", each.id)
        for each in found
    )
    return suggest(labelled, str(typed))


async def _shared(interaction: Interaction, typed: str) -> list[Choice[str]]:
    found = await interaction.client.db.read(content.in_server, _server(interaction))
    return suggest(((each.label, each.key) for each in found), typed)


async def _chosen_game(interaction: Interaction) -> Match | None:
    db, number = interaction.client.db, interaction.namespace.game
    with suppress(Refusal):
        match_id = await closing.meant(interaction, number if isinstance(number, int) else None)
        if match_id in await db.read(moderation.games, _server(interaction)):
            return await db.read(matches.load, match_id)
    return None


async def _players(interaction: Interaction, typed: str) -> list[Choice[str]]:
    if (match := await _chosen_game(interaction)) is None:
        return []
    seats = ((match.name_of(p), f"seat {match.seats_of(p)[0] + 1}") for p in match.people)
    return suggest(seats, typed)


async def _levels(interaction: Interaction, typed: str) -> list[Choice[str]]:
    match = await _chosen_game(interaction)
    levels = catalogue.game(match.game).computer_levels if match else ()
    return suggest_texts(levels, typed)


@group.command(name="list", description="List this server's games, lobbies and shared content")
async def list_(interaction: Interaction) -> None:
    await reply_to(interaction).send_private(await lists.page(interaction))


@group.command(description="Close a game or a lobby. Its players can't resume it")
@app_commands.describe(reason=REASON, game=GAME, lobby="A lobby instead")
@app_commands.autocomplete(game=_games(closed=False), lobby=_lobbies)
async def close(
    interaction: Interaction,
    reason: Reason,
    game: GameNumber | None = None,
    lobby: GameNumber | None = None,
) -> None:
    require_moderator(interaction)
    require(not (game and lobby), "Name a game or a lobby, but not both.")
    if lobby:
        await closing.close_lobby(interaction, lobby, read_reason(reason))
    elif game:
        await closing.close_game(interaction, game, read_reason(reason))
    else:
        await closing.close_meant(interaction, read_reason(reason))


@group.command(description="Let a game that a moderator closed go on")
@app_commands.describe(reason=REASON, game=GAME)
@app_commands.autocomplete(game=_games(closed=True))
async def reopen(interaction: Interaction, reason: Reason, game: GameNumber | None = None) -> None:
    require_moderator(interaction)
    number = await closing.meant(interaction, game, closed=True)
    await closing.reopen_game(interaction, number, read_reason(reason))


@group.command(description="Take a seat from its player, for a volunteer, a member or a computer")
@app_commands.describe(
    game="Its number, or type a player's name",
    player="Whose seat. They leave the game at once",
    reason=REASON,
    to="Keep the seat for this member. Default: any volunteer",
    computer="Give the seat to a computer of this level",
)
@app_commands.autocomplete(game=_games(closed=False), player=_players, computer=_levels)
async def reseat(
    interaction: Interaction,
    game: GameNumber,
    player: Name,
    reason: Reason,
    to: discord.Member | None = None,
    computer: Name | None = None,
) -> None:
    require_moderator(interaction)
    await reseating.reseat(interaction, game, player, read_reason(reason), to, computer)


@group.command(name="take-down", description="Take down a shared pack, automa or rulebook")
@app_commands.describe(what="One from the list", reason=REASON)
@app_commands.autocomplete(what=_shared)
async def take_down(interaction: Interaction, what: Name, reason: Reason) -> None:
    require_moderator(interaction)
    await content.take_down(interaction, what, read_reason(reason))


@group.command(name="channels", description="Confine public play to the channels that you choose")
@app_commands.describe(
    add="Allow public play in this channel or category",
    remove="Take one off the list",
    anywhere="Empty the list, and so allow public play everywhere",
)
async def channels_(
    interaction: Interaction,
    add: channels.Channel | None = None,
    remove: channels.Channel | None = None,
    anywhere: bool = False,
) -> None:
    require_moderator(interaction)
    await reply_to(interaction).send_private(
        await channels.choose(interaction, add, remove, anywhere)
    )
