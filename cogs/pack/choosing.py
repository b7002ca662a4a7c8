"""The `pack` option, for any command that starts a game or names a pack."""

import asyncio
from contextlib import suppress
from typing import Any

from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.packs import assembly, saved
from bot.packs.saved import Caller
from bot.store import user_packs
from bot.store.user_packs import PackInfo
from cogs.core.suggestions import Autocomplete, suggest
from games.core.errors import Refusal
from rendering.core.words import counted

PackName = Range[str, 1, 100]
DESCRIPTION = "Your own cards, a pack shared with this server, or another built-in pack"


def caller(interaction: Interaction) -> Caller:
    """Who is asking, and where."""
    return Caller(interaction.user.id, interaction.guild_id)


async def usable_packs(interaction: Interaction) -> list[PackInfo]:
    """The caller's own packs, and then those that others share with this server."""
    return await interaction.client.db.read(user_packs.usable, *caller(interaction))


def _built_in_label(game: str, name: str) -> str:
    pack = catalogue.builtin_pack(game, name)
    notes = ["our own design"] if getattr(pack, "house", False) else []
    notes += [f"by {pack.credit}"] if getattr(pack, "credit", "") else []
    notes += ["default"] if name == catalogue.game(game).default_pack else []
    return " · ".join([f"{name}: {getattr(pack, 'name', 'built in')}", *notes])


def _is_taken(name: str, game: str, usable: list[PackInfo]) -> bool:
    """A pack from before a built-in one took its name keeps it. "#name" is the built-in one."""
    return any(info.game == game and saved.is_called(info, name) for info in usable)


async def chosen_pack(interaction: Interaction, game: str, option: str | None) -> Any:
    """The pack to start a game with: the game's default if the option was left out."""
    if option is None:
        return catalogue.builtin_pack(game)
    text = option.strip().casefold()
    name = catalogue.builtin_named(game, text.removeprefix("#"))
    if name and not _is_taken(text, game, await usable_packs(interaction)):
        return catalogue.builtin_pack(game, name)
    pack = await interaction.client.db.read(saved.find, caller(interaction), option, game)
    if pack.info.game != game:
        titles = (catalogue.game(each).title for each in (pack.info.game, game))
        raise Refusal("“{}” is a pack for {}, not for {}.".format(pack.info.name, *titles))
    if found := await asyncio.to_thread(assembly.problems, pack.contents):
        raise Refusal(
            f"“{pack.info.name}” isn't finished: it has {counted(len(found), 'problem')}. "
            f"/pack show lists them. The first:\n{found[0]}"
        )
    return await asyncio.to_thread(assembly.assemble, pack.contents)


async def pack_so_far(interaction: Interaction, game: str) -> Any:
    """For another option's autocomplete, which can't fail: the pack that has been picked."""
    with suppress(Refusal):
        return await chosen_pack(interaction, game, interaction.namespace.pack or None)
    return catalogue.builtin_pack(game)


def packs_for(game: str | None = None, *, own: bool = False) -> Autocomplete:
    """Suggests the caller's packs and the server's. With no game, it follows a `game` option."""

    async def suggestions(interaction: Interaction, typed: str) -> list[Choice[str]]:
        wanted = game or interaction.namespace.game
        options = []
        usable = await usable_packs(interaction)
        for info in usable:
            mine = info.user_id == interaction.user.id
            if (not wanted or info.game == wanted) and (mine or not own):
                title = "" if wanted else catalogue.game(info.game).title
                words = filter(None, (info.name, title, "" if mine else "shared here"))
                options.append((" · ".join(words), f"#{info.id}"))
        for name in catalogue.pack_files(game) if game else ():
            value = f"#{name}" if _is_taken(name, wanted, usable) else name
            options.append((_built_in_label(wanted, name), value))
        return suggest(options, typed)

    return suggestions
