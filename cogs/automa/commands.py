"""The slash commands."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from cogs.automa import making
from cogs.core.game_commands import Seed, fix_command, move_command, score_command, start_game
from cogs.core.suggestions import suggest
from cogs.pack import choosing
from games.automa import limits
from games.automa.game import GAME
from games.automa.program import level_called, levels_of
from games.automa.state import AutomaOptions
from games.core.errors import Refusal

GAMES = (GAME.id,)

group = app_commands.Group(name="automa", description="Play against any card-driven automa")


async def _levels(interaction: Interaction, typed: str) -> list[Choice[str]]:
    with suppress(Refusal):
        pack = await choosing.chosen_pack(interaction, GAME.id, interaction.namespace.name or None)
        usual = level_called(pack, None)
        return suggest(((n + " · default" * (n == usual), n) for n in levels_of(pack)), typed)
    return []


async def _presets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = catalogue.pack_files(GAME.id)
    return suggest(((catalogue.builtin_pack(GAME.id, name).name, name) for name in names), typed)


@group.command(description="Start a solo game against a preset automa, or one of your own")
@app_commands.describe(
    name="One of yours, one shared with this server, or a preset",
    level="Default: the automa's usual one",
    seed="The same seed deals the same cards and dice",
)
@app_commands.autocomplete(name=choosing.packs_for(GAME.id), level=_levels)
async def start(
    interaction: Interaction,
    name: choosing.PackName,
    level: Range[str, 1, limits.NAME] | None = None,
    seed: Seed | None = None,
) -> None:
    pack = await choosing.chosen_pack(interaction, GAME.id, name)
    await start_game(interaction, GAME.id, AutomaOptions(level), pack, seed)


@group.command(description="Make an automa of your own, from photographs of its cards or a list")
@app_commands.describe(like="A preset to start from, to give it your photographs or change it")
@app_commands.autocomplete(like=_presets)
async def new(interaction: Interaction, like: choosing.PackName | None = None) -> None:
    await making.ask_for_new(interaction, like)


group.add_command(move_command(GAMES, "Type a move instead of tapping it", "Such as: turn"))
group.add_command(fix_command(GAMES))
group.add_command(score_command(GAMES))
