"""The `pack` option, for any command that starts a game or names a pack."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.packs import shelf
from bot.packs.shelf import Asker
from bot.store import shelves
from cogs.core.suggestions import suggest
from games.core.errors import Refusal

PackName = Range[str, 1, 100]
DESCRIPTION = "Your own cards, a pack shared with this server, or another built-in pack"

Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def asker(interaction: Interaction) -> Asker:
    return Asker(interaction.user.id, interaction.guild_id)


def _built_in_label(game: str, name: str) -> str:
    pack = catalogue.builtin_pack(game, name)
    ours = getattr(pack, "house", False) and "not the real" not in pack.name
    default = name == catalogue.game(game).default_pack
    return " · ".join([f"{name}: {pack.name}", *["our own design"] * ours, *["default"] * default])


def _is_taken(name: str, game: str, labels: list[shelves.Label]) -> bool:
    """A pack from before a built-in one took its name keeps it. "#name" is the built-in one."""
    return any((label.game, label.name.casefold()) == (game, name) for label in labels)


async def chosen_pack(interaction: Interaction, game: str, option: str | None) -> Any:
    """The pack to start a game with: the game's default if the option was left out."""
    if option is None:
        return catalogue.builtin_pack(game)
    text = option.strip().casefold()
    if (name := text.removeprefix("#")) in catalogue.pack_files(game):
        labels = await interaction.client.db.read(shelves.labels, *asker(interaction))
        if not _is_taken(text, game, labels):
            return catalogue.builtin_pack(game, name)
    kept = await interaction.client.db.read(shelf.find, asker(interaction), option, game)
    if kept.label.game != game:
        titles = (catalogue.game(each).title for each in (kept.label.game, game))
        raise Refusal("“{}” is a pack for {}, not for {}.".format(kept.label.name, *titles))
    return kept.playable()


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
        labels = await interaction.client.db.read(shelves.labels, *asker(interaction))
        for label in labels:
            mine = label.user_id == interaction.user.id
            if (not wanted or label.game == wanted) and (mine or not own):
                title = "" if wanted else catalogue.game(label.game).title
                words = filter(None, (label.name, title, "" if mine else "shared here"))
                options.append((" · ".join(words), shelf.key_of(label.id)))
        for name in catalogue.pack_files(game) if game else ():
            value = f"#{name}" if _is_taken(name, wanted, labels) else name
            options.append((_built_in_label(wanted, name), value))
        return suggest(options, typed)

    return suggestions
